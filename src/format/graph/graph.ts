import { resourceOfMethod } from "../../model/member";
import type { Package, PackageFrame, PackageInfo } from "../../model/package";
import { groupBy } from "../../model/plainData";
import type { NamedType } from "../../model/types";
import { byId } from "../../model/words/text";
import type { StoredGlossary } from "../glossary";
import {
  type DetailColumns,
  type OutlineColumns,
  readColumns,
  writeDetails,
  writeOutline,
} from "./columns";
import { type Holder, isMember, layOut } from "./holders";
import { holderUnpacker, type PackedHolder, packHolder, type Unpacker } from "./pack";

// The one stored form of a type graph: a version without its docs, in two files. Search loads the
// outline; comparing loads the details too.

/** The file that `VersionEntry.search` names. */
export interface GraphOutline extends OutlineColumns {
  info: PackageInfo;
  glossary?: StoredGlossary;
}

/** The file that `VersionEntry.shape` names. */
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
  return readColumns(outline, details).map(holderUnpacker(outline.info.name));
}

/** The package again, with a digest for each text and one for all of a member's examples. */
export function decodeGraph({ outline, details }: Graph): Package {
  const { handWritten, warnings } = details;
  const { members, types } = decodePart({ outline, details }, holderUnpacker(outline.info.name));
  return { ...outline.info, members, types, handWritten, warnings };
}

export function decodePart(
  { outline, details }: GraphPart,
  holder: Unpacker,
): Pick<Package, "members" | "types"> {
  const owners = readColumns(outline, details)
    .map((packed) => holder(packed).owner)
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
  return { members, types };
}
