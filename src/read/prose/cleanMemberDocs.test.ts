import { expect, test } from "vitest";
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
    { title: "Basic", body: { text: TS, python: PY }, languages: ["typescript", "python"] },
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
