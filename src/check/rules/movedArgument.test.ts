import { test } from "vitest";
import { demoPackage, field, func } from "../../../test/support/models";
import { expectRule } from "../../../test/support/ruleTester";
import { movedArgument } from "./movedArgument";

const version = (version, ...names) =>
  demoPackage(
    [
      func(
        "shed.getPot",
        names.map((name) => field(name)),
        [],
      ),
    ],
    [],
    { version },
  );
const given = {
  before: version("1.0.0", "withLid", "name"),
  after: version("2.0.0", "withLid", "name", "region"),
  language: "python",
};

test("a new input takes the position of those that sort after it", () =>
  expectRule(movedArgument, {
    ...given,
    code: 'demo.shed.«get_pot»("a", "b")',
    reports: [
      {
        severity: "breaking",
        message:
          "`shed.get_pot` input `with_lid`: Its position now belongs to `region`. Give it by name.",
      },
    ],
  }));

test("an earlier position and a keyword stay", () =>
  expectRule(movedArgument, { ...given, code: 'demo.shed.get_pot("a", with_lid="b")' }));
