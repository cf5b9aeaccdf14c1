import { posix } from "node:path";
import { qualify } from "../../model/ids";
import type { TypeRef } from "../../model/types";
import type { SdkContext } from "./sdkContext";
import type { Declarations } from "./syntax/sdkSyntax";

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
    const isFile = context.version.frame.paths.has(`${from}.d.ts`) && !from.endsWith("/index");
    const module = moduleOfFolder(isFile || from.endsWith("index") ? posix.dirname(from) : from);
    return { kind: "resource", id: qualify(module, idOfParts(parts)) };
  }
  if (side !== "input") return { kind: "named", id: idOfParts(rest) };
  const id = context.inputIds.get(rest.join("."));
  return id === undefined ? undefined : { kind: "named", id };
}

/** One declaration file, with what its imports make of the names in it. */
export interface FileScope {
  path: string;
  declarations: Declarations;
  context: SdkContext;
  resolve: (parts: string[]) => TypeRef | undefined;
}

export function openFile(path: string, context: SdkContext): FileScope | undefined {
  const declarations = context.declarations(path);
  if (!declarations) return undefined;
  const folder = posix.dirname(path);
  const imports = new Map(
    declarations.imports.map(({ local, from, imported }) => {
      const isLocal = from.startsWith(".");
      const source = isLocal ? posix.join(folder, from).replace(/\/$/, "") : from;
      return [local, { from: source, isLocal, prefix: imported === undefined ? [] : [imported] }];
    }),
  );

  function resolve([first = "", ...rest]: string[]): TypeRef | undefined {
    const source = imports.get(first);
    if (!source) {
      const isOwnClass =
        rest.length === 0 && declarations?.classes.some(({ name }) => name === first);
      return isOwnClass
        ? { kind: "resource", id: qualify(moduleOfFolder(folder), first) }
        : undefined;
    }
    const parts = [...source.prefix, ...rest];
    return source.isLocal ? localRef(source.from, parts, context) : externalRef(source.from, parts);
  }

  return { path, declarations, context, resolve };
}
