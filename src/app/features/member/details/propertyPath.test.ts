import { expect, test } from "vitest";
import {
  arrayOf,
  field,
  mapOf,
  named,
  objectType,
  resource,
} from "../../../../../test/support/models";
import { nearestNode, rootNodes } from "../../../../model/fieldTree";
import { typeTable } from "../../../../model/types";
import { propertyPath } from "./propertyPath";

const types = typeTable([
  objectType("Pool", [field("size"), field("app.kind"), field("tags", arrayOf("string"))]),
]);
const roots = rootNodes(
  resource("Cluster", [
    field("main", named("Pool")),
    field("pools", arrayOf(named("Pool"))),
    field("byZone", mapOf(arrayOf(named("Pool")))),
  ]),
  "input",
);

test.each([
  ["main.size", "main.size"],
  ["pools", "pools"],
  ["pools.tags", "pools[*].tags"],
  ["byZone.size", "byZone.*[*].size"],
  ["main.app.kind", 'main["app.kind"]'],
])("%s is ignored as %s", (path, expected) => {
  expect(propertyPath(nearestNode(roots, path, types))).toBe(expected);
});
