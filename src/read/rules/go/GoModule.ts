import { posix } from "node:path";
import type { Warning } from "../../../model/package";
import { getOrMake } from "../../../model/plainData";
import { parseDeclaration } from "./parseDeclaration";
import { splitFile, type Chunk, type SplitFile } from "./splitFile";
import type { Binding, Declaration, FunctionSyntax, TypeSyntax } from "./syntax";

/** A file's text, with the work that has been done on it. Revisions that share a file share this. */
export class GoSource {
  readonly split: SplitFile;
  readonly parsed = new Map<string, Declaration>();

  /** `earlier` is another revision of the file, whose unchanged declarations are not parsed again. */
  constructor(
    readonly text: string,
    earlier?: GoSource,
  ) {
    this.split = splitFile(text);
    for (const chunk of earlier?.parsed.size ? this.split.chunks : []) {
      const known = earlier?.parsed.get(chunk.text);
      if (known) this.parsed.set(chunk.text, known);
    }
  }
}

export interface GoFile {
  path: string;
  source: GoSource;
  pkg: GoPackage;
  /** Import paths, by the names that this file gives them. Filled in on first use. */
  imports?: Map<string, string>;
}

/** A top-level declaration, which may not have been parsed. */
export interface Located {
  file: GoFile;
  chunk: Chunk;
}

export interface GoPackage {
  path: string;
  name?: string;
  files: GoFile[];
  /** Functions by name, and methods as `Type.Method`. */
  functions: Map<string, Located>;
  /** Methods by their own name, whatever their type. */
  methods: Map<string, Located[]>;
  inits: Located[];
  /** The declarations of variables, constants and types, under each name that they might declare. */
  others: Map<string, Located[]>;
  /** Another module's code, which is followed when it is called and declares no member. */
  isVendored: boolean;
}

export interface DeclaredType {
  file: GoFile;
  isAlias: boolean;
  type: TypeSyntax;
}

/** The names that start a declaration, or a line of a group. It may find more than there are. */
const DECLARED_NAMES = /(?:^(?:var|const|type)\b|[(;\n])[ \t]*([\p{L}\d_]+(?:,\s*[\p{L}\d_]+)*)/gu;

function namesDeclaredBy({ text }: Chunk): Set<string> {
  const start = /^\w+\s*\(/.test(text) ? text : (text.split("\n", 1)[0] ?? "");
  return new Set([...start.matchAll(DECLARED_NAMES)].flatMap(([, all = ""]) => all.split(/,\s*/)));
}

const VENDOR = /^(.*\/)?vendor\//;

const FUNCTION_NAME = /^func\s*(?:\(\s*(?:\w+[\s*]+|\*\s*)?(\w+)[^)]*\)\s*)?([\p{L}\d_]+)/u;

/** Whether a file is part of the provider that is built: not a test, and not another's code. */
export function isProviderFile(path: string): boolean {
  if (/(^|\/)(vendor|testdata|node_modules|[._][^/]*)\//.test(path)) return false;
  return /(^|\/)go\.mod$/.test(path) || (path.endsWith(".go") && !path.endsWith("_test.go"));
}

/** Whether a file of `vendor/` might be needed. The Terraform SDKs are known by their names instead. */
export function isVendoredFile(path: string): boolean {
  const isCode = VENDOR.test(path) && isProviderFile(path.replace(VENDOR, ""));
  return isCode && !path.includes("/terraform-plugin-");
}

/** Of the libraries in `vendor/`, only helpers for schemas and lists of values are followed. */
export function mayHoldRules(path: string, content: string | Buffer): boolean {
  const isHelper = (): boolean => content.includes("/terraform-plugin-");
  return !isVendoredFile(path) || posix.basename(path) === "constants.go" || isHelper();
}

/** The packages of a source tree, and the names that they declare. */
export class GoModule {
  readonly packages = new Map<string, GoPackage>();
  readonly warnings: Warning[] = [];
  private readonly damaged = new Set<Chunk>();
  private readonly hasModuleFile: boolean;

  /** `watch` is called often while there is work, and may throw to end it. */
  constructor(
    sources: ReadonlyMap<string, GoSource>,
    readonly watch: () => void = () => undefined,
  ) {
    const roots = new Map<string, string>();
    for (const [path, { text }] of sources) {
      const name = posix.basename(path) === "go.mod" && /^module\s+"?([^\s"]+)/m.exec(text)?.[1];
      if (name) roots.set(posix.dirname(path), name);
    }
    this.hasModuleFile = roots.size > 0;
    const importPathOf = (folder: string): string =>
      roots.get(folder) ??
      (folder === posix.dirname(folder)
        ? ""
        : posix.join(importPathOf(posix.dirname(folder)), posix.basename(folder)));
    for (const [path, source] of [...sources].sort(([a], [b]) => (a < b ? -1 : 1))) {
      if (!path.endsWith(".go")) continue;
      const folder = posix.dirname(path);
      this.add(path, source, VENDOR.test(path) ? folder.replace(VENDOR, "") : importPathOf(folder));
    }
  }

  private add(path: string, source: GoSource, importPath: string): void {
    const pkg = getOrMake(this.packages, importPath, (): GoPackage => {
      return {
        path: importPath,
        files: [],
        functions: new Map(),
        methods: new Map(),
        inits: [],
        others: new Map(),
        isVendored: VENDOR.test(path),
      };
    });
    const file: GoFile = { path, source, pkg };
    pkg.files.push(file);
    const { chunks, damagedAt } = source.split;
    if (damagedAt !== undefined) {
      this.warn(
        file,
        damagedAt,
        "A bracket, string or comment is unmatched, so the rest is unread",
      );
    } else if (chunks[0]?.keyword !== "package") this.warn(file, 0, "It is not a Go file");
    for (const chunk of chunks) {
      if (chunk.keyword === "package") pkg.name ??= /\s(\w+)/.exec(chunk.text)?.[1];
      else if (chunk.keyword === "func") {
        const [, receiver, name = ""] = FUNCTION_NAME.exec(chunk.text) ?? [];
        if (name === "init" && !receiver) pkg.inits.push({ file, chunk });
        else pkg.functions.set(receiver ? `${receiver}.${name}` : name, { file, chunk });
        if (receiver) getOrMake(pkg.methods, name, () => []).push({ file, chunk });
      } else if (chunk.keyword !== "import") {
        for (const name of namesDeclaredBy(chunk)) {
          getOrMake(pkg.others, name, () => []).push({ file, chunk });
        }
      }
    }
  }

  warn({ path, source }: GoFile, offset: number, message: string): void {
    const line = source.text.slice(0, offset).split("\n").length;
    this.warnings.push({ where: `${path}:${line}`, message });
  }

  private parse({ file, chunk }: Located): Declaration {
    const declaration = getOrMake(file.source.parsed, chunk.text, (text) => {
      this.watch();
      return parseDeclaration(text);
    });
    if (declaration.kind === "damaged" && !this.damaged.has(chunk)) {
      this.damaged.add(chunk);
      this.warn(file, chunk.offset + declaration.at, "A syntax error: its declaration is unread");
    }
    return declaration;
  }

  functionAt(located: Located): FunctionSyntax | undefined {
    const declaration = this.parse(located);
    return declaration.kind === "function" ? declaration : undefined;
  }

  /** The packages of the provider itself. */
  ownPackages(): GoPackage[] {
    return [...this.packages.values()].filter(({ isVendored }) => !isVendored);
  }

  variableIn(pkg: GoPackage, name: string): { file: GoFile; binding: Binding } | undefined {
    for (const located of pkg.others.get(name) ?? []) {
      const declaration = located.chunk.keyword === "type" ? undefined : this.parse(located);
      const bindings = declaration?.kind === "values" ? declaration.bindings : [];
      const binding = bindings.find(({ names }) => names.includes(name));
      if (binding) return { file: located.file, binding };
    }
    return undefined;
  }

  typeIn(pkg: GoPackage, name: string): DeclaredType | undefined {
    for (const located of pkg.others.get(name) ?? []) {
      const declaration = located.chunk.keyword === "type" ? this.parse(located) : undefined;
      const types = declaration?.kind === "types" ? declaration.types : [];
      const found = types.find((type) => type.name === name);
      if (found) return { file: located.file, ...found };
    }
    return undefined;
  }

  /** The package and own name of a type that is named by its import path. */
  splitTypeName(name: string): [GoPackage | undefined, string] {
    const dot = name.lastIndexOf(".");
    return [this.packages.get(name.slice(0, dot)), name.slice(dot + 1)];
  }

  /** The comment lines straight above a declaration. */
  commentOf({ file, chunk }: Located): string {
    const { text } = file.source;
    let start = chunk.offset;
    while (start > 1) {
      const line = text.lastIndexOf("\n", start - 2) + 1;
      if (!text.startsWith("//", line)) break;
      start = line;
    }
    return text.slice(start, chunk.offset);
  }

  /** Without a go.mod, the folders are known only by how their import paths end. */
  packageAt(importPath: string): GoPackage | undefined {
    if (this.hasModuleFile || !importPath.includes("/terraform-provider-")) {
      return importPath.includes("/") || this.hasModuleFile
        ? this.packages.get(importPath)
        : undefined;
    }
    const segments = importPath.split("/");
    return segments.map((_, at) => this.packages.get(segments.slice(at).join("/"))).find(Boolean);
  }

  private importsIn(file: GoFile): { alias?: string; path: string }[] {
    return file.source.split.chunks
      .filter(({ keyword }) => keyword === "import")
      .map((chunk) => this.parse({ file, chunk }))
      .flatMap((declaration) => (declaration.kind === "imports" ? declaration.imports : []));
  }

  /** Every `init` function in Go's order: a package's come after those of all that it imports. */
  inits(): Located[] {
    const seen = new Set<GoPackage>();
    const visit = (pkg: GoPackage | undefined): Located[] => {
      if (!pkg || pkg.isVendored || seen.has(pkg)) return [];
      seen.add(pkg);
      const imports = pkg.files.flatMap((file) => this.importsIn(file));
      return [...imports.flatMap(({ path }) => visit(this.packageAt(path))), ...pkg.inits];
    };
    return [...this.packages.values()].flatMap(visit);
  }

  importsOf(file: GoFile): Map<string, string> {
    if (file.imports) return file.imports;
    const imports = this.importsIn(file);
    const nameOf = (path: string): string =>
      this.packageAt(path)?.name ?? posix.basename(path.replace(/[/.]v\d+$/, ""));
    return (file.imports = new Map(
      imports.map(({ alias, path }) => [alias ?? nameOf(path), path]),
    ));
  }

  /** Follows aliases and named maps and slices. A name that remains is a struct's, or foreign. */
  resolveType(type: TypeSyntax, file: GoFile, hops = 0): ResolvedType {
    if (type.kind === "pointer") {
      return { ...this.resolveType(type.to, file, hops), isPointer: true };
    }
    if (type.kind !== "name") return { syntax: type, file };
    const path = type.qualifier ? this.importsOf(file).get(type.qualifier) : undefined;
    const pkg = path === undefined ? file.pkg : this.packageAt(path);
    const declared = pkg && this.typeIn(pkg, type.name);
    const isFollowed = declared && (declared.isAlias || !NAMED_KINDS.has(declared.type.kind));
    if (isFollowed && hops < MAX_ALIAS_HOPS) {
      return this.resolveType(declared.type, declared.file, hops + 1);
    }
    return { syntax: type, file, name: `${pkg?.path ?? path}.${type.name}` };
  }
}

/** Types whose values are told apart by the type's name. */
const NAMED_KINDS = new Set<TypeSyntax["kind"]>(["struct", "interface", "opaque"]);

/** An alias may name itself. */
const MAX_ALIAS_HOPS = 16;

export interface ResolvedType {
  syntax: TypeSyntax;
  /** Whose imports give the syntax its meaning. */
  file: GoFile;
  /** The import path and name. */
  name?: string;
  isPointer?: true;
}
