import fc from "fast-check";
import { expect, test } from "vitest";
import { ARBITRARY_FACTS, arbitraryPackage } from "../../../test/support/arbitraryPackage";
import {
  arrayOf,
  demoPackage,
  enumType,
  field,
  func,
  named,
  objectType,
  resource,
  throughGraph,
  throughJson,
} from "../../../test/support/models";
import { FACT_NAMES, outlineOf } from "../../model/fieldFacts";
import { decodeGraph, decodeHolders, encodeGraph, encodeHolders, joinGraph } from "./graph";
import { layOut } from "./holders";
import { digestProse } from "./textDigest";

const forAll = (law) => fc.assert(fc.property(arbitraryPackage, law), { seed: 4, numRuns: 300 });

/** Texts become digests, and a member's examples one digest. */
const withDigests = (pkg) =>
  JSON.parse(JSON.stringify(pkg), (key, value) => {
    if (key === "examples") return undefined;
    return key === "description" || key === "importDocs" ? digestProse(value) : value;
  });

const withoutExamples = (pkg) =>
  JSON.parse(JSON.stringify(pkg), (key, value) => (key === "examples" ? undefined : value));

test("the generated packages have every fact of a field", () => {
  expect(Object.keys(ARBITRARY_FACTS)).toEqual(FACT_NAMES);
  const text = JSON.stringify(fc.sample(arbitraryPackage, { seed: 4, numRuns: 20 }));
  for (const name of FACT_NAMES) expect(text).toContain(`"${name}":`);
});

test("a graph gives back the model, with a digest for each text", () => {
  forAll((pkg) => {
    expect(withoutExamples(throughGraph(pkg))).toEqual(withDigests(pkg));
  });
});

test("the outline alone gives every field, with the outline of each fact", () => {
  const outlined = (own) =>
    own && {
      name: own.name,
      type: own.type,
      ...Object.fromEntries(
        FACT_NAMES.filter((name) => name in own).map((name) => [name, outlineOf(name, own[name])]),
      ),
    };
  forAll((pkg) => {
    const sidesOf = (holders, map) =>
      holders.map(({ owner, rows }) => [
        owner.id,
        rows.map(({ input, output }) => [map(input), map(output)]),
      ]);
    expect(sidesOf(decodeHolders(encodeGraph(pkg).outline), (own) => own)).toEqual(
      sidesOf(layOut(pkg), outlined),
    );
  });
});

test("methods, config, results, odd ids and a type with a member's id all come back", () => {
  const method = func("Provider.ping", [field("times", named("a.R"))], [], {
    kind: "method",
    module: "",
    name: "ping",
  });
  const pkg = demoPackage(
    [
      resource("Provider", [], [], {
        role: "provider",
        methods: [method],
        config: [field("zone", named("b.Zone"))],
      }),
      resource("a.R", [field("self", named("a.R"))], [], {
        token: "demo:a/r:R",
        aliases: ["demo:x:R"],
        deprecated: "Gone",
      }),
      func("a.getR", [], [], {
        returns: arrayOf(named("a.R")),
        positional: [],
        onlyForm: "direct",
      }),
    ],
    [
      objectType("a.R", [field("x")], { token: "demo:a:R" }),
      { ...enumType("b.Zone", ["u"]), name: "Odd.Name" },
    ],
    { handWritten: ["a.Chart"], warnings: [{ where: "x", message: "y" }] },
  );
  expect(throughJson(throughGraph(pkg))).toEqual(pkg);
});

test("graphs that are joined give the members and types of each", () => {
  forAll((pkg) => {
    const other = demoPackage(
      [resource("z.R", [field("x", named("z.RX"))])],
      [objectType("z.RX", [field("a")])],
    );
    const parts = [other, pkg].map((each) => encodeHolders(layOut(each), "demo"));
    const { members, types, ...frame } = pkg;
    const whole = {
      ...frame,
      members: [...members, ...other.members],
      types: [...types, ...other.types],
    };
    expect(decodeGraph(joinGraph(parts, frame))).toEqual(throughGraph(whole));
    expect(decodeGraph(joinGraph(parts, frame), true)).toEqual(throughGraph(whole));
  });
});
