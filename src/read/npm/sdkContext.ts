import { InputError } from "../../model/InputError";
import { moduleSegments, qualify } from "../../model/ids";
import { getOrMake, groupBy } from "../../model/plainData";
import type { Field, TypeRef } from "../../model/types";
import { memoisedCleaner } from "../prose/cleanDescription";
import { SYNTAX_WARNING, Warnings } from "../sdk/sdkMembers";
import { NESTED_DEFAULTS, type Slice } from "./sliceTypes";
import type { SdkPart, SplitSdk } from "./splitSdk";
import { parseDeclarations } from "./syntax/parseDeclarations";
import { type ParsedFile, parseFile } from "./syntax/parseFile";
import { parseNestedDefaults } from "./syntax/parseValues";
import { scanDeclarations } from "./syntax/scanDeclarations";
import { type Declarations, DOC_BREAK, type RawDoc, type ValueFacts } from "./syntax/sdkSyntax";

export type SdkFiles = ReadonlyMap<string, Uint8Array>;

export interface DocComment {
  text: string;
  deprecated?: string;
}

type FieldDocs = Pick<Field, "description" | "facts" | "deprecated">;

const decoder = new TextDecoder();

function readComment(comment: string): DocComment {
  const text = comment
    .slice(comment.startsWith("*") ? 1 : 0)
    .replace(/\n[ \t]*\* ?/g, "\n")
    .replaceAll("*&#47;", "*/")
    .trim();
  const tag = text.includes("@deprecated") ? text.search(/^@deprecated\b/m) : -1;
  if (tag < 0) return { text };
  return { text: text.slice(0, tag), deprecated: text.slice(tag + "@deprecated".length).trim() };
}

export function readDoc(raw: RawDoc): DocComment {
  const split = raw.indexOf(DOC_BREAK);
  if (split < 0) return readComment(raw);
  const doc = readComment(raw.slice(split + DOC_BREAK.length));
  // A function's `@deprecated` has a comment of its own, after the description.
  return doc.text === "" ? { ...doc, text: readComment(raw.slice(0, split)).text } : doc;
}

/** The facts that hold for all the parts of one version, as plain data. */
export interface SdkFrame extends Pick<SplitSdk, "imports"> {
  /** The paths of all the SDK's files. */
  paths: ReadonlySet<string>;
  /** Whether nested inputs go without the `Args` suffix. */
  isLegacy: boolean;
}

/** The state that the readings of one version's parts share. */
export class SdkVersion {
  private readonly docs = new Map<RawDoc, FieldDocs>();
  private readonly clean = memoisedCleaner();

  constructor(readonly frame: SdkFrame) {}

  /** Providers repeat most comments, and cleaning them is the larger part of reading. */
  describe(raw: RawDoc): FieldDocs {
    return getOrMake(this.docs, raw, () => {
      const { text, deprecated } = readDoc(raw);
      const { description, facts } = this.clean(text);
      return { description, facts, deprecated };
    });
  }
}

/** The reading of one part of an SDK, or of all of it. */
export class SdkContext extends Warnings {
  readonly handWritten = new Set<string>();
  /** From `namespace.Interface` in `types/input` to the id of the type that it declares. */
  readonly inputIds = new Map<string, string>();
  /** Hand-written type aliases by module and name, with their options where those are understood. */
  readonly aliases = new Map<string, (TypeRef | undefined)[]>();
  readonly files: SdkFiles;
  private readonly slices: Map<string, Slice[]>;

  constructor(
    { files, slices }: SdkPart,
    readonly version: SdkVersion,
  ) {
    super();
    this.files = files;
    this.slices = groupBy(slices, ({ path }) => path);
  }

  /** The declarations of a whole file, or of this part's slices of it. */
  declarations(path: string): Declarations | undefined {
    const slices = this.slices.get(path);
    if (!slices) return this.read(path, parseDeclarations, scanDeclarations);
    const readPiece = (text: string): Declarations =>
      scanDeclarations(text) ?? this.parse(path, text, parseDeclarations);
    const found = readPiece(this.version.frame.imports.get(path) ?? "");
    for (const { namespace, bytes } of slices) {
      for (const declared of readPiece(decoder.decode(bytes)).interfaces) {
        declared.parts.unshift(...moduleSegments(namespace));
        found.interfaces.push(declared);
      }
    }
    return found;
  }

  /** The values that the SDK gives to nested inputs, by their interface's lower-cased qualified name. */
  nestedDefaults(): Map<string, Map<string, ValueFacts>> {
    return new Map(
      this.slices
        .get(NESTED_DEFAULTS)
        ?.map(({ path, namespace, name, bytes }) => [
          qualify(namespace, name).toLowerCase(),
          this.parse(path, decoder.decode(bytes), parseNestedDefaults),
        ]),
    );
  }

  /** Scans a file if `scan` accepts it, else parses it. Gives nothing where there is no such file. */
  read<T>(
    path: string,
    fromTree: (file: ParsedFile) => T,
    scan?: (text: string) => T | undefined,
  ): T | undefined {
    const bytes = this.files.get(path);
    if (!bytes) return undefined;
    const text = decoder.decode(bytes);
    return scan?.(text) ?? this.parse(path, text, fromTree);
  }

  private parse<T>(path: string, text: string, fromTree: (file: ParsedFile) => T): T {
    try {
      const file = parseFile(path, text);
      if (file.error) this.warn(path, SYNTAX_WARNING + file.error);
      return fromTree(file);
    } catch (cause) {
      if (!(cause instanceof RangeError) || !cause.message.includes("call stack")) throw cause;
      throw new InputError(`Its file ${path} nests too deeply to be read.`, { cause });
    }
  }
}
