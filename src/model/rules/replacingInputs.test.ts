import { expect, test } from "vitest";
import { field, named, objectType, resource } from "../../../test/support/models";
import { replacingInputs } from "./replacingInputs";
import { typeTable } from "../types";

test("what replaces a resource is listed by its evidence, and the unknown is counted", () => {
  const replaces = { rules: { replaces: true } };
  const types = typeTable([
    objectType("Door", [
      field("hinge", "string", replaces),
      field("serial", "string", { rules: { outputOnly: true, replaces: true } }),
    ]),
  ]);
  const kiln = resource("Kiln", [
    field("door", named("Door"), { rules: {} }),
    field("fuel"),
    field("label", "string", { rules: {}, facts: { replaces: "forces a new resource" } }),
    field("site", "string", { facts: { replaces: "forces a new resource" } }),
    field("size", "integer", { rules: { replacesWhen: "decreased" } }),
    field("zone", "string", replaces),
  ]);
  const { groups, caveats } = replacingInputs(kiln, types, { replacement: false });
  expect(
    groups.map(({ trigger, from, nodes }) => [trigger, from, nodes.map(({ path }) => path)]),
  ).toEqual([
    ["always", "provider", ["zone", "door.hinge"]],
    ["always", "docs", ["site"]],
    ["decreased", "provider", ["size"]],
  ]);
  expect(caveats).toEqual(["Unknown for 1 other input."]);
});
