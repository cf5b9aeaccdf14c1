import { expect, test } from "vitest";
import { memberNews } from "./memberNews";

const manifest = (...members) => ({ modules: [{ name: "a", members }] });

test("a member that changed its name neither came nor went", () => {
  const { added, removed, deprecated } = memberNews(
    manifest({ name: "Gone" }, { name: "Old" }, { name: "IamRule" }, { name: "Aged" }),
    manifest(
      { name: "Fresh" },
      { name: "New", formerIds: ["a.Old"] },
      { name: "IAMRule" },
      { name: "Aged", deprecated: true },
    ),
  );
  expect([added, removed, deprecated].map((members) => members.map(({ id }) => id))).toEqual([
    ["a.Fresh"],
    ["a.Gone"],
    ["a.Aged"],
  ]);
});
