import { cacheKey } from "../../src/acquire/cache/entries";
import type { Member } from "../../src/model/member";
import { typeTable } from "../../src/model/types";
import { pairFields } from "../../src/read/rules/apply/pairFields";
import { TableWriter } from "../../src/read/rules/table/TableWriter";
import { walkAttributes } from "../../src/read/rules/table/tableFile";
import type { TerraformMember } from "../../src/read/rules/terraform/declared";
import { digestCode } from "../digestCode";
import { askProvider, releasedProvider } from "./asking/askProvider";
import type { Checkout } from "./Checkout";
import { matchMembers } from "./matchMembers";
import { addFingerprints, type Published, readPublished } from "./published";
import type { ChosenReleasesRecipe } from "./recipe";
import { readRelease } from "./revisions";
import { kept } from "./workFolder";

const MEMBERS_BETWEEN_REPORTS = 100;

async function ask(
  version: string,
  { provider, asking = {} }: ChosenReleasesRecipe,
): Promise<TerraformMember[]> {
  const askerDigest = await digestCode("scripts/rules/asking/askMember.ts");
  return kept(cacheKey("asked", askerDigest, provider, version, asking), () =>
    askProvider(releasedProvider(provider, version, asking), asking, {
      onProgress(done, all) {
        if (done % MEMBERS_BETWEEN_REPORTS === 0)
          console.log(`  v${version}: ${done} of ${all} asked`);
      },
    }),
  );
}

/** The bridge often leaves a field out and seldom adds one, so what only the package has weighs more. */
const PACKAGE_ONLY = 10;

interface Pairing {
  pkg: Published;
  matched: Map<Member, TerraformMember>;
  /** Counts the members and fields that only one side has. Some are the bridge's doing, so it is never 0. */
  misfits: number;
}

function pair(pkg: Published, declared: TerraformMember[], recipe: ChosenReleasesRecipe): Pairing {
  const matched = matchMembers(pkg.members, declared, recipe.members);
  const types = typeTable(pkg.types);
  let misfits =
    PACKAGE_ONLY * (pkg.members.length - matched.size) +
    declared.length -
    new Set(matched.values()).size;
  for (const [member, { attributes }] of matched) {
    const pairs = pairFields(member, attributes, types, recipe.renames);
    const paired = pairs.filter(({ attribute }) => attribute).length;
    const undeclared = pairs.filter(({ attribute, isBeyond }) => !attribute && !isBeyond);
    misfits += [...walkAttributes(attributes)].length - paired + PACKAGE_ONLY * undeclared.length;
  }
  return { pkg, matched, misfits };
}

/** Asks or reads each release that the recipe names, and pairs it with the versions that it fits. */
export async function tableOfChosenReleases(
  name: string,
  recipe: ChosenReleasesRecipe,
  provider: () => Checkout,
): Promise<string> {
  const { releases, asking, members: given, ...header } = recipe;
  const writer = new TableWriter();
  const lenders: Published[] = [];
  for (const release of releases) {
    const isAsked = "ask" in release;
    const providerVersion = isAsked ? release.ask : release.read;
    const declared = await (isAsked
      ? ask(providerVersion, recipe)
      : readRelease(provider(), providerVersion));
    const pairings = (await readPublished(name, release.pulumi)).map((pkg) =>
      pair(pkg, declared, recipe),
    );
    const fewest = Math.min(...pairings.map(({ misfits }) => misfits));
    const best = pairings.filter(({ misfits }) => misfits === fewest);
    const versions = release.standsFor ? [release.standsFor] : best.map(({ pkg }) => pkg.version);
    const scores = pairings.map(({ pkg, misfits }) => `${misfits} in ${pkg.version}`).join(", ");
    console.log(`v${providerVersion} is ${name} ${versions.join(", ")}. Misfits: ${scores}.`);

    writer.addRevision({ providerVersion, versions, ...(isAsked && { isAsked }) }, declared);
    for (const { pkg, matched } of best.slice(-1)) {
      for (const [{ token }, own] of matched) writer.moveToken(own.kind, own.name, token);
      lenders.push(pkg);
      const unmatched = pkg.members
        .filter((member) => !matched.has(member) && given?.[member.id] !== null)
        .map(({ id }) => id);
      if (unmatched.length > 0) console.warn(`  Nothing fits ${unmatched.join(", ")}.`);
    }
  }
  lenders.forEach((pkg, revision) => addFingerprints(writer, header, revision, pkg));
  return writer.text(header);
}
