import { findMember, shortToken } from "./ids";
import type { Member } from "./member";
import type { Package } from "./package";

/** Stand-ins for an SDK's hand-written classes and functions, of which only the names are known. */
export function handWrittenMembers({
  name: pkg,
  warnings,
}: Pick<Package, "name" | "warnings">): Member[] {
  return [...new Set(warnings.flatMap(({ unread = [] }) => unread))].map((id) => {
    const dot = id.lastIndexOf(".");
    const [module, name] = [id.slice(0, Math.max(dot, 0)), id.slice(dot + 1)];
    const kind = /^[A-Z]/.test(name) ? "resource" : "function";
    const token = `${pkg}:${module.replaceAll(".", "/") || "index"}:${name}`;
    return { kind, id, module, name, token, inputs: [], outputs: [] };
  });
}

/** A stand-in's token lacks the domain of a real one such as `kubernetes:helm.sh/v2:Chart`. */
export function findHandWritten(pkg: Package, text: string): Member | undefined {
  const token = shortToken(text).replace(/^([^:]*:[^:./]*)\.[^:/]*/, "$1");
  return findMember(handWrittenMembers(pkg), token);
}

/** A member of either version, read or not, by any of its names. */
export function findInEither(before: Package, after: Package, text: string): Member | undefined {
  return (
    findMember(before.members, text) ??
    findMember(after.members, text) ??
    findHandWritten(before, text) ??
    findHandWritten(after, text)
  );
}
