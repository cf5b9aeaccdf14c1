import compareVersions from "semver/functions/compare.js";
import validVersion from "semver/functions/valid.js";

export const UNVERSIONED = "0.0.0-local";

/** The version of a file that states none: its label if that is a version, or else one with the label as build metadata. */
export function labelledVersion(label: string): string {
  const slug = label
    .match(/[A-Za-z\d-]+/g)
    ?.join("-")
    .slice(0, 40);
  return validVersion(label.trim()) ?? (slug ? `${UNVERSIONED}+${slug}` : UNVERSIONED);
}

/** A file may claim a version that the site already has, and both must stay within reach. */
export function freeVersion(version: string, taken: readonly string[]): string {
  if (!taken.includes(version)) return version;
  const marked = version.startsWith(UNVERSIONED) ? version : `${version}+local`;
  let free = marked;
  for (let count = 2; taken.includes(free); count++)
    free = `${marked}${marked.includes("+") ? "." : "+"}${count}`;
  return free;
}

/**
 * Newest first. A file with no version is work in progress, so it counts as newer than any release,
 * and than any other such file but those in `newer`.
 */
export function withVersion<T extends { version: string }>(
  entries: readonly T[],
  added: T,
  newer: readonly string[] = [],
): T[] {
  const isUnversioned = ({ version }: T): boolean => version.startsWith(UNVERSIONED);
  const isNewer = (entry: T): boolean =>
    isUnversioned(added)
      ? isUnversioned(entry) && newer.includes(entry.version)
      : isUnversioned(entry) || compareVersions(entry.version, added.version) > 0;
  return [...entries.filter(isNewer), added, ...entries.filter((entry) => !isNewer(entry))];
}
