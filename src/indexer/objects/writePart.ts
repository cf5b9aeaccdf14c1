import type { StoredDescriptions } from "../../format/descriptions";
import { encodeHolders, type GraphPart } from "../../format/graph/graph";
import { layOut, storageKey } from "../../format/graph/holders";
import type { GuideFile, MemberFile, TypeEntry, TypeFile } from "../../format/manifest";
import type { ObjectId, PutObject } from "../../format/siteIndex";
import { type Heading, headingOf } from "../../model/member";
import type { PackageBody } from "../../model/package";
import { memberSummary } from "../../model/prose";
import { reachableTypes, typeRefsOf } from "../../model/typeGraph";
import { type NamedType, typeTable } from "../../model/types";
import { encodeDescriptions } from "../../search/index/descriptionWords";
import { type Clues, cluesOf } from "./learnGlossary";

export interface WrittenMember extends Heading {
  isDeprecated: boolean;
  summary: string;
  clues: Clues;
  file: ObjectId;
  guide: ObjectId | undefined;
}

/** What linking needs of some members and their types, once their own files are stored. */
export interface PartSummary extends Pick<PackageBody, "handWritten" | "warnings"> {
  members: WrittenMember[];
  types: (TypeEntry & Pick<NamedType, "module">)[];
  /** Its place among the parts of the graph. */
  order: string;
  graph: GraphPart;
  descriptions: StoredDescriptions;
}

/** Stores a file for each member, and for each type that no member reaches. */
export function writePart(
  body: PackageBody,
  packageName: string,
  put: PutObject,
  knownWords?: Map<string, string>,
): PartSummary {
  const table = typeTable(body.types);
  const usedBy = new Map(body.types.map((type) => [type, [] as string[]]));

  const members = body.members.map(({ examples, importDocs, ...member }): WrittenMember => {
    const types = reachableTypes(typeRefsOf(member), table);
    for (const type of types) usedBy.get(type)?.push(member.id);
    const guide = { examples: examples?.length ?? 0, hasImport: importDocs !== undefined };
    return {
      ...headingOf(member),
      isDeprecated: member.deprecated !== undefined,
      summary: memberSummary(member.name, member.description?.text ?? ""),
      clues: cluesOf({ description: member.description, examples }),
      file: put({ member, types, guide } satisfies MemberFile),
      guide: (examples ?? importDocs) && put({ examples, importDocs } satisfies GuideFile),
    };
  });
  const ownFile = (id: string): ObjectId =>
    put({ types: reachableTypes([{ kind: "named", id }], table) } satisfies TypeFile);
  const types = [...usedBy].map(([{ id, module, name, kind }, users]) => ({
    ...{ id, module, name, kind, usedBy: users },
    file: users.length > 0 ? undefined : ownFile(id),
  }));

  const holders = layOut(body);
  return {
    members,
    types,
    handWritten: body.handWritten,
    warnings: body.warnings,
    order: holders[0] ? storageKey(holders[0].owner) : "",
    graph: encodeHolders(holders, packageName),
    descriptions: encodeDescriptions(holders, knownWords),
  };
}
