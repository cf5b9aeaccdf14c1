import { posix } from "node:path";
import { qualify } from "../../model/names";
import type { TypeRef } from "../../model/types";
import { keyName, type ParsedFile } from "./parseFile";
import type { DeclaredType } from "./readType";
import type { SdkContext } from "./sdkContext";

/** One declaration file, with what its imports make of the names in it. */
export interface Scope {
  file: ParsedFile;
  context: SdkContext;
  /** By their source text. Most of a file's declarations repeat a few types. */
  knownTypes: Map<string, DeclaredType>;
  resolve: (parts: string[]) => TypeRef | undefined;
}

/** The SDK module of a file or folder: `apps/v1` is `apps.v1`. */
export function moduleOfFolder(folder: string): string {
  return folder === "." ? "" : folder.toLowerCase().replaceAll("/", ".");
}

/** `["serviceAccount", "Key"]` is `serviceaccount.Key`: only type namespaces keep a module's case. */
export function idOfParts(parts: readonly string[]): string {
  return qualify(parts.slice(0, -1).join(".").toLowerCase(), parts.at(-1) ?? "");
}

function externalRef(npmName: string, parts: string[]): TypeRef {
  const isType = parts[0] === "types";
  const path = isType ? parts.slice(2) : parts;
  const name = path.at(-1) ?? "";
  return {
    kind: "external",
    package: posix.basename(npmName),
    // An enum exported from its module looks just like a resource.
    target: isType ? "type" : "resource",
    module: path.slice(0, -1).join(".").toLowerCase(),
    name: parts[1] === "input" ? name.replace(/Args$/, "") : name,
  };
}

function localRef(from: string, parts: string[], context: SdkContext): TypeRef | undefined {
  const [folder, side, ...rest] = [...(from === "." ? [] : from.split("/")), ...parts];
  if (folder !== "types") {
    const isFile = context.files.has(`${from}.d.ts`) && !from.endsWith("/index");
    const module = moduleOfFolder(isFile || from.endsWith("index") ? posix.dirname(from) : from);
    return { kind: "resource", id: qualify(module, idOfParts(parts)) };
  }
  if (side !== "input") return { kind: "named", id: idOfParts(rest) };
  const id = context.inputIds.get(rest.join("."));
  return id === undefined ? undefined : { kind: "named", id };
}

export function createScope(file: ParsedFile, context: SdkContext): Scope {
  const folder = posix.dirname(file.path);
  const imports = new Map<string, { from: string; isLocal: boolean; prefix: string[] }>();
  for (const statement of file.body) {
    if (statement.type !== "ImportDeclaration") continue;
    const source = statement.source.value;
    const isLocal = source.startsWith(".");
    const from = isLocal ? posix.join(folder, source).replace(/\/$/, "") : source;
    for (const specifier of statement.specifiers) {
      const imported = specifier.type === "ImportSpecifier" && keyName(specifier.imported);
      imports.set(specifier.local.name, {
        from,
        isLocal,
        prefix: imported ? [imported] : [],
      });
    }
  }
  return {
    file,
    context,
    knownTypes: new Map(),
    resolve([first = "", ...rest]) {
      const source = imports.get(first);
      if (!source) {
        const declaresClass = rest.length === 0 && file.text.includes(`class ${first} `);
        const id = qualify(moduleOfFolder(folder), first);
        return declaresClass ? { kind: "resource", id } : undefined;
      }
      const parts = [...source.prefix, ...rest];
      return source.isLocal
        ? localRef(source.from, parts, context)
        : externalRef(source.from, parts);
    },
  };
}
