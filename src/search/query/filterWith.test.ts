import { expect, test } from "vitest";
import { filterWith } from "./filterWith";

const members = ["ship.Fleet", "ship.getFleet", "port.CraneArm"];
const paths = ["decks", "decks.hull", "decks.hull.paintColor", "decks.policies", "labels"];

test.each([
  ["", members],
  ["crane_arm", ["port.CraneArm"]],
  ["demo.port.CraneArm", ["port.CraneArm"]],
  ["demo:port/craneArm:CraneArm", ["port.CraneArm"]],
  ["urn:pulumi:dev::app::demo:port/craneArm:CraneArm::main", ["port.CraneArm"]],
  ["harbour_port_crane_arm", ["port.CraneArm"]],
  ["CraneArmArgs", ["port.CraneArm"]],
  ["get_fleet_output", ["ship.getFleet"]],
  ["anchor", []],
])("members by %j", (typed, expected) => {
  expect(filterWith(typed, ({ isIn }) => members.filter((id) => isIn(id)))).toEqual(expected);
});

test.each([
  ["paint_color", "decks.hull.paintColor"],
  ["deck.0.hull.0.paint_color", "decks.hull.paintColor"],
  ["main.decks[*].hull.paintColor", "decks.hull.paintColor"],
  ['paint_color = "red"', "decks.hull.paintColor"],
  ["policy", "decks.policies"],
  ["labels.team", "labels"],
  ["FleetDeckHullArgs", "decks.hull"],
])("fields by %j", (typed, expected) => {
  const kept = filterWith(typed, ({ isIn, endsIn }) =>
    paths.filter((path) => endsIn(path.split(".").at(-1)) && isIn("ship.Fleet", path)),
  );
  expect(kept).toEqual([expected]);
});
