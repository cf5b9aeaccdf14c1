import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../test/support/cli";
import { writeFiles } from "../../test/support/tinyProvider";
import { parseSource } from "./source";

test.each([
  ["gcp", "@pulumi/gcp", "latest"],
  ["azure-native@v3.28.0", "@pulumi/azure-native", "v3.28.0"],
  ["gcp@>=8 <10 || 5.x", "@pulumi/gcp", ">=8 <10 || 5.x"],
  ["@pulumiverse/time@dev", "@pulumiverse/time", "dev"],
  ["pulumi-thing@1", "pulumi-thing", "1"],
  ["npm:thing", "thing", "latest"],
])("%s is an npm spec", (text, name, wanted) => {
  expect(parseSource(text, tempFolder())).toEqual({ kind: "npm", name, wanted });
});

test.each(["acme_thing", "acme-pulumi", "acme-pulumi-thing"])("%s is a name on PyPI", (text) => {
  expect(parseSource(text, tempFolder()).kind).toBe("pypi");
});

test("a folder hides a package of its name only if it is a package itself", () => {
  const base = writeFiles(tempFolder(), { "gcp/main.py": "", "aws/package.json": "{}" });
  expect(parseSource("gcp", base).kind).toBe("npm");
  expect(parseSource("aws", base)).toEqual({ kind: "folder", location: join(base, "aws") });
});

test("a missing file is not looked for on npm", () => {
  const kinds = ["schema.json", "gcp@9.0.0.tgz", "sdk/nodejs", "C:\\sdk"].map(
    (text) => parseSource(text).kind,
  );
  expect(kinds).toEqual(["file", "file", "file", "file"]);
});
