import { describe, expect, test } from "vitest";
import { cleanMemberDocs } from "./cleanMemberDocs";

const clean = (raw, token = "a:b:Pot") => cleanMemberDocs(raw, token);
const fence = (label, code) => `\`\`\`${label}\n${code}\n\`\`\``;
const TS = fence("typescript", "new Pot();");
const PY = fence("python", "Pot()");
const ALL = [TS, PY, fence("go", "NewPot()"), fence("yaml", "pot: {}")].join("\n");
const IMPORT = fence("sh", "$ pulumi import a:b:Pot pot {{name}}");

const fromSchema = {
  description: { text: "A pot." },
  examples: [
    {
      title: "Basic",
      body: { text: TS, textIn: { python: PY } },
      languages: ["typescript", "python"],
    },
  ],
  importDocs: { text: IMPORT },
};

test.each([
  `## Example Usage\n### Basic\n<!--Start PulumiCodeChooser -->\n${ALL}\n<!--End PulumiCodeChooser -->`,
  `{{% examples %}}\n## Example Usage\n{{% example %}}\n### Basic\n\n${ALL}{{% /example %}}\n{{% /examples %}}`,
  `## Example Usage - Basic\n\n${ALL}`,
])("every style of example gives the same docs: %#", (examples) => {
  const raw = `A pot.\n\n${examples}\n\n## Import\n\n${IMPORT}\n`;
  expect(clean(raw)).toEqual(fromSchema);
  expect(clean(raw.replaceAll("\n", "\r\n"))).toEqual(fromSchema);
});

test("an SDK's example is TypeScript alone, and keeps the files that go with it", () => {
  const body = `${TS}\n\nWith this file:\n\n${fence("yaml", "## Import")}`;
  expect(clean(`## Example Usage\n\n${body}`)).toEqual({
    examples: [{ body: { text: body }, languages: ["typescript"] }],
  });
});

test("other sections stay in the description, unless they hold an example", () => {
  expect(clean(`A pot.\n## Policy\n${TS}\n## Limits\nTen.`)).toEqual({
    description: { text: "A pot.\n\n## Limits\n\nTen." },
    examples: [{ title: "Policy", body: { text: TS }, languages: ["typescript"] }],
  });
});

test("<break> tags are line breaks", () => {
  expect(clean(`## Import\n\n${IMPORT.replaceAll("\n", "<break>")}<break>`)).toEqual({
    importDocs: { text: IMPORT },
  });
});

test("a page that starts over is told once, without its empty headings", () => {
  const intro = "Three resources manage who may use a pot, each in its own way.";
  const raw = `${intro}\n\n## It takes lids.\n\n-\n\n# Pots\n${intro}\n\n## Notes\n\n## Limits\n### Size\nTen.`;
  expect(clean(raw).description.text).toBe(
    `${intro}\n\nIt takes lids.\n\n## Limits\n\n### Size\n\nTen.`,
  );
});

test("examples under no heading are examples, and the member's own comes first", () => {
  const [jar, pot] = ["Jar", "Pot"].map((name) => fence("typescript", `new a.${name}();`));
  const { description, examples } = clean(
    `A pot.\n\n${jar}\n${pot}\n\nWith a lid:\n\n${pot}\n\nMind it.`,
  );
  expect(description.text).toBe("A pot.\n\nMind it.");
  expect(examples.map(({ title, body }) => [title, body.text])).toEqual([
    ["a.Pot", `${pot}\n\nWith a lid:\n\n${pot}`],
    ["a.Jar", jar],
  ]);
});

describe("import", () => {
  const sh = (command) => fence("sh", `$ ${command}`);
  const importOf = (text, token) => clean(`## Import\n\n${text}`, token).importDocs.text;

  test.each([
    ['Or `terraform import a_pot.p "site shelf"`.', 'Or `pulumi import a:b:Pot p "site shelf"`.'],
    [sh("pulumi import a:b:Pot p &lt;id&gt;"), sh("pulumi import a:b:Pot p <id>")],
    [sh("pulumi import a_pot \\\n  p-1"), sh("pulumi import a:b:Pot example p-1")],
    ['By id.\n\ntf\n\nimport {\n\n  id = "{{a}}"\n\n  to = a_pot.p\n\n}', "By id."],
    [
      `A jar:\n${sh("terraform import a_jar.j 1")}\nA pot:\n${sh("terraform import a_pot.p 2")}`,
      `A pot:\n\n${sh("pulumi import a:b:Pot p 2")}`,
    ],
  ])("%j becomes %j", (written, cleaned) => {
    expect(importOf(written)).toBe(cleaned);
  });

  test("a sibling's id is never given this resource's token", () => {
    const token = "gcp:shed:PotIamMember";
    expect(importOf(`For a policy:\n${sh(`pulumi import ${token} p pots/1`)}`, token)).toBe(
      sh(`pulumi import ${token} p "pots/1 {{role}} {{member}}"`),
    );
  });
});
