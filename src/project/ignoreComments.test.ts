import { expect, test } from "vitest";
import { ignoreComments } from "./ignoreComments";

test.each([
  ["a(1) # fieldguide-ignore: known", [1]],
  ['a("#") // noqa fieldguide-ignore: known', [1]],
  ["  # fieldguide-ignore: known,\r\n  # and here is why\r\na(1)", [1, 3]],
  ["/* fieldguide-ignore: known */\na(1)", [1, 2]],
  ["/* fieldguide-ignore: known */ a(1)\nb(2)", [1]],
  ["a(1) # fieldguide-ignore", []],
  ["a(1) /* fieldguide-ignore: */", []],
  ['a("# fieldguide-ignore: only text")', []],
])("%j accepts the lines %j", (text, lines) => {
  expect(ignoreComments(text, "main").flatMap(({ accepts }) => accepts)).toEqual(lines);
});
