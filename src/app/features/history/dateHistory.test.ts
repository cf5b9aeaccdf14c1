import { expect, test } from "vitest";
import { dateHistory } from "./dateHistory";

test("an event takes its true release, and turns that no indexed version shows join it", () => {
  const turns = [
    { what: "added", release: "1.4.0" },
    { what: "deprecated", release: "2.10.0" },
    { what: "removed", release: "3.0.0" },
  ];
  const history = { versions: ["2.0.0", "3.5.0"], lifetime: { fields: [["vent", { turns }]] } };
  const entry = (kind) => ({ of: "self", event: { release: 1, kind, path: "vent" } });
  const moments = dateHistory(history, "vent", [entry("removed"), entry("type-changed")], []);
  expect(
    moments.map(({ after, release, step, entries, turns }) => [
      after,
      release,
      step,
      entries[0]?.event.kind,
      turns.length,
    ]),
  ).toEqual([
    ["2.0.0", "3.5.0", 1, "type-changed", 0],
    [undefined, "3.0.0", 1, "removed", 0],
    [undefined, "2.10.0", undefined, undefined, 1],
    [undefined, "1.4.0", undefined, undefined, 1],
  ]);
});
