import { joinDescriptions } from "../../format/descriptions";
import type { StoredGlossary } from "../../format/glossary";
import { joinGraph } from "../../format/graph/graph";
import type { Manifest, MemberEntry, ModuleEntry, ModuleFile } from "../../format/manifest";
import type { PutObject, VersionEntry } from "../../format/siteIndex";
import { idOfToken, qualify } from "../../model/ids";
import type { Package, PackageFrame, PackageInfo } from "../../model/package";
import { groupBy } from "../../model/plainData";
import { byId, compareText } from "../../model/words/text";
import { quirksOf } from "../../read/quirks";
import { learnGlossary } from "./learnGlossary";
import { writePart, type PartSummary, type WrittenMember } from "./writePart";

/** Only within one module depth: an alias per API version would swamp the manifest. */
function formerIds(member: WrittenMember, currentIds: ReadonlySet<string>): string[] | undefined {
  const depth = member.id.split(".").length;
  const ids = new Set(member.aliases?.map(idOfToken));
  const former = [...ids].filter((id) => !currentIds.has(id) && id.split(".").length <= depth);
  return former.length > 0 ? former : undefined;
}

const membersOf = (parts: readonly PartSummary[]): WrittenMember[] =>
  parts.flatMap((part) => part.members).sort(byId);

function writeModules(
  parts: readonly PartSummary[],
  glossary: StoredGlossary,
  put: PutObject,
): ModuleEntry[] {
  const members = membersOf(parts);
  const products = new Map(glossary.products?.map(([module, name]) => [module, name]));
  const memberIds = new Set(members.map(({ id }) => id));
  const membersIn = groupBy(members, ({ module }) => module);
  const typesIn = groupBy(parts.flatMap((part) => part.types).sort(byId), ({ module }) => module);

  const toEntry = (member: WrittenMember): MemberEntry => ({
    name: member.name,
    kind: member.kind === "function" ? "function" : undefined,
    id: member.id === qualify(member.module, member.name) ? undefined : member.id,
    file: member.file,
    deprecated: member.isDeprecated || undefined,
    formerIds: formerIds(member, memberIds),
  });
  return [...new Set([...membersIn.keys(), ...typesIn.keys()])].sort(compareText).map((name) => {
    const [own, types] = [membersIn.get(name) ?? [], typesIn.get(name) ?? []];
    const file: ModuleFile = {
      members: own.map(({ id, summary, guide }) => ({ id, summary, guide })),
      types: types.map(({ id, name, kind, usedBy, file }) => ({ id, name, kind, usedBy, file })),
    };
    return {
      name,
      product: products.get(name),
      file: put(file),
      members: own.map(toEntry),
      typeCount: types.length,
    };
  });
}

function countsOf(modules: readonly ModuleEntry[]): VersionEntry["counts"] {
  const members = modules.flatMap((module) => module.members);
  const functions = members.filter(({ kind }) => kind === "function").length;
  return {
    modules: modules.filter((module) => module.name !== "" && module.members.length > 0).length,
    resources: members.length - functions,
    functions,
    types: modules.reduce((sum, { typeCount }) => sum + typeCount, 0),
  };
}

export function frameOf(
  info: PackageInfo,
  parts: readonly Partial<Pick<Package, "handWritten" | "warnings">>[],
): PackageFrame {
  return {
    ...info,
    handWritten: parts.flatMap((part) => part.handWritten ?? []).sort(compareText),
    warnings: parts.flatMap((part) => part.warnings ?? []),
  };
}

/** Stores the files that speak of a whole version. */
export function linkParts(
  frame: PackageFrame,
  parts: readonly PartSummary[],
  put: PutObject,
): VersionEntry {
  const { handWritten, warnings, ...info } = frame;
  const glossary = learnGlossary(membersOf(parts), quirksOf(info.name).words ?? {});
  const modules = writeModules(parts, glossary, put);
  const ordered = parts.toSorted((a, b) => compareText(a.order, b.order));
  const { outline, details } = joinGraph(
    ordered.map(({ graph }) => graph),
    frame,
  );
  return {
    version: info.version,
    counts: countsOf(modules),
    manifest: put({ info, modules, handWritten, warnings } satisfies Manifest),
    shape: put(details),
    search: put({ ...outline, glossary }),
    descriptionSearch: put(joinDescriptions(ordered.map(({ descriptions }) => descriptions))),
  };
}

/** Stores every file of a package at hand. Free of Node, since the app runs it on a dropped schema. */
export function writeVersion(pkg: Package, put: PutObject): VersionEntry {
  const { members, types, ...frame } = pkg;
  return linkParts(frame, [writePart(pkg, pkg.name, put)], put);
}
