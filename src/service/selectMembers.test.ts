import { expect, test } from "vitest";
import { demoPackage, resource } from "../../test/support/models";
import { selectMembers } from "./selectMembers";

const handWritten = ["helm.v3.Chart"];
const pkg = demoPackage([resource("store.Bucket"), resource("store.Shelf")], [], { handWritten });
const version = { frame: pkg, headings: pkg.members, excerpt: async () => pkg };

test("members keep the order in which they were named, once each", async () => {
  const { members } = await selectMembers(version, [
    "store.Shelf",
    "demo:store:Bucket",
    "demo.store.Shelf",
  ]);
  expect(members.map(({ id }) => id)).toEqual(["store.Shelf", "store.Bucket"]);
});

test.each(["bucket", "store.Buckte", "demo:stor:Bucket", "warehouses.Bucket"])(
  "%s gets the nearest name",
  async (text) => {
    await expect(selectMembers(version, [text])).rejects.toThrow("Did you mean store.Bucket?");
  },
);

test.each(["helm.v3.Chart", "demo:helm.sh/v3:Chart"])(
  "%s is not said to be missing",
  async (text) => {
    await expect(selectMembers(version, [text])).rejects.toThrow(/hand-written.*schema/);
  },
);
