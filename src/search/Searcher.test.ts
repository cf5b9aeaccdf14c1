import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  arrayOf,
  demoPackage,
  enumType,
  field,
  func,
  named,
  objectType,
  oneOf,
  resource,
} from "../../test/support/models";
import { searcherFor } from "../../test/support/searcherFor";

const docs = (text) => ({ description: { text } });
const label = ({ owner, path }) => (path ? `${owner.id} ${path}` : `${owner.id} (${owner.kind})`);

function ask(pkg, query, { limit = 50, ...rest } = {}) {
  return searcherFor(pkg, { descriptions: true }).answer({ query, limit, ...rest });
}
const find = (pkg, query, options = {}) => ask(pkg, query, options).results.map(label);

const fleetInputs = [
  field("region", "string", { required: true }),
  field("legacyRegion", "string", { deprecated: "Use region." }),
  field("hull", named("ship.FleetHull")),
  field("decks", arrayOf(named("ship.FleetDeck"))),
  field("sealKey", "string", docs("A [customer-managed](https://example.com/vault) cipher key.")),
];
const harbour = demoPackage(
  [
    resource("ship.Fleet", fleetInputs, [...fleetInputs, field("homeRegion")], {
      token: "demo:ship/fleet:Fleet",
      aliases: ["demo:navy/armada:Armada"],
    }),
    func("ship.getFleet", [field("region")]),
    resource("port.Crane", [field("fleet"), field("grade", named("port.Grade"))]),
  ],
  [
    objectType("ship.FleetHull", [
      field("paintColor"),
      field("weldCount", "integer", { facts: { outputOnly: "(Output)" } }),
    ]),
    objectType("ship.FleetDeck", [field("hull", named("ship.FleetHull")), field("policies")]),
    enumType("port.Grade", ["light", "heavy"]),
    objectType("port.Unused", [field("orphanField")]),
  ],
);
const PAINT = ["ship.Fleet hull.paintColor", "ship.Fleet decks.hull.paintColor"];

describe("ranking", () => {
  test("exact, then prefix, then a later word, then inside a word", () => {
    const names = ["monkey", "sealKey", "keyRing", "key"];
    const pkg = demoPackage([
      resource(
        "a.Box",
        names.map((name) => field(name)),
      ),
    ]);
    expect(find(pkg, "key")).toEqual(names.toReversed().map((name) => `a.Box ${name}`));
  });

  test("members come before fields, and types last", () => {
    expect(find(harbour, "fleet")).toEqual([
      "ship.Fleet (resource)",
      "port.Crane fleet",
      "ship.getFleet (function)",
      "ship.FleetDeck (type)",
      "ship.FleetHull (type)",
    ]);
  });

  test("resources before functions, settable before output-only, shallow before deep", () => {
    const pkg = demoPackage(
      [
        func("a.getBox", [field("size")]),
        resource("a.Computed", [], [field("size")]),
        resource("a.Deep", [field("inner", named("a.Inner"))]),
        resource("a.Shallow", [field("size")]),
      ],
      [objectType("a.Inner", [field("size")])],
    );
    expect(find(pkg, "size")).toEqual([
      "a.Shallow size",
      "a.Deep inner.size",
      "a.Computed size",
      "a.getBox size",
    ]);
  });

  test("what is live comes before what is deprecated, a variant, a beta or removed", () => {
    const pkg = demoPackage([
      resource("a.Box", [field("lid"), field("size")], [], { deprecated: "" }),
      resource("b.v1beta1.Box", [field("lid"), field("size")]),
      resource("c.Box", [field("size")]),
      resource("c.BoxPatch", [field("lid"), field("size")]),
      resource("d.Shelf", [field("box")]),
    ]);
    const searcher = searcherFor(pkg);
    searcher.addRemovals([
      {
        member: "e.Box",
        memberKind: "resource",
        path: "",
        lastVersion: "0.9.0",
        removedIn: "1.0.0",
      },
    ]);
    const found = (query) =>
      searcher.answer({ query, limit: 5 }).results.map(({ owner }) => owner.id);
    expect([found("box")[0], found("box")[4], found("size")[0], found("box size")[0]]).toEqual([
      "c.Box",
      "e.Box",
      "c.Box",
      "c.Box",
    ]);
  });

  test("a limit gives the start of the same order, and says that there is more", () => {
    const all = ask(harbour, "r");
    const first = ask(harbour, "r", { limit: 2 });
    expect([all.more, first.more]).toEqual([false, true]);
    expect(first.results).toEqual(all.results.slice(0, 2));
  });
});

describe("ways to ask", () => {
  test.each([
    "paintColor",
    "paint_color",
    "PAINT color",
    "paint-color",
    "pai col",
    "hull paint",
    'paint_color = "sea green"',
    '"paintColor": "red",',
    "demo_ship_fleet.main.paint_color",
  ])("%s", (query) => expect(find(harbour, query)).toEqual(PAINT));

  test("a member that the words name follows its fields", () => {
    expect(find(harbour, "ship fleet color").slice(0, 3)).toEqual([
      ...PAINT,
      "ship.Fleet (resource)",
    ]);
  });

  test.each([
    "decks[0].hull.paintColor",
    "deck.0.hull.0.paint_color",
    'decks["a.b"].hull?.paintColor',
  ])("the path %s", (query) => expect(find(harbour, query)).toEqual([PAINT[1]]));

  test("dots prefer a parent to a more distant ancestor", () => {
    const pkg = demoPackage(
      [
        resource("a.Far", [field("top", named("a.Mid"))]),
        resource("a.Near", [field("x", named("a.X"))]),
      ],
      [
        objectType("a.Mid", [field("mid", named("a.End"))]),
        objectType("a.End", [field("leaf")]),
        objectType("a.X", [field("y", named("a.Y"))]),
        objectType("a.Y", [field("top", named("a.End"))]),
      ],
    );
    expect(find(pkg, "top.leaf")).toEqual(["a.Near x.y.top.leaf", "a.Far top.mid.leaf"]);
    expect(find(pkg, "top leaf")).toEqual(["a.Far top.mid.leaf", "a.Near x.y.top.leaf"]);
  });

  test("a singular finds its plural", () => {
    expect(find(harbour, "policy")).toEqual(["ship.Fleet decks.policies"]);
  });

  test.each([
    "demo.ship.Fleet",
    "demo:ship/fleet:Fleet",
    "demo:ship:Fleet",
    "demo:ship/v20240101:Fleet",
    "demo:navy/armada:Armada",
    "urn:pulumi:dev::my app::x:y:Parent$demo:ship/fleet:Fleet::the name",
    "FleetArgs",
    "demo_ship_fleet",
    'resource "demo_ship_fleet" "main" {',
  ])("the member %s", (query) => expect(find(harbour, query)[0]).toBe("ship.Fleet (resource)"));

  test("a member's former module is corrected to its own", () => {
    const aliases = ["demo:network/v20200601:Zone"];
    const pkg = demoPackage([
      resource("dns.Zone", [field("ttl")], [], { aliases }),
      resource("network.ZoneGroup"),
    ]);
    expect(ask(pkg, "network.Zone")).toMatchObject({ corrected: true, terms: ["dns", "Zone"] });
    expect(find(pkg, "demo.network.Zone.ttl")).toEqual(["dns.Zone ttl"]);
  });

  test("a class gives the fields of its type, and then the type", () => {
    expect(find(harbour, "FleetHullArgsDict")).toEqual([
      "ship.Fleet hull",
      "ship.Fleet decks.hull",
      "ship.FleetHull (type)",
    ]);
  });

  test("a Terraform name from bridge metadata overrules the guess", () => {
    const pkg = demoPackage([
      resource("ca.Cert"),
      resource("pki.Leaf", [field("ttl")], [], { terraformName: "demo_ca_cert" }),
    ]);
    expect(find(pkg, "demo_ca_cert")).toEqual(["pki.Leaf (resource)"]);
    expect(ask(harbour, "demo_ship_fleet").results[0].match).toBe("guess");
    expect(find(pkg, "demo_ca_cert.ttl")[0]).toBe("pki.Leaf ttl");
  });

  test("modules, enums and the fields of a type that no member uses are found", () => {
    expect(find(harbour, "port")).toEqual(["port (module)", "port.Crane (resource)"]);
    expect(find(harbour, "grade")).toEqual(["port.Crane grade", "port.Grade (type)"]);
    expect(find(harbour, "orphan")).toEqual(["port.Unused orphanField"]);
  });

  test("a method is found, and so are its arguments", () => {
    const moor = func("ship.Fleet.moor", [field("berth")], [], { kind: "method", module: "ship" });
    const pkg = demoPackage([resource("ship.Fleet", [], [], { methods: [moor] })]);
    for (const query of ["moor", "ship.Fleet.moor", "fleet berth"]) {
      expect(ask(pkg, query).results[0].owner).toMatchObject({
        name: "moor",
        methodOf: "ship.Fleet",
      });
    }
  });

  test.each(["paintClor", "piantColor", "hull piant", "colorPaint"])(
    "the slip %s is corrected, and that is said",
    (query) => {
      const answer = ask(harbour, query);
      expect(answer.results.map(label)).toEqual(PAINT);
      expect(answer.corrected).toBe(true);
    },
  );

  test("a name that the filters hide is not taken for a typo", () => {
    expect(ask(harbour, "weldCount", { filters: { settable: true } })).toMatchObject({
      results: [],
      corrected: false,
    });
  });

  test("descriptions are searched on request, and not in their links", () => {
    const described = (query) => find(harbour, query, { descriptions: true });
    expect(described("a customer managed cipher")).toEqual(["ship.Fleet sealKey"]);
    expect(described("fleet cipher")).toEqual(["ship.Fleet sealKey", "ship.Fleet (resource)"]);
    expect(described("vault")).toEqual([]);
  });

  test("what an earlier version had is found", () => {
    const searcher = searcherFor(harbour);
    const removal = {
      member: "ship.Fleet",
      memberKind: "resource",
      path: "hull.ramSpike",
      lastVersion: "0.9.0",
      removedIn: "1.0.0",
    };
    searcher.addRemovals([{ ...removal, beneath: ["hull.ramSpike.alloy"] }]);
    expect(searcher.answer({ query: "alloy", limit: 5 }).results).toMatchObject([
      { path: "hull.ramSpike.alloy", removal },
    ]);
    for (const query of ["ram_spike", "fleet hull ram", "ramSpkie"]) {
      expect(searcher.answer({ query, limit: 5 }).results[0]).toMatchObject({
        path: "hull.ramSpike",
        removal,
      });
    }
  });
});

describe("filters", () => {
  const [region, legacy, home, ofFunction] = [
    "ship.Fleet region",
    "ship.Fleet legacyRegion",
    "ship.Fleet homeRegion",
    "ship.getFleet region",
  ];
  test.each([
    [{}, [region, ofFunction, legacy, home]],
    [{ required: true }, [region]],
    [{ settable: true }, [region, ofFunction, legacy]],
    [{ deprecated: "only" }, [legacy]],
    [{ deprecated: "hide", kind: "resource" }, [region, home]],
    [{ kind: "function" }, [ofFunction]],
    [{ kind: "member" }, []],
    [{ module: "port" }, []],
  ])("%j", (filters, expected) => expect(find(harbour, "region", { filters })).toEqual(expected));
});

describe("sides and unions", () => {
  test("a path on both sides is one input, even where the sides have types of their own", () => {
    const pkg = demoPackage(
      [resource("a.Box", [field("lid", named("a.Lid"))], [field("lid", named("a.LidResponse"))])],
      [
        objectType("a.Lid", [field("size")], { output: undefined }),
        objectType("a.LidResponse", [field("size"), field("sizeUsed")], { input: undefined }),
      ],
    );
    const found = ask(pkg, "size").results.map(({ path, found }) => [
      path,
      found.side,
      found.outputOnly,
    ]);
    expect(found).toEqual([
      ["lid.size", "input", false],
      ["lid.sizeUsed", "output", true],
    ]);
  });

  test("a field that only some options of a union require is not required", () => {
    const pkg = demoPackage(
      [resource("a.Box", [field("lid", oneOf(named("a.Round"), named("a.Square")))])],
      [
        objectType("a.Round", [field("size", "string", { required: true })]),
        objectType("a.Square", [field("size", "number")]),
      ],
    );
    const [only, ...others] = ask(pkg, "size").results;
    expect(others).toEqual([]);
    expect(only.found.field).toEqual({ name: "size", type: oneOf("string", "number") });
    expect(find(pkg, "size", { filters: { required: true } })).toEqual([]);
  });
});

describe("hard input", () => {
  /** 2^40 paths, in which `left` and `right` both lead to the next level. */
  const doubling = (first) =>
    demoPackage(
      [resource("a.Tree", first)],
      Array.from({ length: 40 }, (_, at) =>
        objectType(
          `a.L${at}`,
          at < 39
            ? ["left", "right"].map((name) => field(name, named(`a.L${at + 1}`)))
            : [field("fruit")],
        ),
      ),
    );

  test("a graph with a trillion paths to one field gives its first results", () => {
    const answer = ask(doubling([field("trunk", named("a.L0"))]), "fruit", { limit: 5 });
    expect(answer).toMatchObject({ more: true, gaveUp: false });
    expect(answer.results).toHaveLength(5);
  });

  test("a search that cannot follow every path ends, and says so", () => {
    // Each term is above `fruit` on some path, but no path has both.
    const pkg = doubling([field("east", named("a.L0")), field("west", named("a.L0"))]);
    expect(ask(pkg, "east.west.fruit")).toMatchObject({ results: [], gaveUp: true });
  });

  test.each(["", "   ", "...", "[0]", "$_-", "*?\\("])(
    "%j has no terms and no results",
    (query) => {
      expect(ask(harbour, query)).toMatchObject({ terms: [], results: [] });
    },
  );

  test("of a very long query the end is used, and that is said", () => {
    const answer = ask(harbour, `${"hull ".repeat(100_000)}paint`);
    expect(answer.shortened).toBe(true);
    expect(answer.results.map(label)).toEqual(PAINT);
  });

  test("names are only text", () => {
    const names = ["__proto__", "constructor", "a.b", "größe", "名前"];
    const pkg = demoPackage([
      resource(
        "a.Box",
        names.map((name) => field(name)),
      ),
    ]);
    for (const name of names) expect(ask(pkg, name).results[0].found.names).toEqual([name]);
  });

  test("any query gets an answer", () => {
    const searcher = searcherFor(harbour, { descriptions: true });
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom("hull", "Fleet", ".", ":", "[", " ", "demo_", "urn:pulumi:"),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const { results } = searcher.answer({
          query: pieces.join(""),
          limit: 3,
          descriptions: true,
        });
        expect(results.length).toBeLessThanOrEqual(3);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
