import type { ObjectId, PackageEntry } from "../format/siteIndex";

/** The files of schemas opened in this tab. They are kept nowhere else. */
export const localObjects = new Map<ObjectId, string>();

/** By name. Each stands in for the site's package of that name, so it lists its versions too. */
export const localPackages = new Map<string, PackageEntry>();
