import { cacheKey } from "../../src/acquire/cache/entries";
import { openSource } from "../../src/acquire/openSource";
import { parseSource, type PinnedSource, pinSource } from "../../src/acquire/source";
import { joinBodies } from "../../src/indexer/StoredPart";
import type { PackageBody } from "../../src/model/package";
import { typeTable } from "../../src/model/types";
import { READERS } from "../../src/read/readers";
import { fingerprintOf, NO_FINGERPRINT } from "../../src/read/rules/apply/fingerprint";
import { pairFields } from "../../src/read/rules/apply/pairFields";
import { terraformKindOf } from "../../src/read/rules/supplement";
import { RulesTable } from "../../src/read/rules/table/RulesTable";
import type { TableWriter } from "../../src/read/rules/table/TableWriter";
import { walkAttributes } from "../../src/read/rules/table/tableFile";
import { digestCode } from "../digestCode";
import type { Header } from "./recipe";
import { kept } from "./workFolder";

/** A version of a Pulumi package as its SDK declares it, without any table's rules. */
export interface Published extends Pick<PackageBody, "members" | "types"> {
  version: string;
}

async function read(source: PinnedSource, readerDigest: string): Promise<Published> {
  const { load, ...located } = await openSource(source);
  return kept(cacheKey("published", readerDigest, located.key), async () => {
    const { content, keep } = await load();
    const reader = await READERS[located.origin].load();
    const { info, frame, parts } = await reader.open({ ...located, content });
    keep();
    const readPart = reader.partReader(frame);
    const { members, types } = joinBodies(parts.map((part) => readPart(part.source)));
    const bridged = members
      .filter(({ role, kind }) => !role && kind !== "method")
      .map(({ examples, description, importDocs, ...member }) => member);
    return { version: info.version, members: bridged, types };
  });
}

/** Each version in a range, oldest first. */
export async function readPublished(name: string, range: string): Promise<Published[]> {
  const readerDigest = await digestCode("src/read/npm/readSdk.ts");
  const all: Published[] = [];
  for (const source of await pinSource(parseSource(`@pulumi/${name}@${range}`))) {
    all.push(await read(source, readerDigest));
  }
  return all;
}

/** Other versions borrow a revision's rules for the fields that are as `pkg` has them. */
export function addFingerprints(
  writer: TableWriter,
  header: Header,
  revision: number,
  pkg: Published,
): void {
  const table = new RulesTable(writer.text(header));
  const types = typeTable(pkg.types);
  const release = { revision, origin: { provider: header.provider } };
  // Where a member has a former token too, the current one comes last and wins.
  const isCurrent = ({ deprecated }: Published["members"][number]): number =>
    Number(deprecated === undefined);
  for (const member of pkg.members.toSorted((a, b) => isCurrent(a) - isCurrent(b))) {
    const kind = terraformKindOf(member);
    const rules = table.rulesOf(kind, member.token, pkg.version, release);
    if (!rules?.attributes || !rules.terraformName) continue;
    const pairs = pairFields(member, rules.attributes, types, header.renames);
    const fields = new Map(pairs.map(({ attribute, field }) => [attribute, field]));
    const fingerprints = [...walkAttributes(rules.attributes)].map(([attribute]) => {
      const field = fields.get(attribute);
      return field ? fingerprintOf(field, types) : NO_FINGERPRINT;
    });
    writer.setFingerprints(kind, rules.terraformName, fingerprints.join(""), revision);
  }
}
