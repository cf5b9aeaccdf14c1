import { parseTerraformNames } from "../../src/read/rules/bridgeMetadata";
import { RulesTable } from "../../src/read/rules/table/RulesTable";
import { TableWriter } from "../../src/read/rules/table/TableWriter";
import { readUpgradeGuide } from "../../src/read/rules/table/upgradeGuide";
import type { TerraformMember } from "../../src/read/rules/terraform/declared";
import type { Checkout } from "./Checkout";
import { addFingerprints, readPublished } from "./published";
import type { EveryReleaseRecipe } from "./recipe";
import { listRevisions, type Revision, RevisionReader } from "./revisions";
import { tokenSpansOf } from "./tokenSpans";

function addTokens(
  writer: TableWriter,
  pulumi: Checkout,
  path: string,
  { releases }: Revision,
): void {
  const ids = releases.flatMap(({ commit }) => [...pulumi.list(commit, path).values()]);
  for (const text of pulumi.read([...new Set(ids)]).values()) {
    const names = parseTerraformNames(text, path);
    for (const kind of ["resource", "function"] as const) {
      for (const [token, own] of names[kind]) {
        // The bridge keeps a renamed member's old token under a name with this ending.
        if (!writer.addToken(kind, own, token)) {
          writer.addToken(kind, own.replace(/_legacy$/, ""), token);
        }
      }
    }
  }
}

/** The first and last members of each of the provider's majors. */
type Majors = Map<number, { first: TerraformMember[]; last: TerraformMember[] }>;

/** Guides are corrected after their release, and written before it, so the newest are read. */
function addGuides(
  writer: TableWriter,
  provider: Checkout,
  guides: EveryReleaseRecipe["guides"],
  majors: Majors,
): void {
  for (let major = guides.since; ; major++) {
    const fill = (template: string): string => template.replace("{major}", String(major));
    const markdown = provider.readFile("HEAD", fill(guides.file));
    if (markdown === undefined) return;
    const members = [...(majors.get(major - 1)?.last ?? []), ...(majors.get(major)?.first ?? [])];
    for (const { kind, name: member, anchor, paths } of readUpgradeGuide(markdown, members)) {
      const url = `${fill(guides.url)}#${anchor}`;
      writer.addNote(kind, member, { major: major + guides.pulumiMajorIsAheadBy, url, paths });
    }
  }
}

/** Reads the provider's source as each tag of the Pulumi repository builds it. */
export async function tableOfEveryRelease(
  name: string,
  { bridgeMetadata, guides, ...header }: EveryReleaseRecipe,
  provider: Checkout,
  pulumi: Checkout,
): Promise<string> {
  const revisions = listRevisions(provider, pulumi);
  const newest = revisions.at(-1)?.releases.at(-1);
  if (!newest) throw new Error("No tag of the Pulumi package names a tag of the provider.");
  const [writer, reader] = [new TableWriter(), await RevisionReader.of(provider)];
  const majors: Majors = new Map();
  for (const revision of revisions) {
    const { providerVersion } = revision;
    const versions = revision.releases.map(({ version }) => version);
    const { members, warnings } = await reader.read(revision);
    console.log(`${versions.join(", ")}: ${members.length} members of v${providerVersion}`);
    for (const { where, message } of warnings) console.warn(`  ${where}: ${message}`);
    writer.addRevision({ providerVersion, versions }, members);
    addTokens(writer, pulumi, bridgeMetadata, revision);
    const major = parseInt(providerVersion);
    majors.set(major, { first: majors.get(major)?.first ?? members, last: members });
  }
  addGuides(writer, provider, guides, majors);
  for (const pkg of await readPublished(name, newest.version)) {
    addFingerprints(writer, header, revisions.length - 1, pkg);
  }
  header.hasEveryRelease = true;
  header.tokenSpans = tokenSpansOf(new RulesTable(writer.text(header)), pulumi);
  return writer.text(header);
}
