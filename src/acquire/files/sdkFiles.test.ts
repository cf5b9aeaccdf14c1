import { expect, test } from "vitest";
import { packFiles } from "../../../test/support/tinyProvider";
import { decodeText } from "./decodeText";
import { unpackNpmTarball } from "./sdkFiles";

test("a tarball gives its code under long and non-ASCII paths too, and nothing else", async () => {
  const code = {
    "package.json": "{}",
    [`${"deep/".repeat(30)}a.js`]: "a",
    [`${"é".repeat(110)}.d.ts`]: "b",
  };
  const tarball = packFiles({ ...code, "a.js.map": "", "node_modules/b/b.js": "" });
  const files = [...(await unpackNpmTarball(tarball, "x"))].map(([path, bytes]) => [
    path,
    decodeText(bytes),
  ]);
  expect(Object.fromEntries(files)).toEqual(code);
});
