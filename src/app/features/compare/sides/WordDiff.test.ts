import { expect, test } from "vitest";
import { readable } from "./WordDiff";

test("texts are shown without their Markdown, and keep their patterns and code", () => {
  const text = "> **Note:** see [the `size`](https://a.test/x) of projects/*/topics/*:\n* one";
  expect(readable(text, "")[0]).toBe("Note: see the size of projects/*/topics/*: • one");
  expect(readable("### Use\n```ts\n  a(`b`);\n```\n", "", true)[0]).toBe("Use\n  a(`b`);");
});

test("a change in the Markdown alone is still shown", () => {
  const texts = ["[a](https://a.test/1)", "[a](https://a.test/2)"] as const;
  expect(readable(...texts)).toEqual(texts);
});
