import type { CacheKey } from "../acquire/cache/entries";
import type { GuideFile, MemberFile, TypeFile } from "../format/manifest";
import type { ObjectId } from "../format/siteIndex";
import type { Member } from "../model/member";
import type { PackageBody } from "../model/package";
import { getOrMake } from "../model/plainData";
import type { Named, NamedType } from "../model/types";
import { byId, compareText } from "../model/words/text";
import { type Bundle, parseObject, readBundle } from "./bundles";
import type { PartSummary } from "./objects/writePart";

/** The bundle of one part. A file is parsed when it is first asked for. */
export class StoredPart {
  readonly summary: PartSummary;
  private readonly objects: Bundle<PartSummary>["objects"];
  private readonly files = new Map<ObjectId, unknown>();

  constructor(key: CacheKey) {
    const { value, objects } = readBundle<PartSummary>(key);
    this.summary = value();
    this.objects = objects;
  }

  private file<File>(id: ObjectId): File {
    return getOrMake(this.files, id, () => parseObject(this.objects.get(id))) as File;
  }

  /** Its members' examples, without their fields. */
  examples(): Pick<Member, "id" | "examples">[] {
    return this.summary.members.map(({ id, guide }) => ({
      id,
      examples: guide === undefined ? undefined : this.file<GuideFile>(guide).examples,
    }));
  }

  /** The members and types that are wanted, with every type that they reach. */
  body(wants: (named: Named) => boolean = () => true): PackageBody {
    const { handWritten, warnings } = this.summary;
    const wantedTypes = this.summary.types.filter(wants);
    const users = new Set(wantedTypes.map(({ usedBy }) => usedBy[0]));
    const types = new Map<string, NamedType>();
    const members = this.summary.members
      .filter((written) => wants(written) || users.has(written.id))
      .map(({ file, guide }): Member => {
        const { member, types: reached } = this.file<MemberFile>(file);
        for (const type of reached) types.set(type.id, type);
        return guide === undefined ? member : { ...member, ...this.file<GuideFile>(guide) };
      });
    for (const { file } of wantedTypes)
      for (const type of file ? this.file<TypeFile>(file).types : []) types.set(type.id, type);
    return { members, types: [...types.values()], handWritten, warnings };
  }
}

export function joinBodies(bodies: readonly Partial<PackageBody>[]): PackageBody {
  return {
    members: bodies.flatMap(({ members = [] }) => members).sort(byId),
    types: bodies.flatMap(({ types = [] }) => types).sort(byId),
    handWritten: bodies.flatMap(({ handWritten = [] }) => handWritten).sort(compareText),
    warnings: bodies.flatMap(({ warnings = [] }) => warnings),
  };
}
