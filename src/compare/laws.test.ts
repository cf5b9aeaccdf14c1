import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraryPackage } from "../../test/support/arbitraryPackage";
import { demoPackage, field, resource, throughGraph, throughJson } from "../../test/support/models";
import { decodeComparison, encodeComparison } from "../format/comparisonFile";
import { FACT_NAMES } from "../model/fieldFacts";
import { nearestNode, rootNodes } from "../model/fieldTree";
import { typeTable } from "../model/types";
import { comparePackages } from "./comparePackages";
import { inLanguage } from "./inLanguage";
import { memberDiffer } from "./pair/diffMember";
import { evidenceOf } from "./pair/evidence";
import { listChanges } from "./pair/listChanges";

const withRules = arbitraryPackage.map((pkg) => ({ ...pkg, rules: { provider: "demo" } }));

const forAllPairs = (law) =>
  fc.assert(fc.property(withRules, withRules, law), { seed: 4, numRuns: 300 });

const changesOf = (before, after) => comparePackages(before, after).changes;

test("a version has no changes against itself", () => {
  forAllPairs((pkg) => {
    expect(changesOf(pkg, structuredClone(pkg))).toEqual([]);
  });
});

test("swapping the versions swaps additions and removals", () => {
  // Each place by the name that its member has in the version that holds the field.
  const placesOf = (changes, kind) => {
    const memberOf = (change) => (kind === "added" && change.newMember) || change.member;
    const places = changes.filter((change) => change.kind === kind);
    return new Set(places.map((change) => `${memberOf(change)} ${change.side} ${change.path}`));
  };
  let seen = 0;
  forAllPairs((a, b) => {
    const added = placesOf(changesOf(a, b), "added");
    expect(placesOf(changesOf(b, a), "removed")).toEqual(added);
    seen += added.size;
  });
  expect(seen).toBeGreaterThan(1000);
});

test("every change lies at a path that its version has", () => {
  forAllPairs((a, b) => {
    for (const change of changesOf(a, b)) {
      const [pkg, id] =
        change.kind === "added" ? [b, change.newMember ?? change.member] : [a, change.member];
      const member = pkg.members.find((candidate) => candidate.id === id);
      expect(member).toBeDefined();
      if (change.side === null) continue;
      const node = nearestNode(rootNodes(member, change.side), change.path, typeTable(pkg.types));
      expect(node?.path).toBe(change.path);
    }
  });
});

test("renaming every object type changes nothing", () => {
  forAllPairs((pkg) => {
    const renamed = JSON.parse(JSON.stringify(pkg).replace(/"([mn]\.[ABC])"/g, '"z$1"'));
    expect(changesOf(pkg, renamed)).toEqual([]);
  });
});

test("skipping unchanged fields loses no change, so the list and the trees agree", () => {
  forAllPairs((a, b) => {
    // Mostly the same package, so that there is much to skip.
    const edited = { ...a, types: a.types.with(0, b.types[0]) };
    const changesWith = (extent) => {
      const diff = memberDiffer(
        typeTable(a.types),
        typeTable(edited.types),
        { ...evidenceOf(a, edited, new Map()), language: "python" },
        extent,
      );
      return a.members.flatMap((member) => listChanges(diff(member, member)));
    };
    expect(changesWith("changes")).toEqual(changesWith("all fields"));
  });
});

test("stored graphs compare exactly as their packages do", () => {
  forAllPairs((a, b) => {
    expect(changesOf(throughGraph(a), throughGraph(b))).toEqual(changesOf(a, b));
  });
});

test("a stored comparison gives back every change, apart from its holders", () => {
  forAllPairs((a, b) => {
    const comparison = comparePackages(a, b);
    const changes = comparison.changes.map(({ holders, ...change }) => change);
    expect(decodeComparison(throughJson(encodeComparison(comparison)))).toEqual({
      ...comparison,
      changes,
    });
  });
});

test("a change of any one fact alone is noticed", () => {
  const facts = {
    required: true,
    requiredIn: { python: true },
    plain: true,
    secret: true,
    deprecated: "",
    replaces: "provider",
    constant: "p",
    default: 0,
    environment: ["A"],
    facts: { beta: true },
    rules: { max: 1 },
  };
  expect(Object.keys(facts)).toEqual(FACT_NAMES);
  const marked = field("marked", "string", { replaces: "provider" });
  const having = (rest) =>
    throughGraph(
      demoPackage([resource("a.R", [field("x", "string", { rules: {}, ...rest }), marked])], [], {
        rules: { provider: "demo" },
      }),
    );
  for (const [name, value] of Object.entries(facts)) {
    expect(changesOf(having({}), having({ [name]: value })), name).toMatchObject([{ path: "x" }]);
  }
});

test("a stored comparison serves each language", () => {
  forAllPairs((a, b) => {
    const stored = decodeComparison(throughJson(encodeComparison(comparePackages(a, b))));
    const withoutHolders = ({ changes }) =>
      throughJson(changes).map(({ holders, ...change }) => change);
    expect(withoutHolders(inLanguage(stored, "python"))).toEqual(
      withoutHolders(comparePackages(a, b, "python")),
    );
    expect(inLanguage(stored, "typescript").changes.map(({ kind }) => kind)).not.toContain(
      "class-renamed",
    );
  });
});
