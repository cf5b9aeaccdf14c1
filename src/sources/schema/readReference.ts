import { upperFirst } from "../../model/names";
import { shortToken } from "../../model/tokens";
import type { ExternalRef, TypeRef } from "../../model/types";
import type { SchemaContext } from "./SchemaContext";
import { typeScriptIdentifier } from "./TokenNames";

const BUILT_IN = new Map<string, TypeRef>([
  ["pulumi.json#/Any", { kind: "any" }],
  ["pulumi.json#/Json", { kind: "any" }],
  ["pulumi.json#/Asset", { kind: "asset" }],
  ["pulumi.json#/Archive", { kind: "archive" }],
]);
const FRAGMENT = /^\/(?:provider$|(types|resources)\/(.+))/s;
const PROVIDER_PREFIX = "pulumi:providers:";

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function localRef(kind: string, token: string, context: SchemaContext): TypeRef | undefined {
  const id = (kind === "types" ? context.types : context.resources).get(token)?.name.id;
  return id === undefined ? undefined : { kind: kind === "types" ? "named" : "resource", id };
}

/** The other package's `moduleFormat` and overrides are unknown, so its module is the usual one. */
function externalRef(pkg: string, kind: string, token: string): ExternalRef | undefined {
  const target = kind === "types" ? "type" : "resource";
  if (token.startsWith(PROVIDER_PREFIX)) {
    return { kind: "external", package: pkg, target, module: "", name: "Provider" };
  }
  const [, middle = "", name] = shortToken(token).split(":");
  if (!name) return undefined;
  const module = middle
    .split("/")
    .map((segment) => typeScriptIdentifier(segment.split(".")[0] ?? "").toLowerCase())
    .join(".");
  return {
    kind: "external",
    package: pkg,
    target,
    module: module === "index" ? "" : module,
    name: typeScriptIdentifier(upperFirst(name)),
  };
}

/** What a `$ref` leads to, or nothing where it dangles. */
export function readReference(ref: string, context: SchemaContext): TypeRef | undefined {
  const builtIn = BUILT_IN.get(ref);
  if (builtIn) return builtIn;
  const hash = ref.indexOf("#");
  const fragment = hash < 0 ? null : FRAGMENT.exec(ref.slice(hash + 1));
  if (!fragment) return undefined;
  // Another document's address ends in NAME/VERSION/schema.json.
  const pkg = hash === 0 ? context.packageName : ref.slice(0, hash).split("/").at(-3);
  if (!pkg) return undefined;
  const [, kind = "resources", encoded = PROVIDER_PREFIX + pkg] = fragment;
  const token = percentDecoded(encoded);
  const local = pkg === context.packageName ? localRef(kind, token, context) : undefined;
  return local ?? (hash === 0 ? undefined : externalRef(pkg, kind, token));
}
