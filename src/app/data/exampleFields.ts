import { nearestNode, rootNodes } from "../../model/fieldTree";
import { BASE_LANGUAGE } from "../../model/language";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { typeTable } from "../../model/types";
import { sightingsIn, usesReader } from "../../read/examples/readExamples";
import type { Given } from "../../read/examples/tallyUsage";
import { isSecretInput } from "../../snippets/values/fieldKinds";
import { referenceText } from "../../snippets/values/value";

export interface ExampleFields {
  paths: string[];
  /** As `PATH=VALUE` takes them. */
  values: { path: string; text: string }[];
}

function textOf({ key, reference, shown }: Given): string[] {
  const literal = shown && !shown.isTemplate ? String(shown.value) : undefined;
  const text = reference ? referenceText(reference, BASE_LANGUAGE) : literal;
  if (text === undefined) return [];
  return [key === undefined ? text : `${key}=${text}`];
}

/**
 * What an example's fullest call of a member sets, to start a program from. A path names one item
 * of a list of blocks, so that is the fullest too. A secret or computed value is left out.
 */
export async function exampleFields(
  code: string,
  member: Member,
  pkg: Package,
): Promise<ExampleFields> {
  const usesIn = await usesReader(pkg);
  const [sighting] = sightingsIn(pkg)(usesIn(code))
    .filter((one) => one.member === member.id)
    .sort((a, b) => b.inputs.length - a.inputs.length);
  const inputs = sighting?.inputs.filter(({ isMain }) => isMain) ?? [];
  const [roots, types] = [rootNodes(member, "input"), typeTable(pkg.types)];
  const leaves = inputs.flatMap((input) => {
    const node = nearestNode(roots, input.path, types);
    const isLeaf = !inputs.some(({ path }) => path.startsWith(`${input.path}.`));
    return node && isLeaf && !node.outputOnly ? { ...input, node } : [];
  });
  return {
    paths: leaves.map(({ path }) => path),
    values: leaves
      .filter(({ node }) => !isSecretInput(node, { member, types, knows: pkg.knows }))
      .flatMap(({ path, given }) => given.flatMap(textOf).map((text) => ({ path, text }))),
  };
}
