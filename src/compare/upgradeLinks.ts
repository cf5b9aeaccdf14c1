import type { Link } from "../model/changes/comparison";
import type { PackageInfo } from "../model/package";
import { isUpgrade, majorsCrossed } from "./versionSpan";

/** npm spells a repository in several ways. Only GitHub's page of releases is known. */
const GITHUB =
  /^(?:(?:git\+)?(?:https?|git|ssh):\/\/(?:git@|www\.)?github\.com\/|git@github\.com:|github:)(\w[\w-]*\/\w[\w.-]*?)(?:\.git)?\/?$/;

/** Where to read what a schema cannot show. A guide is linked only where it is known to exist. */
export function upgradeLinks(before: PackageInfo, after: PackageInfo): Link[] {
  const [older, newer] = isUpgrade(after.version, before.version)
    ? [after, before]
    : [before, after];
  const repository = GITHUB.exec(newer.repository ?? older.repository ?? "")?.[1];
  const majors = majorsCrossed(older.version, newer.version);
  const guides = (newer.upgrades?.guides ?? []).filter(({ major }) => majors.includes(major));
  return [
    ...(repository
      ? [{ title: "Releases", url: `https://github.com/${repository}/releases` }]
      : []),
    ...guides.map(({ major, url }) => ({ title: `Version ${major} migration guide`, url })),
  ];
}
