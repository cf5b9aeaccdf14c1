import { callNames, moduleName } from "../languages/names";
import { handWrittenMembers } from "../model/handWritten";
import { moduleSegments, qualify, splitId } from "../model/ids";
import { ALL_LANGUAGES } from "../model/language";
import type { Member } from "../model/member";
import type { Excerpt } from "../model/package";
import { getOrMake } from "../model/plainData";
import { type Named, type NamedType, typeTable, type TypeTable } from "../model/types";
import { foldPath } from "../model/words/nameForms";
import { lowerFirst } from "../model/words/text";

/** What a name in a program means. */
export type Meaning =
  | { member: Member; isHandWritten?: true }
  | { type: NamedType; /** An enum's member. */ inner?: string }
  | { module: string };

/** The files and namespaces that hold types, and are no modules. */
const TYPE_HOLDER = /^types\.(input|output|enums)s?(\.|$)|(^|\.)(_inputs|_enums|outputs)$/;
/** Shortest first, since a type's own name may end like a longer one: `CustomOutput` + `Args`. */
const SUFFIXES = ["Args", "Dict", "State", "Result", "ArgsDict", "InitArgs", "OutputArgs"];

function stemsOf(name: string): string[] {
  return SUFFIXES.filter((suffix) => name.endsWith(suffix)).map((suffix) =>
    name.slice(0, -suffix.length),
  );
}

function keysOf(named: Named, names: string[]): string[] {
  const modules = new Set(ALL_LANGUAGES.map((language) => foldPath(moduleName(named, language))));
  return [...modules].flatMap((module) => names.map((name) => qualify(module, name)));
}

/** One version of a provider, by the names that programs use. */
export class SdkIndex {
  readonly pkg: Excerpt;
  readonly types: TypeTable;
  private readonly members = new Map<string, Meaning>();
  private readonly modules = new Map<string, string>();
  private readonly meanings = new Map<string, Meaning | undefined>();
  private files: Set<string> | undefined;

  constructor(pkg: Excerpt) {
    this.pkg = pkg;
    this.types = typeTable(pkg.types);
    for (const member of handWrittenMembers(pkg)) this.add({ member, isHandWritten: true });
    for (const member of pkg.members) this.add({ member });
    for (const named of [...handWrittenMembers(pkg), ...pkg.headings]) this.addModule(named);
  }

  private add(meaning: Meaning & { member: Member }): void {
    const { member } = meaning;
    const names = member.kind === "resource" ? [member.name] : callNames(member);
    for (const key of keysOf(member, names)) this.members.set(key, meaning);
  }

  private addModule(member: Named): void {
    if (this.modules.get(foldPath(member.module)) === member.module && !member.moduleIn) return;
    const segments = moduleSegments(member.module);
    for (let length = segments.length; length > 0; length--) {
      const module = segments.slice(0, length).join(".");
      this.modules.set(foldPath(module), module);
    }
    for (const language of ALL_LANGUAGES)
      this.modules.set(foldPath(moduleName(member, language)), member.module);
  }

  member(id: string): Member | undefined {
    const { module, name } = splitId(id);
    const meaning = this.members.get(qualify(foldPath(module), name));
    return meaning && "member" in meaning ? meaning.member : undefined;
  }

  meaningOf(name: string): Meaning | undefined {
    return getOrMake(this.meanings, name, () => this.resolve(name));
  }

  private hasFile(folded: string): boolean {
    return (this.files ??= new Set(this.pkg.headings.map(({ id }) => foldPath(id)))).has(folded);
  }

  private resolve(spelled: string): Meaning | undefined {
    const { module: written, name } = splitId(spelled);
    const side = /^types\.output|(^|\.)outputs$/.test(written) ? "output" : "input";
    const holder = foldPath(written.replace(TYPE_HOLDER, ""));
    // A member's own file may stand after its module: `storage.bucket.Bucket`.
    const module = this.modules.has(holder) || holder === "" ? holder : splitId(holder).module;
    const isInFile = module !== holder && foldPath(name).startsWith(splitId(holder).name);
    const typeNamed = (text: string): NamedType | undefined => {
      // In Python a member's file has all the classes of its module.
      const home = module !== holder && this.hasFile(holder) ? module : holder;
      const type = this.types.get(qualify(this.modules.get(home) ?? home, text));
      return type?.kind === "enum" || type?.[side] ? type : undefined;
    };
    const memberNamed = (text: string): Meaning | undefined =>
      TYPE_HOLDER.test(written) || (module !== holder && !isInFile)
        ? undefined
        : this.members.get(qualify(module, text));

    const stems = stemsOf(name);
    const exact = memberNamed(name);
    if (exact) return exact;
    const type = [name, ...stems].map(typeNamed).find(Boolean);
    if (type) return { type };
    const owner = [...stems, ...stems.map(lowerFirst)].map(memberNamed).find(Boolean);
    if (owner) return owner;
    const whole = this.modules.get(foldPath(spelled));
    if (whole !== undefined) return { module: whole };
    const outer = /^[A-Z]/.test(splitId(written).name) ? this.meaningOf(written) : undefined;
    return outer && "type" in outer && outer.type.kind === "enum"
      ? { type: outer.type, inner: name }
      : undefined;
  }
}
