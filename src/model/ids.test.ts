import { expect, test } from "vitest";
import { findMember, shortToken, tokenOfUrn } from "./ids";

test.each([
  ["gcp:storage/bucket:Bucket", "gcp:storage:Bucket"],
  ["gcp:storage/getBucket:getBucket", "gcp:storage:getBucket"],
  ["kubernetes:apps/v1:Deployment", "kubernetes:apps/v1:Deployment"],
  ["storage.Bucket", "storage.Bucket"],
])("the short token of %s is %s", (token, short) => {
  expect(shortToken(token)).toBe(short);
});

test("a URN gives the resource's own type, not its parents'", () => {
  expect(tokenOfUrn("urn:pulumi:dev::site::my:app:Web$gcp:a/b:B::name::x")).toBe("gcp:a/b:B");
  expect(tokenOfUrn("gcp:a/b:B")).toBeUndefined();
});

const pot = { id: "shed.Pot", token: "demo:shed/pot:Pot", aliases: ["demo:old/jar:Jar"] };

test.each(["demo:shed/pot:Pot", "demo:shed:Pot", "shed.Pot", "demo.shed.Pot", "demo:old:Jar"])(
  "%s finds the member",
  (text) => expect(findMember([pot], text)).toBe(pot),
);

test("a member's own token wins over another's alias, and an unknown name finds nothing", () => {
  const jar = { id: "old.Jar", token: "demo:old/jar:Jar" };
  expect(findMember([pot, jar], "demo:old:Jar")).toBe(jar);
  expect(findMember([pot, jar], "Pot")).toBeUndefined();
});
