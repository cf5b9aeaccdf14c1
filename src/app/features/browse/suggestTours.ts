import { Code, GitCompareArrows, ListTree, Search, type LucideIcon } from "lucide-react";
import type { PackageEntry, SiteIndex } from "../../../format/siteIndex";
import { isLocal } from "../../data/objects";
import { findPackage, findRelease } from "../../data/release";
import {
  comparePlace,
  memberPlace,
  searchPlace,
  versionPlace,
  type Place,
} from "../../shared/navigation/places";

export interface Tour {
  Icon: LucideIcon;
  question: string;
  example: string;
  to: Place;
}

const BROWSE = { Icon: ListTree, question: "What can I set, and what must I?" };
const SEARCH = { Icon: Search, question: "Where is that field?" };
const WRITE = { Icon: Code, question: "How do I write it?" };
const COMPARE = { Icon: GitCompareArrows, question: "What does the upgrade break?" };

/** The newest step across a major version, or else the newest step. */
function upgradeTour({ name, versions }: PackageEntry): Tour[] {
  const steps = versions
    .slice(1)
    .map(({ version }, at) => [version, versions[at]?.version ?? version] as const);
  const step = steps.find(([from, to]) => parseInt(from) !== parseInt(to)) ?? steps[0];
  return step
    ? [{ ...COMPARE, example: `${name} ${step.join(" → ")}`, to: comparePlace(name, ...step) }]
    : [];
}

/** Real pages for a newcomer. The gcp ones name fields that every version since 4.0.0 has. */
export function suggestTours(whole: SiteIndex): Tour[] {
  // A file opened in the tab may have any name, and none of the pages.
  const packages = whole.packages
    .map((pkg) => ({ ...pkg, versions: pkg.versions.filter((entry) => !isLocal(entry)) }))
    .filter(({ versions }) => versions.length > 0);
  const site = { ...whole, packages };
  const release = findRelease(site, (findPackage(site, "gcp") ?? site.packages[0])?.name, "latest");
  if (!release) return [];
  const { pkg } = release;
  if (pkg.name !== "gcp") {
    return [
      { ...BROWSE, example: `The modules of ${pkg.name}`, to: versionPlace(release) },
      ...upgradeTour(pkg),
    ];
  }
  const secureBoot = {
    field: "nodeConfig.shieldedInstanceConfig.enableSecureBoot",
    lang: "python",
  };
  return [
    {
      ...BROWSE,
      example: "container.Cluster",
      to: memberPlace(release, { id: "container.Cluster" }),
    },
    { ...SEARCH, example: "kms_key_name", to: searchPlace(release, "kms_key_name") },
    {
      ...WRITE,
      example: "A node pool with secure boot, in Python",
      to: memberPlace(release, { id: "container.NodePool" }, secureBoot),
    },
    ...upgradeTour(pkg),
  ];
}
