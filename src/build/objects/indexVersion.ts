import type { PutObject, VersionEntry } from "../../format/siteIndex";
import type { Package } from "../../model/package";
import { writeManifest } from "./writeManifest";
import { writeSearch } from "./writeSearch";
import { writeShape } from "./writeShape";

/** Stores every file of one version. Free of Node, since the app also runs it on a dropped schema. */
export function indexVersion(pkg: Package, put: PutObject): VersionEntry {
  const resources = pkg.members.filter((member) => member.kind === "resource").length;
  const modules = new Set(pkg.members.map((member) => member.module));
  modules.delete("");
  return {
    version: pkg.version,
    counts: {
      modules: modules.size,
      resources,
      functions: pkg.members.length - resources,
      types: pkg.types.length,
    },
    manifest: writeManifest(pkg, put),
    shape: writeShape(pkg, put),
    ...writeSearch(pkg, put),
  };
}
