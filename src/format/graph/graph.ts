import { resourceOfMethod } from "../../model/member";
import type { Package, PackageFrame, PackageInfo } from "../../model/package";
import { groupBy } from "../../model/plainData";
import { byId } from "../../model/words/text";
import type { NamedType } from "../../model/types";
import type { StoredGlossary } from "../glossary";
import {
  readColumns,
  writeDetails,
  writeOutline,
  type DetailColumns,
  type OutlineColumns,
} from "./columns";
import { isMember, layOut, type Holder } from "./holders";
import { holderUnpacker, packHolder, type PackedHolder } from "./pack";

// The one stored form of a type graph: a version without its docs, in two files. Search loads the
// outline; comparing loads the details too.

/** What `VersionEntry.search` names. */
export interface GraphOutline extends OutlineColumns {
  info: PackageInfo;
  glossary?: StoredGlossary;
}

/** What `VersionEntry.shape` names. */
export interface GraphDetails extends DetailColumns, Pick<Package, "handWritten" | "warnings"> {}

export interface Graph {
  outline: GraphOutline;
  details: GraphDetails;
}

/** The graph of some of a version's holders. */
export interface GraphPart {
  outline: OutlineColumns;
  details: DetailColumns;
}

function writePart(packed: readonly PackedHolder[]): GraphPart {
  return { outline: writeOutline(packed), details: writeDetails(packed) };
}

export function encodeHolders(holders: readonly Holder[], packageName: string): GraphPart {
  return writePart(holders.map((holder) => packHolder(holder, packageName)));
}

/** Puts parts end to end. No field is made on the way, so it costs a fraction of encoding. */
export function joinGraph(parts: readonly GraphPart[], frame: PackageFrame): Graph {
  const { handWritten, warnings, ...info } = frame;
  const { outline, details } = writePart(
    parts.flatMap((part) => readColumns(part.outline, part.details)),
  );
  return { outline: { info, ...outline }, details: { handWritten, warnings, ...details } };
}

export function encodeGraph({ members, types, ...frame }: Package): Graph {
  return joinGraph([encodeHolders(layOut({ members, types }), frame.name)], frame);
}

/** In the stored order. Without the details, fields have only the outline of each fact. */
export function decodeHolders(outline: GraphOutline, details?: GraphDetails): Holder[] {
  return readColumns(outline, details).map(holderUnpacker(outline.info.name).holder);
}

/**
 * The package again, with a digest for each text and one for all of a member's examples. `isLazy`
 * suits a reader of few members, since it unpacks fields only when they are asked for.
 */
export function decodeGraph({ outline, details }: Graph, isLazy = false): Package {
  const { holder, lazyOwner } = holderUnpacker(outline.info.name);
  const owners = readColumns(outline, details)
    .map(isLazy ? lazyOwner : (packed) => holder(packed).owner)
    .sort(byId);
  const callables = owners.filter(isMember);
  const members = callables.filter(({ kind }) => kind !== "method");
  const methods = groupBy(
    callables.filter(({ kind }) => kind === "method"),
    resourceOfMethod,
  );
  for (const member of members) {
    if (member.kind === "resource" && methods.has(member.id))
      member.methods = methods.get(member.id);
  }
  const types = owners.filter((owner): owner is NamedType => !isMember(owner));
  const { handWritten, warnings } = details;
  return { ...outline.info, members, types, handWritten, warnings };
}
