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
  /** The product's name, where that is known: "Cloud SQL". */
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

/** The data that the pages of a module and of its types need beyond the manifest. */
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

/** A member's examples and import docs. They change apart from its fields, so are stored apart. */
export type GuideFile = Pick<Member, "examples" | "importDocs">;

export interface MemberFile extends TypeFile {
  member: Omit<Member, keyof GuideFile>;
  /** A summary of the member's guide, for the page's tabs. */
  guide: { examples: number; hasImport: boolean };
}
