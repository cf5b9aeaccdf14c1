import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { rootNodes, walkNodes } from "../../src/model/fieldTree";
import { typeTable } from "../../src/model/types";
import { corpusPath, describeWithCorpus } from "../support/corpus";
import { realPackage } from "../support/real";
import { searcherFor } from "../support/searcherFor";

const sample = (list, count) => list.filter((_, at) => at % Math.ceil(list.length / count) === 0);

/** Pastes the tokens of some members, and the paths of some of their inputs. */
function missesIn(pkg, members = sample(pkg.members, 25)) {
  const searcher = searcherFor(pkg);
  const types = typeTable(pkg.types);
  return members.flatMap((member) => {
    const paths = [...walkNodes(rootNodes(member, "input"), types, 3)].map((node) => node.path);
    const cases = [
      [member.token, ""],
      ...sample(paths, 5).map((path) => [`${member.id}.${path}`, path]),
    ];
    return cases.filter(([query, path]) => {
      const { results, gaveUp } = searcher.answer({ query, limit: path ? 5 : 1 });
      return gaveUp || !results.some((each) => each.owner.id === member.id && each.path === path);
    });
  });
}

describeWithCorpus("tokens and paths are found", () => {
  const files = readdirSync(corpusPath("schemas"), { recursive: true }).filter((name) =>
    /\.(json|ya?ml)(\.gz)?$/.test(name),
  );
  test.each(files)("in %s", async (name) => {
    expect(missesIn(await realPackage(corpusPath("schemas", name)))).toEqual([]);
  });
});

test.each([
  ["kubernetes@4.34.2", "apps.v1.Deployment"],
  ["aws@7.48.0", "wafv2.WebAcl"],
  ["azure-native@3.28.0", "datafactory.Pipeline"],
])("tokens and paths are found in %s, even those of %s", async (spec, worst) => {
  const pkg = await realPackage(spec);
  const members = [pkg.members.find(({ id }) => id === worst), ...sample(pkg.members, 25)];
  expect(missesIn(pkg, members)).toEqual([]);
});
