import type { Member } from "./member";
import type { Named } from "./types";

// The three ways to name a thing:
//   id     storage.Bucket                    as an SDK spells it; unique in a package
//   token  gcp:storage/bucket:Bucket         as the engine and a stack spell it
//   path   retentionPolicy.retentionPeriod   a field, from its member down

export function qualify(module: string, name: string): string {
  return module === "" ? name : `${module}.${name}`;
}

/** The reverse of `qualify`. */
export function splitId(id: string): Pick<Named, "id" | "module" | "name"> {
  const dot = id.lastIndexOf(".");
  return { id, module: id.slice(0, Math.max(dot, 0)), name: id.slice(dot + 1) };
}

export function moduleSegments(module: string): string[] {
  return module === "" ? [] : module.split(".");
}

export function joinPath(parent: string, name: string): string {
  return name === "" ? parent : qualify(parent, name);
}

export function lastName(path: string): string {
  return splitId(path).name;
}

/** Splits a token at its colons. The parts that a malformed token lacks are empty. */
export function splitToken(token: string): { pkg: string; modulePath: string; name: string } {
  const [pkg = "", modulePath = "", name = ""] = token.split(":");
  return { pkg, modulePath, name };
}

/** `gcp:storage/bucket:Bucket` becomes `gcp:storage:Bucket`; other tokens stay as they are. */
export function shortToken(token: string): string {
  const { pkg, modulePath, name } = splitToken(token);
  const slash = modulePath.lastIndexOf("/");
  const file = slash < 0 ? undefined : modulePath.slice(slash + 1).toLowerCase();
  const namesItself = name !== "" && file === name.toLowerCase();
  return namesItself ? `${pkg}:${modulePath.slice(0, slash)}:${name}` : token;
}

/**
 * The id that a token gives by the usual rules, where its package is not at hand to say:
 * `kubernetes:helm.sh/v3:Chart` is `helm.v3.Chart`.
 */
export function idOfToken(token: string): string {
  const { modulePath, name } = splitToken(shortToken(token));
  const module = modulePath
    .toLowerCase()
    .replace(/\.[^/]*/g, "")
    .replaceAll("/", ".");
  return qualify(module === "index" ? "" : module, name);
}

/** The short token that an id gives by the usual rules. */
export function tokenOfId(pkg: string, id: string): string {
  const { module, name } = splitId(id);
  return `${pkg}:${module.replaceAll(".", "/") || "index"}:${name}`;
}

/** The resource's own type in a URN, whose type part lists its parents first. */
export function tokenOfUrn(urn: string): string | undefined {
  return urn.startsWith("urn:pulumi:") ? urn.split("::")[2]?.split("$").at(-1) : undefined;
}

type Findable = Pick<Member, "id" | "token" | "aliases">;

/** Finds a member by token, SDK name (with or without the package), short token or former token. */
export function findMember<T extends Findable>(members: readonly T[], text: string): T | undefined {
  const short = shortToken(text);
  return (
    members.find((member) => member.token === text || member.id === text) ??
    members.find((member) => shortToken(member.token) === short) ??
    members.find((member) => `${splitToken(member.token).pkg}.${member.id}` === text) ??
    members.find((member) => member.aliases?.some((alias) => shortToken(alias) === short))
  );
}

/** The address of a list's item. The first has none of its own, so a plain path means the first. */
export function itemAddress(list: string, index: number): string {
  return index > 0 ? `${list}[${index}]` : list;
}

/** Which item of a list an address lies in. */
export function itemIndex(address: string, list: string): number {
  return Number(/^\[(\d+)\]/.exec(address.slice(list.length))?.[1] ?? 0);
}
