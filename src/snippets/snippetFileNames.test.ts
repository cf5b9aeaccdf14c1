import { expect, test } from "vitest";
import { snippetFileNames } from "./snippetFileNames";

test("a file is named for its member", () => {
  expect(snippetFileNames(["storage.Bucket"], "typescript")).toEqual(["storage.Bucket.ts"]);
  expect(snippetFileNames(["storage.Bucket"], "python-classes")).toEqual(["storage.Bucket.py"]);
});

test("no name leaves the folder, hides, is too long or collides", () => {
  const ids = ["../a", "..\\a", "/b\0", "", "-rf", "nul.X", "Big", "big", "x".repeat(300)];
  expect(snippetFileNames(ids, "python")).toEqual([
    "_._a.py",
    "_._a~2.py",
    "_b_.py",
    "_.py",
    "_rf.py",
    "_nul.X.py",
    "Big.py",
    "big~2.py",
    `${"x".repeat(200)}.py`,
  ]);
});
