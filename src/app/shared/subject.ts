import type { Manifest } from "../../format/manifest";
import type { FieldNode } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import type { NamedType, TypeTable } from "../../model/types";
import type { Release } from "../data/release";

/** What a member's or type's page is about. Each feature that fills the page is given this. */
export interface PageSubject {
  release: Release;
  manifest: Manifest;
  types: TypeTable;
}

export interface MemberSubject extends PageSubject {
  member: Member;
  /** The selected field, if any. */
  node?: FieldNode;
}

export interface TypeSubject extends PageSubject {
  type: NamedType;
  node?: FieldNode;
}
