import { expect, test } from "vitest";
import { versionsToRead } from "./siteUsage";

test("a site reads the examples of the newest version of each major", () => {
  expect(versionsToRead(["8.9.0", "9.0.0", "8.10.0", "7.1.0"])).toEqual([
    "9.0.0",
    "8.10.0",
    "7.1.0",
  ]);
});
