import { findReleases } from "./fetch/findReleases";
import { publicUrl } from "./fetch/publicUrl";
import type { Release } from "./fetch/registry";
import type { Source } from "./parseSource";

/** A source that means exactly one version. */
export type PinnedSource = Exclude<Source, { kind: "npm" }> | { kind: "release"; release: Release };

/** Every version that a source means, oldest first. Only a range means more than one. */
export async function pinSource(source: Source): Promise<PinnedSource[]> {
  if (source.kind !== "npm") return [source];
  const releases = await findReleases(source.name, source.wanted);
  return releases.map((release) => ({ kind: "release", release }));
}

export async function pinNewest(source: Source): Promise<PinnedSource> {
  return (await pinSource(source)).reduce((_older, newer) => newer);
}

/** How messages name a source. It never holds a credential. */
export function sourceLabel(source: Source | PinnedSource): string {
  switch (source.kind) {
    case "npm":
      return `${source.name}@${source.wanted}`;
    case "release":
      return `${source.release.name}@${source.release.version}`;
    case "url":
      return publicUrl(source.location);
    case "file":
    case "folder":
      return source.location;
  }
}
