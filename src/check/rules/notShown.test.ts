import { test } from "vitest";
import { field } from "../../../test/support/models";
import { expectRule, potVersion } from "../../../test/support/ruleTester";
import { notShown } from "./notShown";

const versions = {
  before: potVersion("1.0.0", [field("lid"), field("size")]),
  after: potVersion("2.0.0", [field("size")]),
};

test("a spread of something unknown lists the changes that it might meet", () =>
  expectRule(notShown, {
    ...versions,
    code: 'new demo.shed.Pot("p", { size: "a", «...load()» });',
    reports: [
      {
        message: "The code does not show all of the inputs of `shed.Pot`.",
        mightApply: [{ severity: "breaking", about: { path: "lid" } }],
      },
    ],
  }));

test.each([
  [
    "«run»(demo.shed.Pot);",
    "`shed.Pot` is handed to code that is not read, which may call it with any inputs.",
  ],
  [
    "export const kinds = [demo.shed.«Pot»];",
    "`shed.Pot` is named here, but the code does not show how it is called.",
  ],
  ...['demo.shed.PotArgs[«"lid"»]', 'Pick<demo.shed.PotArgs, "size" | «"lid"»>'].map((type) => [
    `type T = ${type};`,
    "`lid` is named in a type, which stops compiling if the input is gone.",
  ]),
  [
    'demo.shed.Pot.get("p", "id", { «lid»: "a" });',
    "`lid` is passed to code that is not read, which may give it to a resource.",
  ],
  [
    'import * as pulumi from "@pulumi/pulumi"; new pulumi.«CustomResource»("demo:shed/pot:Pot", "p", {});',
    "`shed.Pot` is used by its token, and its inputs are not read there.",
  ],
  [
    'import { CustomResource } from "@pulumi/pulumi"; class P extends CustomResource { constructor() { «super»("demo:shed/pot:Pot", "p", {}); } } new P();',
    "`shed.Pot` is used by its token, and its inputs are not read there.",
  ],
  ['new demo.shed[«kind»]("p");', "A part of `shed` is chosen as the program runs."],
  [
    'new lib.Garden("g", { lid: "a", pot: { «lid»: "a" } });',
    "`lid` is passed to code that is not read, which may give it to a resource.",
  ],
])("%s may meet the member's changes", (code, message) =>
  expectRule(notShown, {
    ...versions,
    code: `import * as lib from "lib"; ${code}`,
    reports: [
      {
        message,
        mightApply: [{ severity: "breaking", about: { member: "shed.Pot", path: "lid" } }],
      },
    ],
  }),
);

test.each([
  ["log(lib.jar.lid, lib.bigPot.«lid»);", 1],
  ["log(lib.wrap(pot).«lid»);", 1],
  ["log(lib.jar.lid);", 0],
])("a plain word that is read from an unknown value needs a hint: %s", (code, length) =>
  expectRule(notShown, {
    before: potVersion("1.0.0", [], { outputs: [field("lid")] }),
    after: potVersion("2.0.0", []),
    code: `import * as lib from "lib"; const pot = new demo.shed.Pot("p"); ${code}`,
    reports: Array.from({ length }, () => ({ data: { what: "origin" } })),
  }),
);
