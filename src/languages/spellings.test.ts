import { expect, test } from "vitest";
import {
  arrayOf,
  field,
  func,
  mapOf,
  named,
  objectType,
  resource,
} from "../../test/support/models";
import { rootNodes } from "../model/fieldTree";
import { typeTable } from "../model/types";
import { resolveMember, resolvePath } from "./spellings";

const types = typeTable([
  objectType("Pool", [field("diskSize"), field("app.kind"), field("from")]),
]);
const inputs = [
  field("main", named("Pool")),
  field("nodePools", arrayOf(named("Pool"))),
  field("indices", arrayOf(named("Pool")), { rules: { terraformName: "index" } }),
  field("byZone", mapOf(arrayOf(named("Pool")))),
  field("labels", mapOf("string")),
];
const cluster = resource("Cluster", inputs, inputs);
const resolved = (path, side = "input") => {
  const { node, isExact } = resolvePath(rootNodes(cluster, side), path, types);
  return [node?.path, isExact];
};

test.each([
  ["node_pools.disk_size", "nodePools.diskSize"],
  ["nodePools[*].diskSize", "nodePools.diskSize"],
  ["node_pools[12].from_", "nodePools.from"],
  ["node_pool.0.disk_size", "nodePools.diskSize"],
  ["index.0.disk_size", "indices.diskSize"],
  ["main.0.disk_size", "main.diskSize"],
  ["main.app.kind", "main.app.kind"],
  ['main["app.kind"]', "main.app.kind"],
  ["byZone.*[*].diskSize", "byZone.diskSize"],
  ["by_zone.east[0].disk_size", "byZone.diskSize"],
  ['labels["a.b/c"]', "labels"],
])("%s is the path %s, on both sides", (text, path) => {
  expect(resolved(text)).toEqual([path, true]);
  expect(resolved(text, "output")).toEqual([path, true]);
});

test.each([
  ["node_pools[0].nope", "nodePools"],
  ["main.diskSize[0]", "main.diskSize"],
  ["labels.a.b", "labels"],
  ["main..diskSize", "main"],
  ["main.", "main"],
  ["main[0", undefined],
  ["", undefined],
])("%s is no path, and its nearest is %s", (text, path) => {
  expect(resolved(text)).toEqual([path, false]);
});

const members = [
  resource("store.Bucket", [], [], { terraformName: "demo_bucket" }),
  func("store.getBucket", [], [], { terraformName: "demo_bucket" }),
  func("getIAMPolicy", [], []),
];

test.each([
  ["pulumi_demo.store.Bucket", "store.Bucket"],
  ["urn:pulumi:dev::app::demo:store/bucket:Bucket::logs", "store.Bucket"],
  ["demo_bucket", "store.Bucket"],
  ["data.demo_bucket", "store.getBucket"],
  ["store.get_bucket", "store.getBucket"],
  ["demo.store.getBucketOutput", "store.getBucket"],
  ["demo.get_iam_policy_output", "getIAMPolicy"],
  ["other.store.Bucket", undefined],
  ["other:store:Bucket", undefined],
  ["store.BucketOutput", undefined],
])("%s is the member %s", (text, id) => {
  expect(resolveMember(members, text)?.id).toBe(id);
});
