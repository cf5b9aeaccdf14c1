import { resolvePath } from "../../languages/spellings";
import { rootNodes } from "../../model/fieldTree";
import { itemAddress } from "../../model/ids";
import { BASE_LANGUAGE } from "../../model/language";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { typeTable } from "../../model/types";
import { sightingsIn, usesReader } from "../../read/examples/readExamples";
import type { Given } from "../../read/examples/tallyUsage";
import { isSecretInput } from "../../snippets/values/fieldKinds";
import { BARE_BLOCK, isBareBlock } from "../../snippets/values/resolvePaths";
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

/** What an example's fullest call of a member sets, to start a program from. A secret or computed value is left out. */
export async function exampleFields(
  code: string,
  member: Member,
  pkg: Package,
): Promise<ExampleFields> {
  const usesIn = await usesReader(pkg);
  const [sighting] = sightingsIn(pkg)(usesIn(code))
    .filter((one) => one.member === member.id)
    .sort((a, b) => b.inputs.length - a.inputs.length);
  const [roots, types] = [rootNodes(member, "input"), typeTable(pkg.types)];
  const inputs = (sighting?.inputs ?? []).flatMap(({ path: plain, items, isMain, given }) => {
    const indexed = plain.split(".").map((name, at) => itemAddress(name, items?.[at] ?? 0));
    const { node, address: path } = resolvePath(roots, indexed.join("."), types);
    return node && path && !node.outputOnly && (items ?? isMain) ? { node, path, given } : [];
  });
  const leaves = inputs.filter(
    (input) => !inputs.some(({ path }) => path.startsWith(`${input.path}.`)),
  );
  return {
    paths: leaves.map(({ path }) => path),
    values: leaves
      .filter(({ node }) => !isSecretInput(node, { member, types, knows: pkg.knows }))
      .flatMap(({ node, path, given }) => {
        const isBare = given.length === 0 && isBareBlock(node, BARE_BLOCK, types);
        return (isBare ? [BARE_BLOCK] : given.flatMap(textOf)).map((text) => ({ path, text }));
      }),
  };
}
