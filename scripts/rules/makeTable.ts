// Makes a package's table of rules in schema-data/, as schema-data/PACKAGE-rules.json directs:
//   npm run rules -- PACKAGE PROVIDER-CHECKOUT PULUMI-CHECKOUT
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PACKAGE_ROOT } from "../../src/acquire/packageRoot";
import { typeTable } from "../../src/model/types";
import { fingerprintOf, NO_FINGERPRINT } from "../../src/read/rules/apply/fingerprint";
import { pairFields } from "../../src/read/rules/apply/pairFields";
import { parseTerraformNames } from "../../src/read/rules/bridgeMetadata";
import { terraformKindOf } from "../../src/read/rules/supplement";
import { RulesTable } from "../../src/read/rules/table/RulesTable";
import { TableWriter } from "../../src/read/rules/table/TableWriter";
import { tablePath } from "../../src/read/rules/table/shippedFiles";
import { type TableHeader, walkAttributes } from "../../src/read/rules/table/tableFile";
import { readUpgradeGuide } from "../../src/read/rules/table/upgradeGuide";
import type { TerraformMember } from "../../src/read/rules/terraform/declared";
import { Service } from "../../src/service/Service";
import { digestCode } from "../digestCode";
import { Checkout } from "./Checkout";
import { listRevisions, type Revision, RevisionReader } from "./revisions";
import { tokenSpansOf } from "./tokenSpans";

interface Recipe extends Omit<TableHeader, "revisions"> {
  /** In the Pulumi repository. */
  bridgeMetadata: string;
  /** `{major}` is the provider's. */
  guides: { file: string; url: string; since: number; pulumiMajorIsAheadBy: number };
}

const [name, providerFolder, pulumiFolder] = process.argv.slice(2);
if (!name || !providerFolder || !pulumiFolder) {
  console.error("Usage: npm run rules -- PACKAGE PROVIDER-CHECKOUT PULUMI-CHECKOUT");
  process.exit(2);
}
const { bridgeMetadata, guides, ...header } = JSON.parse(
  readFileSync(`${PACKAGE_ROOT}/schema-data/${name}-rules.json`, "utf8"),
) as Recipe;
const [provider, pulumi] = [new Checkout(providerFolder), new Checkout(pulumiFolder)];
const writer = new TableWriter();

function addTokens({ releases }: Revision): void {
  const ids = releases.flatMap(({ commit }) => [...pulumi.list(commit, bridgeMetadata).values()]);
  for (const text of pulumi.read([...new Set(ids)]).values()) {
    const names = parseTerraformNames(text, bridgeMetadata);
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

function addRevisions(revisions: Revision[], reader: RevisionReader): Majors {
  const majors: Majors = new Map();
  for (const revision of revisions) {
    const { providerVersion } = revision;
    const versions = revision.releases.map(({ version }) => version);
    const { members, warnings } = reader.read(revision);
    console.log(`${versions.join(", ")}: ${members.length} members of v${providerVersion}`);
    for (const { where, message } of warnings) console.warn(`  ${where}: ${message}`);
    writer.addRevision({ providerVersion, versions }, members);
    addTokens(revision);
    const major = parseInt(providerVersion);
    majors.set(major, { first: majors.get(major)?.first ?? members, last: members });
  }
  return majors;
}

/** Guides are corrected after their release, and written before it, so the newest are read. */
function addGuides(majors: Majors): void {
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

/** Later versions borrow the rules of the fields that are still as the last release has them. */
async function addFingerprints(version: string): Promise<void> {
  const table = new RulesTable(writer.text(header));
  const pkg = await (await new Service().version(`${name}@${version}`)).excerpt();
  const types = typeTable(pkg.types);
  for (const member of pkg.members) {
    const kind = terraformKindOf(member);
    const rules = table.rulesOf(kind, member.token, version, table.releaseOf(version));
    if (!rules?.attributes || !rules.terraformName) continue;
    const pairs = pairFields(member, rules.attributes, types, header.renames);
    const fields = new Map(pairs.map(({ attribute, field }) => [attribute, field]));
    const fingerprints = [...walkAttributes(rules.attributes)].map(([attribute]) => {
      const field = fields.get(attribute);
      return field ? fingerprintOf(field, types) : NO_FINGERPRINT;
    });
    writer.setFingerprints(kind, rules.terraformName, fingerprints.join(""));
  }
}

const revisions = listRevisions(provider, pulumi);
const newest = revisions.at(-1)?.releases.at(-1);
if (!newest) throw new Error(`No tag of ${pulumiFolder} names a tag of ${providerFolder}.`);
const readerDigest = await digestCode("src/read/rules/terraform/readProvider.ts");
addGuides(addRevisions(revisions, new RevisionReader(provider, readerDigest)));
await addFingerprints(newest.version);
header.hasEveryRelease = true;
header.tokenSpans = tokenSpansOf(new RulesTable(writer.text(header)), pulumi);
const bytes = gzipSync(writer.text(header), { level: 9, memLevel: 9 });
writeFileSync(tablePath(name), bytes);
console.log(`Wrote ${tablePath(name)}: ${Math.round(bytes.length / 1000)} KB`);
