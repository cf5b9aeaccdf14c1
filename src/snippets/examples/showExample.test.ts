import { describe, expect, test } from "vitest";
import { providerOf } from "../../../test/examples/translations";
import {
  arrayOf,
  demoPackage,
  enumType,
  field,
  func,
  mapOf,
  named,
  objectType,
  oneOf,
  resource,
} from "../../../test/support/models";
import { remarksOn } from "./exampleAsWritten";
import { locateLine } from "./locateLine";
import { showExample } from "./showExample";

const provider = providerOf(
  demoPackage(
    [
      resource(
        "web.Site",
        [
          field("errorPage", named("web.Page")),
          field("pages", arrayOf(named("web.Page"))),
          field("pagesByHost", mapOf(named("web.Page"))),
          field("either", oneOf("string", named("web.Page"))),
          field("settings", "any"),
          field("tier", named("web.Tier")),
          field("title"),
          field("opts"),
        ],
        [field("homePage", named("web.Page")), field("siteUrl")],
      ),
      func("web.getSite", [field("siteName")], [field("siteUrl")]),
    ],
    [
      objectType("web.Page", [
        field("fileName", "string", { required: true }),
        field("format"),
        field("maxAge", "integer"),
      ]),
      enumType("web.Tier", ["Free"]),
    ],
  ),
);

const IMPORTS =
  'import * as pulumi from "@pulumi/pulumi";\nimport * as demo from "@pulumi/demo";\n';
const block = (code, language = "typescript") => `\`\`\`${language}\n${code}\n\`\`\``;
const exampleOf = (text) => ({ body: { text }, languages: ["typescript"] });
const inPython = (example, classes = false) =>
  showExample(
    example,
    { language: "python", classes },
    { ...provider, quirksOf: () => ({ classPrefix: "Random" }) },
  );
const show = (code, classes) => inPython(exampleOf(block(IMPORTS + code)), classes);
const site = (inputs) => `const site = new demo.web.Site("site", {${inputs}});`;
/** Without its imports and layout. */
const squeezed = ({ code, whyNot }) =>
  whyNot ??
  code
    .replace(/^import .*$/gm, "")
    .replace(/,\n *(?=[\])}])|(?<=[[({])\n */g, "")
    .replace(/\s+/g, " ")
    .trim();

describe("the types decide how keys are spelled", () => {
  test.each([
    ['errorPage: {fileName: "a"}', 'error_page={"file_name": "a"}'],
    ['pagesByHost: {myHost: {fileName: "a"}}', 'pages_by_host={"myHost": {"file_name": "a"}}'],
    ["settings: {fileName: [{maxAge: 1}]}", 'settings={"fileName": [{"maxAge": 1}]}'],
    ['either: {fileName: "a"}', 'either=demo.web.PageArgs(file_name="a")'],
    ['title: "fileName"', 'title="fileName"'],
    ['opts: "a"', 'opts_="a"'],
    ["tier: demo.web.Tier.Free", 'tier="Free"'],
    ['title: "a", title: "b"', 'title="b"'],
  ])("%s", (inputs, python) => {
    expect(squeezed(show(site(inputs)))).toBe(`site = demo.web.Site("site", ${python})`);
  });

  test("an object is a class, unless the class would refuse it", () => {
    expect(squeezed(show(site('pages: [{fileName: "a"}, {maxAge: 1}]'), true))).toContain(
      'pages=[demo.web.PageArgs(file_name="a"), {"max_age": 1}]',
    );
  });

  test("another package's nested keys stay, since its types are not at hand", () => {
    const code =
      'import * as time from "@pulumiverse/time";\nnew time.Sleep("s", {createDuration: "1s", triggers: {myKey: "a"}});';
    expect(show(code).code).toContain("import pulumiverse_time as time");
    expect(squeezed(show(code))).toBe(
      'time.Sleep("s", create_duration="1s", triggers={"myKey": "a"})',
    );
  });
});

test.each([
  [
    'demo.web.getSite({siteName: "a"}).then(s => s.siteUrl)',
    'demo.web.get_site(site_name="a").site_url',
  ],
  [
    "demo.web.getSiteOutput({}).apply(s => s.siteUrl)",
    "demo.web.get_site_output().apply(lambda s: s.site_url)",
  ],
  ["site.homePage.fileName", "site.home_page.file_name"],
  ["site.homePage.format", "site.home_page.apply(lambda value: value.format)"],
  ["pulumi.interpolate`${site.siteUrl}/{x}`", 'pulumi.Output.format("{}/{{x}}", site.site_url)'],
])("%s", (value, python) => {
  expect(squeezed(show(`${site("")}\nexport const it = ${value};`))).toContain(
    `pulumi.export("it", ${python})`,
  );
});

test.each([
  [site("colour: 1"), "line 3 sets `colour`, which `web.Site` does not have"],
  [site("errorPage: [{}]"), "line 3 gives a list where the SDK takes none"],
  [`${site("")}\nconst a = site.siteUrl + "/";`, "line 4 uses a value without waiting for it"],
  [`${site("")}\nconst a = site.colour;`, "line 4 reads `colour`, which `web.Site` does not have"],
  [
    'const a = `${new pulumi.Config().getNumber("n")}`;',
    "line 3 prints a number that Python would give a decimal point",
  ],
  ['new demo.web.Gone("a");', "line 3 uses `web.Gone`, which is no resource of this version"],
  [
    'import * as x from "left-pad";',
    "line 3 imports `left-pad`, whose name in other languages is not known",
  ],
  ["for (const a of b) {}", "line 3 has syntax that is not translated (for of statement)"],
  ["const a = .map(b);", "line 3 is not valid TypeScript"],
  [`const a = ${"[".repeat(20_000)}${"]".repeat(20_000)};`, "it nests too deeply"],
])("what would not do the same stays TypeScript: %#", (code, whyNot) => {
  expect(show(code)).toMatchObject({
    language: "typescript",
    translated: false,
    code: IMPORTS + code,
    whyNot,
  });
});

test("prose, comments and other blocks are kept, and undeclared variables are named", () => {
  const code = `${IMPORTS}// The site.\n${site("\n    title: myDomain.dnsName, // Any name.\n")}`;
  const shown = inPython(exampleOf(`Before.\n\n${block(code)}\n\n${block("pulumi up", "sh")}`));
  const python = `import pulumi_demo as demo

# The site.
site = demo.web.Site(
    "site",
    # Any name.
    title=my_domain.dns_name,
)`;
  expect(shown.markdown).toBe(
    `Before.\n\n${block(python, "python")}\n\n${block("pulumi up", "sh")}`,
  );
  expect(shown).toMatchObject({ translated: true, undeclared: ["my_domain"] });
});

test.each([
  [
    "const url = `${site.siteUrl}/a`;",
    'url = pulumi.Output.format("{}/a", site.site_url)',
    "puts a value in text without waiting for it",
  ],
  [
    "const text = JSON.stringify([site.siteUrl]);",
    'text = pulumi.Output.json_dumps([site.site_url], separators=(",", ":"))',
    "encodes an Output without waiting for it",
  ],
  [
    'new demo.web.Site("b", {pages: [{fileName: "a"}], pages: [{fileName: "b"}]});',
    'pages=[{"file_name": "a"}, {"file_name": "b"}]',
    "sets the list `pages` twice",
  ],
  [
    'import * as random from "@pulumi/random";\nnew random.index.Id("id", {});',
    'random.RandomId("id")',
    "writes `random.RandomId` as `random.index.Id`",
  ],
  [
    'const found = demo.web.getSite({});\nnew demo.web.Site("b", { title: JSON.stringify([found.then(found => found.siteUrl)]) });',
    "title=json.dumps([found.site_url], ",
    "encodes a result without waiting for it",
  ],
  [
    'const found = demo.web.getSite({});\nnew demo.web.Site("b", { tier: demo.web.Tier[found.then(found => found.siteUrl)] });',
    "tier=found.site_url",
    "looks a value up among an enum's names",
  ],
])("a slip with one evident meaning is mended, and named: %s", (code, python, slip) => {
  const shown = show(`${site("")}\n${code}`);
  expect(squeezed(shown)).toContain(python);
  expect(remarksOn(shown)).toEqual([`The translation mends the original, which ${slip}.`]);
});

test("the generator's loops become comprehensions", () => {
  const code = `const sites: demo.web.Site[] = [];
    for (let range = 0; range < 2; range++) { sites.push(new demo.web.Site(\`s\${range + 1}\`, {})); }
    const pages = sites.map((v, k) => ({key: k, value: v})).map(entry => ({n: entry.key, url: entry.value.siteUrl}));`;
  expect(squeezed(show(code))).toBe(
    'sites = [demo.web.Site("s{}".format(index + 1)) for index in range(2)] ' +
      'pages = [{"n": position, "url": item.site_url} for position, item in enumerate(sites) ]',
  );
  expect(show(code.replace("range = 0", "range = 1")).whyNot).toContain("for statement");
});

test("an example that is not translated also lists the names that it never defines", () => {
  const code = `${IMPORTS}for (const { a } of hosts) new demo.web.Site(a, {title: JSON.stringify(x.y)}, {provider: googleBeta});`;
  for (const language of ["typescript", "python"]) {
    const shown = showExample(exampleOf(block(code)), { language, classes: false }, provider);
    expect(shown.undeclared).toEqual(["hosts", "x", "googleBeta"]);
  }
});

describe("in YAML", () => {
  const inYaml = (code) =>
    showExample(exampleOf(block(IMPORTS + code)), { language: "yaml" }, provider);

  test("statements go to their sections, and callbacks become references", () => {
    const { code } = inYaml(`const config = new pulumi.Config();
      const title = config.get("site") || "Mine";
      // The site.
      const site = new demo.web.Site("site", {
        title,
        pages: [{fileName: demo.web.getSite({siteName: "a"}).then(s => \`$\${s.siteUrl}/x\`)}],
        settings: {script: "a\\n  \${b}\\n", on: "off"},
      }, {protect: true});
      export const file = site.homePage.apply(page => page.fileName);`);
    expect(code).toBe(`name: example
runtime: yaml

config:
  site:
    type: string
    default: Mine

variables:
  getSite:
    fn::invoke:
      function: demo:web:getSite
      arguments:
        siteName: a

resources:
  # The site.
  siteResource:
    type: demo:web:Site
    name: site
    properties:
      title: \${site}
      pages:
        - fileName: "$$\${getSite.siteUrl}/x"
      settings:
        script: |
          a
            $\${b}
        "on": "off"
    options:
      protect: true

outputs:
  file: \${siteResource.homePage.fileName}`);
  });

  test("what it has no syntax for stays TypeScript", () => {
    expect(inYaml('const a = ["x"].map(b => b);').whyNot).toBe(
      "line 3 has a loop, which YAML has no syntax for",
    );
  });
});

test("a string cannot close the fence around its program", () => {
  const { markdown } = show(site("title: `a\\n\\`\\`\\`\\nb`"));
  expect(markdown).toMatch(/^````python\n[^]*\n```\n[^]*\n````$/);
});

describe("a line of the TypeScript is found again", () => {
  const code =
    IMPORTS +
    site('\n    errorPage: {fileName: "a"},\n    pages: [{\n        fileName: "b",\n    }],\n');
  const text = `${block(IMPORTS + site(""))}\n\nThen:\n\n${block(code)}`;
  function markedIn(example, language, line) {
    const mark = locateLine(
      example,
      showExample(example, { language, classes: false }, provider),
      line,
    );
    return mark?.passage.code.split("\n")[mark.line - 1].trim();
  }

  test("in itself, counting through its blocks", () => {
    expect(markedIn(exampleOf(text), "typescript", 9)).toBe('fileName: "b",');
    expect(markedIn(exampleOf(text), "typescript", 99)).toBeUndefined();
  });

  test("in a translation", () => {
    expect(markedIn(exampleOf(text), "python", 7)).toBe('"file_name": "a",');
    expect(markedIn(exampleOf(text), "python", 9)).toBe('"file_name": "b",');
  });

  test("in a schema's own Python, which is preferred", () => {
    const python =
      'site = Site(\n    error_page={"file_name": "a"},\n    pages=[{\n        "file_name": "own",\n    }])';
    const example = {
      body: { text: block(code), textIn: { python: block(python, "python") } },
      languages: ["typescript", "python"],
    };
    expect(inPython(example)).toMatchObject({
      translated: false,
      language: "python",
      code: python,
    });
    expect(markedIn(example, "python", 6)).toBe('"file_name": "own",');
  });
});
