import { expect, test } from "vitest";
import { demoPackage, resource } from "../../../test/support/models";
import { selectMembers } from "./selectMembers";

const handWritten = ["helm.v3.Chart"];
const pkg = demoPackage([resource("store.Bucket"), resource("store.Shelf")], [], { handWritten });

test("members keep the order in which they were named, once each", () => {
  const members = selectMembers(pkg, ["store.Shelf", "demo:store:Bucket", "demo.store.Shelf"]);
  expect(members.map(({ id }) => id)).toEqual(["store.Shelf", "store.Bucket"]);
});

test.each(["bucket", "store.Buckte", "demo:stor:Bucket"])("%s gets the nearest name", (text) => {
  expect(() => selectMembers(pkg, [text])).toThrow("Did you mean store.Bucket?");
});

test.each(["helm.v3.Chart", "demo:helm.sh/v3:Chart"])("%s is not said to be missing", (text) => {
  expect(() => selectMembers(pkg, [text])).toThrow(/hand-written.*schema/);
});
