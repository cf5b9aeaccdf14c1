import { expect, test } from "vitest";
import { versionsToRead } from "./siteUsage";

test("a small site reads the examples of every version", () => {
  expect(versionsToRead(["8.0.0", "9.0.0", "8.1.0"]).sort()).toEqual(["8.0.0", "8.1.0", "9.0.0"]);
});

test("a large site reads the newest of each major, and then the newest", () => {
  const versions = [7, 8, 9].flatMap((major) =>
    Array.from({ length: 20 }, (_, minor) => `${major}.${minor}.0`),
  );
  const read = versionsToRead(versions);
  expect(read).toHaveLength(12);
  expect(read.slice(0, 5)).toEqual(["9.19.0", "8.19.0", "7.19.0", "9.18.0", "9.17.0"]);
});
