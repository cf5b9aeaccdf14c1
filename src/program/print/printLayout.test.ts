import { expect, test } from "vitest";
import { bracketed, choice, HARD, ifEveryLine, indent, markOf } from "./layout";
import { printLayout } from "./printLayout";

const print = (layout, width) => printLayout(layout, { width, tab: "  " }).lines;
const list = (...items) => bracketed("[", items, "]");

test("a group breaks only where it does not fit, the outermost first", () => {
  const layout = list("one", list("two", "three"));
  expect(print(layout, 19)).toEqual(["[one, [two, three]]"]);
  expect(print(layout, 18)).toEqual(["[", "  one,", "  [two, three],", "]"]);
});

test("what follows a group up to the next break must fit too", () => {
  expect(print([list("a"), ".long", list("b")], 9)).toEqual(["[a].long[", "  b,", "]"]);
  expect(print([list("a"), ".long", list("b")], 8)).toEqual(["[", "  a,", "].long[", "  b,", "]"]);
});

test("a hard break opens every group around it", () => {
  expect(print(list(bracketed("{", ["a"], "}", true)), 80)).toEqual([
    "[",
    "  {",
    "    a,",
    "  },",
    "]",
  ]);
});

test("a choice takes its first candidate that passes, with the rest of the line", () => {
  const wrapped = ["(", indent(HARD, "value"), HARD, ")"];
  const layout = [
    "x = ",
    choice([ifEveryLine("value"), ifEveryLine(wrapped)], "none"),
    ";",
    HARD,
    "a much longer line",
  ];
  expect(print(layout, 10)[0]).toBe("x = value;");
  expect(print(layout, 9).slice(0, 3)).toEqual(["x = (", "  value", ");"]);
  expect(print(layout, 6)[0]).toBe("x = none;");
});

test("a mark gives the line that it reaches", () => {
  const layout = bracketed("{", ["a", [markOf({ span: { line: 7 } }), "b"]], "}", true);
  expect(printLayout(layout, { width: 80, tab: "" }).marks).toEqual([[7, 2]]);
});
