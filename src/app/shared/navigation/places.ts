import type { Manifest, ModuleEntry } from "../../../format/manifest";
import type { FieldNode } from "../../../model/fieldTree";
import type { Member } from "../../../model/member";
import type { Release } from "../../data/release";

/** A URL's query. Every value is text; one that is undefined or empty is left out. */
export type Params = Partial<Record<string, string>>;

export interface Place {
  path: string;
  params?: Params;
}

export type PageKind = "resource" | "function" | "type";

export const pageKindOf = ({ kind }: Pick<Member, "kind">): PageKind =>
  kind === "resource" ? "resource" : "function";

/** The root module's name is empty, which a path cannot hold. */
export const ROOT_MODULE = "index";

/** The one parameter that may repeat. In `Params`, its values are one JSON list. */
const REPEATED = "set";

export function packRepeated(values: readonly string[]): string | undefined {
  return values.length > 0 ? JSON.stringify(values) : undefined;
}

export function unpackRepeated(packed = "[]"): string[] {
  return JSON.parse(packed) as string[];
}

export function parseParams(query: string): Params {
  const search = new URLSearchParams(query);
  const repeated = packRepeated(search.getAll(REPEATED));
  return { ...Object.fromEntries(search), ...(repeated && { [REPEATED]: repeated }) };
}

export function stringifyParams(params: Params): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => {
    if (!value) return [];
    return name === REPEATED ? unpackRepeated(value).map((one) => [name, one]) : [[name, value]];
  });
  const query = new URLSearchParams(pairs)
    .toString()
    .replaceAll("%2C", ",")
    .replace(/((?:^|&)set=[\w.]*)%3D/g, "$1=");
  return query === "" ? "" : `?${query}`;
}

export function hrefOf({ path, params = {} }: Place): string {
  return path + stringifyParams(params);
}

export function absoluteUrl(place: Place): string {
  return new URL(`#${hrefOf(place)}`, location.href).href;
}

export function placeAt(segments: readonly string[], params?: Params): Place {
  return { path: `/${segments.map(encodeURIComponent).join("/")}`, params };
}

/** Names a version in a URL; a `Release` will do. */
export interface VersionKey extends Pick<Release, "versionInUrl"> {
  pkg: { name: string };
}

export function versionPlace(at: VersionKey, segments: string[] = [], params?: Params): Place {
  return placeAt([at.pkg.name, at.versionInUrl, ...segments], params);
}

export function modulePlace(at: VersionKey, module: string): Place {
  return versionPlace(at, ["modules", module || ROOT_MODULE]);
}

/** A member entry leaves out the kind of a resource, so `kind` may be undefined. */
export function memberPlace(
  at: VersionKey,
  target: { kind?: PageKind; id: string },
  params?: Params,
): Place {
  return versionPlace(at, [`${target.kind ?? "resource"}s`, target.id], params);
}

export function fieldParams({ path, side }: Pick<FieldNode, "path" | "side">): Params {
  return { field: path, side: side === "output" ? side : undefined };
}

export function searchPlace(at: VersionKey, q: string): Place {
  return versionPlace(at, ["search"], { q });
}

export function comparePlace(
  name: string,
  from: string,
  to: string,
  member?: { kind?: PageKind; id: string },
  params?: Params,
): Place {
  const rest = member ? [`${member.kind ?? "resource"}s`, member.id] : [];
  return placeAt([name, "compare", from, to, ...rest], params);
}

/** The module that `modulePlace` named. */
export function findModule(manifest: Manifest, nameInUrl: string): ModuleEntry | undefined {
  return manifest.modules.find(({ name }) => (name || ROOT_MODULE) === nameInUrl.toLowerCase());
}
