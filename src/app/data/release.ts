import type { Manifest, MemberEntry, ModuleEntry } from "../../format/manifest";
import type { PackageEntry, SiteIndex, VersionEntry } from "../../format/siteIndex";
import { qualify } from "../../model/ids";

/** One indexed version of one package. */
export interface Release {
  pkg: PackageEntry;
  entry: VersionEntry;
  /** As the URL has it, so that links made under `latest` stay there. */
  versionInUrl: string;
}

export function findPackage(site: SiteIndex, name: string | undefined): PackageEntry | undefined {
  return site.packages.find((pkg) => pkg.name === name);
}

/** The newest stable version, or the newest of all where none is stable. */
export function latestVersion(pkg: PackageEntry): VersionEntry | undefined {
  return pkg.versions.find(({ version }) => /^[\d.]+$/.test(version)) ?? pkg.versions[0];
}

export function findRelease(
  site: SiteIndex,
  name: string | undefined,
  version: string | undefined,
): Release | undefined {
  const pkg = findPackage(site, name);
  if (!pkg || version === undefined) return undefined;
  const wanted = version.replace(/^v/, "");
  const entry =
    version === "latest" ? latestVersion(pkg) : pkg.versions.find((v) => v.version === wanted);
  return entry && { pkg, entry, versionInUrl: wanted };
}

export interface ListedMember extends MemberEntry {
  id: string;
  module: ModuleEntry;
}

const listings = new WeakMap<Manifest, Map<string, ListedMember>>();

/** Every member of a version, by id. */
export function membersOf(manifest: Manifest): ReadonlyMap<string, ListedMember> {
  const listing =
    listings.get(manifest) ??
    new Map(
      manifest.modules.flatMap((module) =>
        module.members.map((member) => {
          const id = member.id ?? qualify(module.name, member.name);
          return [id, { ...member, id, module }] as const;
        }),
      ),
    );
  listings.set(manifest, listing);
  return listing;
}

/** By id, else by a former id, else ignoring case, as in the old `serviceAccount.Key`. */
export function findListedMember(manifest: Manifest, id: string): ListedMember | undefined {
  const members = membersOf(manifest);
  const exact = members.get(id);
  if (exact) return exact;
  const all = [...members.values()];
  return (
    all.find((member) => member.formerIds?.includes(id)) ??
    all.find((member) => member.id.toLowerCase() === id.toLowerCase())
  );
}
