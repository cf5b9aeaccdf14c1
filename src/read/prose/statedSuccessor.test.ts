import { expect, test } from "vitest";
import { statedSuccessor } from "./statedSuccessor";

test.each([
  [
    "> **Warning:** `acme.Kiln` is deprecated. Use `acme.Oven` instead. It is hotter.\n\nA kiln.",
    "Use acme.Oven instead.",
  ],
  [
    "A kiln.\n\nDeprecated in favor of\n[ovens](https://example.test/a.b).",
    "Deprecated in favor of ovens.",
  ],
  ["The fuel. Use `GAS` instead of `WOOD` indoors.", undefined],
  ["This kiln is deprecated.\n\nUse tongs to load it.", undefined],
])("%j names the successor %j", (text, successor) => {
  expect(statedSuccessor(text)).toBe(successor);
});
