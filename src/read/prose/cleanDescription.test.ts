import { describe, expect, test } from "vitest";
import { cleanDescription } from "./cleanDescription";

const textOf = (raw) => cleanDescription(raw).description?.text;
const factsOf = (raw) => cleanDescription(raw).facts ?? {};

describe("markers", () => {
  test.each([
    ["(Output)\nIts age.", { outputOnly: "(Output)" }],
    ["(Output, Deprecated)\nIts age.", { outputOnly: "(Output, Deprecated)" }],
    ["(Output, [Beta](https://x.test/b))\nIts age.", { outputOnly: "(Output, Beta)", beta: true }],
    ["Output only. Its age.", { outputOnly: "Output only" }],
    ["Output-only. Its age.", { outputOnly: "Output-only" }],
    ["[Output Only] Its age.", { outputOnly: "[Output Only]" }],
    ["(Computed) Its age.", { outputOnly: "(Computed)" }],
    ["-\nIts age.", { outputOnly: "-" }],
    ["-\r\nIts age.", { outputOnly: "-" }],
    ["-\n(Optional, Deprecated)\nIts age.", {}],
    ["- Its age.", {}],
    [")\nIts age.", {}],
    [".\nIts age.", {}],
    ["), Its age.", {}],
    ["(Optional) -- Its age.", {}],
    ["'Optional. Its age.'", {}],
    ["(Output-only) Its age.", { outputOnly: "(Output-only)" }],
    ["(Optional, Beta)\nIts age.", { beta: true }],
    ["Optional. Immutable. Input only. Its age.", { immutable: true, inputOnly: true }],
  ])("%j leaves the text and becomes facts", (raw, facts) => {
    expect([textOf(raw), factsOf(raw)]).toEqual(["Its age.", facts]);
  });

  test.each([
    "Output only for the PARTNER kind.",
    "[Output only for kind PARTNER] Its age.",
    "An output only view.",
    "(Optional when `zone` is set) Its age.",
    "Optional extras.",
    "- one\n- two",
    ".NET only.",
    "'Big pot' is its name.",
    "Whether it is read-only.",
    "Its kind:\nDEPLOY: It was sent. Output only.",
  ])("%j is no marker", (raw) => {
    expect(cleanDescription(raw)).toEqual({ description: { text: raw } });
  });

  test("the word Required stays, but is no sentence of its own", () => {
    expect(textOf("Required. Immutable. Its age.")).toBe("(Required) Its age.");
  });
});

describe("text", () => {
  test.each([
    "A lid.\nStructure is documented below.",
    "A lid. Structure is documented below.\n\n- - -",
    "A lid.\n\n***\n",
    'A lid.\n\n<a name="nested_hinge"></a>The `hinge` block contains:',
    "A lid.\n\nThe `hinge` block supports:",
    "A lid. Detailed below.",
    "A lid.\n\nThe following arguments are deprecated:",
    "A lid.<!-- a note --><break>",
  ])("%j loses its debris", (raw) => {
    expect(textOf(raw)).toBe("A lid.");
  });

  test("nothing is left of debris alone", () => {
    expect(cleanDescription("Structure is documented below.")).toEqual({});
  });

  test("placeholders stay, and real tags become Markdown", () => {
    expect(textOf("Use <cluster-id>, <code> or `<br>`.")).toBe(
      "Use <cluster-id>, <code> or `<br>`.",
    );
    expect(textOf('<b>See</b><br><a href="https://x.test">this</a>')).toBe(
      "**See**\n\n[this](https://x.test)",
    );
  });

  test.each([
    ["A lid.\n~>**Note** Hot.", "A lid.\n\n> **Note** Hot."],
    ["A lid. -> **Tip** Hot.", "A lid.\n\n> **Tip** Hot."],
    ["A lid.\\\nMind it.", "A lid.\n\nMind it."],
    ["!> Hot.", "> **Warning:** Hot."],
    ['Either "slow*dry" or "fast*glaze".', 'Either "slow_dry" or "fast_glaze".'],
    ['Say \\"hot\\" or &lt;word&gt;.', 'Say "hot" or <word>.'],
  ])("%j becomes %j", (raw, text) => {
    expect(textOf(raw)).toBe(text);
  });

  test.each([
    "Clay -> pot, in version\n~> 1.2.",
    "Takes wildcards, as in slow*dry or fast*glaze.",
    "Its area is a*b*c, or `top*side*end`.",
    'A quote is escaped as \\" or \\".',
    "A lid. It has these parts:",
  ])("%j stays", (raw) => {
    expect(textOf(raw)).toBe(raw);
  });

  test("a sentence of its own marks an output, and stays", () => {
    const raw = "Its number. Populated by the system. Read-only.";
    expect(cleanDescription(raw)).toEqual({
      description: { text: raw },
      facts: { outputOnly: "Read-only" },
    });
  });

  test("code is never cleaned", () => {
    const raw = "Like so:\n\n```yaml\n---\nhtml: <b>x</b>\n```";
    expect(textOf(raw)).toBe(raw);
  });

  test("spans resolve for each language, unescaped quotes and all", () => {
    const span =
      '<span pulumi-lang-nodejs=" "fastPath" " pulumi-lang-go="x" pulumi-lang-python=" "fast_path" ">y</span>';
    expect(cleanDescription(`Use${span}here.`).description).toEqual({
      text: 'Use "fastPath" here.',
      textIn: { python: 'Use "fast_path" here.' },
    });
    expect(textOf('<span pulumi-lang-go="x">fallback</span>')).toBe("fallback");
  });

  test("name references resolve for each language", () => {
    const raw =
      "{{% ref #/resources/a:b%2Fc:Pot %}} {{% ref #/types/a:b:Lid/properties/topCoat %}}";
    expect(cleanDescription(raw).description).toEqual({
      text: "`Pot` `topCoat`",
      textIn: { python: "`Pot` `top_coat`" },
    });
  });
});

describe("defaults", () => {
  test.each([
    ["Default value is `KEEP`.", "KEEP"],
    ["A policy. Defaults to KEEP.\nMore words.", "KEEP"],
    ['Defaults to "KEEP".', "KEEP"],
    ['Defaults to `"KEEP"`.', "KEEP"],
    ['Default value: "KEEP" Possible values: ["KEEP", "DROP"]', "KEEP"],
    ["Default is `KEEP`.  Possible values are:\n* KEEP\n* DROP", "KEEP"],
    ["If not specified, this defaults to 30.", "30"],
    ["Its size (default is 1.5).", "1.5"],
    ["The default value is False.", "false"],
    [`Defaults to '"(main)"'.`, "(main)"],
    ["New kilns will default to `GAS`.", "GAS"],
    ["Defaults to 30s if not set.", "30s"],
    ["Defaults to\n`pd-slow`", "pd-slow"],
  ])("%j states %j", (raw, value) => {
    expect(factsOf(raw).default).toBe(value);
  });

  test.each([
    "Defaults to the provider's region.",
    "Defaults to disabled.",
    "Defaults to 30 seconds.",
    "Defaults to 1,000.",
    "Defaults to NFS. Possible values: NFSV3, NFSV41",
    "Defaults to `name`.",
    "Defaults to `siteName`.",
    "Defaults to `x8664`.",
    "Defaults to `projects/{project}`.",
    "Defaults to F1 for small pots and B2 for others.",
    'Defaults to "a" or "b".',
    "If `kind` is BIG, the default is 10.",
    "For big pots, defaults to 10.",
    "Defaults to 10. In Europe, the default is 20.",
    "The lid's colour defaults to RED.",
    "Its parts:\n* `lid` - (Optional) Defaults to true.",
  ])("%j states none", (raw) => {
    expect(factsOf(raw).default).toBeUndefined();
  });
});

describe("possible values", () => {
  test.each([
    "Possible values are: `KEEP`, `DROP`.",
    "Possible values are `KEEP` and `DROP`.",
    "Each value may be one of `KEEP`, and `DROP`.",
    'Possible values: ["KEEP",\n"DROP"]',
    "Possible values: KEEP, DROP",
    "Possible values:  KEEP DROP",
    "Possible values:\n KEEP\nDROP\n\nMore words.",
    "Possible values:\nANY\nKEEP\nDROP\nPossible values are: `KEEP`, `DROP`.",
    "The possible values are:\n\n* `KEEP`: Stays\nfor ever.\n\n* `DROP` - Goes.\n\nMore words.",
    'Valid values: "KEEP" (stays) or "DROP" (goes).',
    'Available values: "KEEP", "DROP".',
    'One of `"KEEP"` or `"DROP"`.',
  ])("%j lists two", (raw) => {
    expect(factsOf(raw).possibleValues).toEqual(["KEEP", "DROP"]);
  });

  test.each([
    "Possible values include `KEEP` and `DROP`.",
    "Possible values are `KEEP`, `DROP`, and others.",
    "Possible values are `KEEP`, `DROP`, etc.",
    "Possible values are `KEEP` for pots.",
    "Possible values are 1-4.",
    "Valid values are `1` to `5`.",
    "Valid values: `1-5`.",
    "Valid values are `A | B`.",
    "Possible values:\n* KEEP\n* any other word",
    "For pots, valid values are `KEEP` and `DROP`.",
    "Pots. Valid values: `KEEP`. Lids. Valid values: `DROP`.",
    "One of `name` or `filter`.",
    "See the possible values.",
  ])("%j lists none", (raw) => {
    expect(factsOf(raw).possibleValues).toBeUndefined();
  });
});

test("values in camelCase are doubtful, and so is the list that has them", () => {
  expect(factsOf("Accepted values: `coal`, `woodChips`.")).toEqual({
    doubtfulValues: ["woodChips"],
  });
  expect(factsOf("One of `fuelName` or `fuelId`.")).toEqual({});
});

describe("replacement", () => {
  test.each([
    ["A site. Changing this forces a new\nresource to be created.", "forces a new resource"],
    ["(Forces new resource) A site.", "Forces new resource"],
    ["A site. Forces replacement if changed.", "Forces replacement"],
    ["It is set once, and modifying this field will trigger recreation.", "trigger recreation"],
    ["Changing this value will recreate the resource.", "recreate the resource"],
  ])("%j states it", (raw, words) => {
    expect(factsOf(raw).replaces).toBe(words);
  });

  test.each([
    "Changing this does not force a new resource.",
    "Changing the `lid` forces a new resource.",
    "When decreased, this will force recreation.",
    "For big kilns, changing this forces a new resource.",
    "Changing this forces a new resource if it is lit.",
    "Changing this may force a new resource.",
    "Its parts:\n* `lid` - Changing this forces a new resource.",
  ])("%j does not", (raw) => {
    expect(factsOf(raw).replaces).toBeUndefined();
  });
});
