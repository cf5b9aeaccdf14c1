import { expect, test } from "vitest";
import { demoPackage, resource } from "../../../test/support/models";
import { registryLinks } from "./registryLinks";

const own = { ...demoPackage([]), repository: "https://example.com/demo" };
const listed = { ...own, repository: "https://github.com/pulumi/pulumi-demo" };
const urls = (member, info) => registryLinks(member, info).map(({ url }) => url);

test.each([
  ["storage.BucketIAMMember", "storage/bucketiammember/"],
  ["helm.v3.Release", "helm/v3/release/"],
  ["Provider", "provider/"],
  ["firestore.Index", "firestore/--index/"],
])("%s has a page in the Pulumi Registry", (id, page) => {
  expect(urls(resource(id), listed)).toEqual([
    `https://www.pulumi.com/registry/packages/demo/api-docs/${page}`,
  ]);
});

test("an earlier major links to that major's pages", () => {
  const urlWith = (newest) =>
    registryLinks(resource("Kiln"), { ...listed, version: "8.2.0" }, newest)[0].url;
  expect(urlWith("9.0.0")).toContain("/packages/demo@8.x/api-docs/kiln/");
  expect(urlWith("8.3.0")).toContain("/packages/demo/api-docs/kiln/");
});

test("a private package links nowhere", () => {
  expect(urls(resource("Kiln", [], [], { terraformName: "demo_kiln" }), own)).toEqual([]);
});

test.each([
  ["resource", "demo_kiln", undefined, "latest/docs/resources/kiln"],
  ["function", "demo_kiln_door", "v1.2.0", "1.2.0/docs/data-sources/kiln_door"],
  ["resource", "demo_kiln_door", "1.2.0", "1.2.0/docs/resources/kiln_parts"],
  ["resource", "demo_../../x?y", undefined, "latest/docs/resources/..%2F..%2Fx%3Fy"],
])("the %s %s has a page in Terraform's", (kind, terraformName, providerVersion, page) => {
  const info = {
    ...own,
    rules: { provider: "demo", providerVersion },
    terraformDocs: { provider: "acme/demo", pages: [["^(resources/.+)_door$", "$1_parts"]] },
  };
  expect(urls({ ...resource("Kiln"), kind, terraformName }, info)).toEqual([
    `https://registry.terraform.io/providers/acme/demo/${page}`,
  ]);
});
