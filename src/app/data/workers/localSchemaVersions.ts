import compareVersions from "semver/functions/compare.js";

const UNVERSIONED = "0.0.0-local";

/** A file may claim a version that the site already has, and both must stay within reach. */
export function freeVersion(version: string, taken: readonly string[]): string {
  if (!taken.includes(version)) return version;
  const marked = version === UNVERSIONED ? version : `${version}+local`;
  let free = marked;
  for (let count = 2; taken.includes(free); count++) free = `${marked}.${count}`;
  return free;
}

/** Newest first. A file with no version is work in progress, so it counts as newer than any release. */
export function withVersion<T extends { version: string }>(entries: readonly T[], added: T): T[] {
  const isUnversioned = ({ version }: T): boolean => version.startsWith(UNVERSIONED);
  const isNewer = (entry: T): boolean =>
    !isUnversioned(added) &&
    (isUnversioned(entry) || compareVersions(entry.version, added.version) > 0);
  return [...entries.filter(isNewer), added, ...entries.filter((entry) => !isNewer(entry))];
}
