import { MB, tooLarge } from "../../acquire/files/limits";
import { InputError } from "../../model/InputError";
import type { Warning } from "../../model/package";
import { getOrMake } from "../../model/plainData";
import type { Field, TypeRef } from "../../model/types";
import { memoisedCleaner } from "../prose/cleanDescription";
import { parseDeclarations } from "./syntax/parseDeclarations";
import { parseFile, type ParsedFile } from "./syntax/parseFile";
import type { parseNestedDefaults } from "./syntax/parseValues";
import { scanDeclarations } from "./syntax/scanDeclarations";
import { scanScript } from "./syntax/scanScript";
import { DOC_BREAK, type Declarations, type RawDoc, type Runtime } from "./syntax/sdkSyntax";

export type SdkFiles = ReadonlyMap<string, Uint8Array>;

/** Told of each file as it goes to the native parser, and of none once it is back. */
export type ParserWatch = (path: string | undefined) => void;

export interface DocComment {
  text: string;
  deprecated?: string;
}

type FieldDocs = Pick<Field, "description" | "facts" | "deprecated">;

/** The parser needs about a hundred times a script's size. The largest real one has 1 MB. */
const MAX_PARSED_SCRIPT_BYTES = 4 * MB;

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

/** What all the parts of one version share. */
export class SdkVersion {
  private readonly docs = new Map<RawDoc, FieldDocs>();
  private readonly scripts = new WeakMap<Uint8Array, Runtime | undefined>();
  private readonly clean = memoisedCleaner();
  /** From `types/input.js`, once a part has needed them. */
  nestedDefaults: ReturnType<typeof parseNestedDefaults> | undefined;

  constructor(
    readonly files: SdkFiles,
    /** Whether nested inputs go without the `Args` suffix. */
    readonly isLegacy: boolean,
    readonly watch: ParserWatch = () => undefined,
  ) {}

  /** What a script says, if it is in the generator's layout. It is scanned once. */
  scanned(script: Uint8Array | undefined): Runtime | undefined {
    return script && getOrMake(this.scripts, script, () => scanScript(decoder.decode(script)));
  }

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
export class SdkContext {
  readonly warnings: Warning[] = [];
  readonly handWritten = new Set<string>();
  /** From `namespace.Interface` in `types/input` to the id of the type that it declares. */
  readonly inputIds = new Map<string, string>();
  /** Hand-written type aliases by module and name, with their options where those are understood. */
  readonly aliases = new Map<string, (TypeRef | undefined)[]>();
  /** Whether something was not understood that the rest of the SDK might explain. */
  hasGaps = false;
  firstSyntaxError: string | undefined;
  private readonly given = new Set<string>();

  constructor(
    readonly files: SdkFiles,
    readonly version: SdkVersion,
  ) {}

  warn(where: string, message: string): void {
    if (!this.given.has(where + message)) this.warnings.push({ where, message });
    this.given.add(where + message);
  }

  warnOfGap(where: string, message: string): void {
    this.hasGaps = true;
    this.warn(where, message);
  }

  declarations(path: string): Declarations | undefined {
    return this.read(path, parseDeclarations, scanDeclarations);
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
    const scanned = scan?.(text);
    if (scanned) return scanned;
    if (path.endsWith(".js") && bytes.length > MAX_PARSED_SCRIPT_BYTES) {
      throw tooLarge(`Its script ${path}`, MAX_PARSED_SCRIPT_BYTES);
    }
    this.version.watch(path);
    try {
      const file = parseFile(path, text);
      if (file.error) {
        this.warnOfGap(path, `Has a syntax error, so parts may be missing: ${file.error}`);
        this.firstSyntaxError ??= `Its file ${path} has a syntax error: ${file.error}`;
      }
      return fromTree(file);
    } catch (cause) {
      if (!(cause instanceof RangeError) || !cause.message.includes("call stack")) throw cause;
      throw new InputError(`Its file ${path} nests too deeply to be read.`, { cause });
    } finally {
      this.version.watch(undefined);
    }
  }
}
