import type { Member } from "../model/member";
import type { Package, PackageInfo, Warning } from "../model/package";
import type { NamedType } from "../model/types";
import type { ObjectId } from "./siteIndex";

/** One version's table of contents. Every page of the version waits for it, so it stays small. */
export interface Manifest {
  info: PackageInfo;
  /** Sorted by name; the root module's is empty. */
  modules: ModuleEntry[];
  handWritten: Package["handWritten"];
  warnings: Warning[];
}

export interface ModuleEntry {
  name: string;
  /** What people call it, where that is known: "Cloud SQL". */
  product?: string;
  file: ObjectId;
  members: MemberEntry[];
  typeCount: number;
}

export interface MemberEntry extends Pick<Member, "name"> {
  /** Left out for a resource, which most members are. */
  kind?: "function";
  /** Present only where it is not the module and name joined. */
  id?: string;
  file: ObjectId;
  deprecated?: true;
  /** The ids that its aliases give, where they are not its own. */
  formerIds?: string[];
}

/** What the pages of a module and of its types need beyond the manifest. */
export interface ModuleFile {
  members: MemberSummary[];
  types: TypeEntry[];
}

export interface MemberSummary extends Pick<Member, "id"> {
  summary: string;
  /** Its `GuideFile`, if it has one. */
  guide?: ObjectId;
}

export interface TypeEntry extends Pick<NamedType, "id" | "name" | "kind"> {
  /** The members that reach the type; the file of each holds it. */
  usedBy: string[];
  /** A `TypeFile`, where no member reaches the type. */
  file?: ObjectId;
}

export interface TypeFile {
  /** Everything reachable, sorted by id. */
  types: NamedType[];
}

/** Examples and fields change at different times, so apart each is shared by more versions. */
export type GuideFile = Pick<Member, "examples" | "importDocs">;

export interface MemberFile extends TypeFile {
  member: Omit<Member, keyof GuideFile>;
  /** What its guide has, for the page's tabs. */
  guide: { examples: number; hasImport: boolean };
}
