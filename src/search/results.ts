import { tokenOfId } from "../model/ids";
import type { MemberKind } from "../model/member";
import type { Dating } from "../model/rules/lifetimes";
import type { Replacement } from "../model/rules/nodeFacts";
import type { Trigger } from "../model/rules/replacementWords";
import type { Field, NamedType, Side } from "../model/types";
import type { Forcing } from "../preview/explanation";
import type { Step } from "../preview/mention";
import type { LinkedHolder } from "./index/linkedGraph";
import type { OwnMatch } from "./match/matchName";
import type { Filterable } from "./query/filters";

/** The member, type or module that a result is, or that it belongs to. */
export interface Owner {
  kind: Filterable["kind"];
  id: string;
  module: string;
  name: string;
  /** For a type or a removed member, the short form that its module and name give; for a module, `gcp:storage`. */
  token: string;
  deprecated?: true;
  terraformName?: string;
  /** A method counts as a function; this is the id of its resource. */
  methodOf?: string;
}

export interface FoundField {
  /** The schema's names from the top down. A name may itself hold a dot. */
  names: string[];
  /** A path that is on both sides is given once, as an input. */
  side: Side;
  /** Without its docs: a deprecation's message is empty. */
  field: Field;
  /** The named types in the field's type, without their fields or values. */
  types: NamedType[];
  outputOnly: boolean;
  /** Absent where the field cannot be set on a resource. */
  replacement?: Replacement;
  trigger?: Trigger;
}

/** What search needs to know of a member or field that only other versions have. */
export interface Removed {
  member: string;
  memberKind: MemberKind;
  /** Empty for the member itself. */
  path: string;
  side?: Side;
  renamedTo?: string;
  /** The paths that went with it. */
  beneath?: string[];
  /** The last indexed version that has it, and the first without it. A command indexes no others. */
  lastVersion?: string;
  removedIn?: string;
  dated: Dating;
  /** It is dated by its arrival, in a later release. */
  isComing?: true;
}

export interface SearchResult {
  owner: Owner;
  /** Empty for a member, type or module itself. */
  path: string;
  /** A `reference` is an input to which examples pass an output of the member that was asked for. */
  match: OwnMatch["kind"] | "synonym" | "value" | "description" | "reference";
  /** The allowed value that matches. */
  value?: string;
  /** The words of a phrase that it does not match. */
  lacks?: string[];
  /** `at` is a position among the answer's `resources`. */
  pasted?: { at: number; step: Step | undefined; forces?: Forcing };
  /** Whether some terms match the module, the member or an ancestor, and not the result's name. */
  inContext: boolean;
  found?: FoundField;
  removal?: Removed;
}

export function identityOf({ owner, path }: SearchResult): string {
  return `${owner.kind} ${owner.id} ${path}`;
}

/** Whether the query is all of the result's name, and nothing more but for a member's module. */
export function isWholeName({ match, inContext }: SearchResult): boolean {
  return match === "exact" && !inContext;
}

export interface Hit {
  cost: number;
  /** Undefined where the filters leave it out. Late, since most hits are never reached. */
  toResult: () => SearchResult | undefined;
}

export function ownerOf(holder: LinkedHolder, packageName: string): Owner {
  const { id, module, name, member } = holder;
  return {
    kind: holder.kind,
    id,
    module,
    name,
    token: member?.token ?? tokenOfId(packageName, id),
    deprecated: member?.deprecated === undefined ? undefined : true,
    terraformName: member?.terraformName,
    methodOf: holder.methodOf,
  };
}

export interface ResultGroup {
  owner: Owner;
  /** The result that is the member, type or module itself, if it is one. */
  itself: SearchResult | undefined;
  fields: SearchResult[];
}

/** Gathers results under their members, each member at the place of its best result. */
export function groupResults(results: readonly SearchResult[]): ResultGroup[] {
  const groups = new Map<string, ResultGroup>();
  for (const result of results) {
    const { owner } = result;
    const key = `${owner.kind} ${owner.id} ${result.pasted?.at}`;
    const group = groups.get(key) ?? { owner, itself: undefined, fields: [] };
    groups.set(key, group);
    if (result.path !== "") group.fields.push(result);
    // Above a better field of its own, a member's missing words would read as the field's.
    else if (!result.lacks || group.fields.length === 0) group.itself = result;
  }
  return [...groups.values()];
}
