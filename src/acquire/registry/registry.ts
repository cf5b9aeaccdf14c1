import semver from "semver";
import * as z from "zod";
import { download, WITHOUT_WAITING } from "./download";
import { DownloadError, publicUrl } from "./DownloadError";
import { loadNpmOptions, registryOf } from "./loadNpmOptions";

const optionalText = z.string().optional().catch(undefined);

/** A flaw in one version or tag costs only that one, as in npm. */
const packumentSchema = z.object({
  "dist-tags": z.record(z.string(), optionalText).catch({}),
  versions: z.record(
    z.string(),
    z
      .object({
        deprecated: z.unknown().optional(),
        dist: z.object({ tarball: z.string(), integrity: optionalText, shasum: optionalText }),
      })
      .optional()
      .catch(undefined),
  ),
});

export interface Published {
  name: string;
  version: string;
  /** The registry's address, without credentials. Two registries may differ on one name. */
  registry: string;
  /** The checksum of the tarball. */
  integrity?: string;
  /** Present for a release on PyPI, with its version as PEP 440 spells it. */
  pypi?: { version: string; file: string; isYanked: boolean };
}

export interface Listing {
  tags: [tag: string, version: string][];
  releases: Published[];
  deprecated: string[];
}

type Packument = z.infer<typeof packumentSchema>;

async function downloadPackument(name: string, inHaste: boolean): Promise<Packument> {
  const url = (await registryOf(name)) + name.replace("/", "%2f");
  const bytes = await download(url, {
    ...(inHaste ? WITHOUT_WAITING : {}),
    spec: name,
    headers: { accept: "application/vnd.npm.install-v1+json; q=1.0, application/json; q=0.8" },
  });
  try {
    return packumentSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    throw new DownloadError(`${publicUrl(url)} did not answer with a list of versions.`, true);
  }
}

const packuments = new Map<string, Promise<Packument>>();

function packumentOf(name: string, inHaste = false): Promise<Packument> {
  // A request that gave up early must not stand for one that has to succeed.
  const key = `${name} ${inHaste}`;
  const packument = packuments.get(key) ?? downloadPackument(name, inHaste);
  packuments.set(key, packument);
  return packument;
}

export async function fetchListing(name: string, inHaste: boolean): Promise<Listing> {
  const packument = await packumentOf(name, inHaste);
  const registry = publicUrl(await registryOf(name));
  const listing: Listing = { tags: [], releases: [], deprecated: [] };
  for (const [tag, version] of Object.entries(packument["dist-tags"])) {
    if (version) listing.tags.push([tag, version]);
  }
  for (const [version, manifest] of Object.entries(packument.versions)) {
    if (!manifest || !semver.valid(version)) continue;
    const { integrity, shasum } = manifest.dist;
    listing.releases.push({
      name,
      version,
      registry,
      integrity: integrity || (shasum && `sha1-${Buffer.from(shasum, "hex").toString("base64")}`),
    });
    if (manifest.deprecated) listing.deprecated.push(version);
  }
  return listing;
}

/**
 * A mirror may repeat the addresses of the registry behind it. npm's `replace-registry-host` names
 * the host or the URL that stands for the mirror: by default, the public registry.
 */
async function addressOf(tarball: string, name: string): Promise<string> {
  const { replacedHost } = await loadNpmOptions();
  const [url, registry] = [URL.parse(tarball), new URL(await registryOf(name))];
  const replaced = URL.parse(replacedHost.includes("://") ? replacedHost : `x://${replacedHost}`);
  const folder = replaced?.pathname.replace(/\/*$/, "/") ?? "/";
  const isReplaced =
    replacedHost === "always" ||
    (url?.hostname === replaced?.hostname && url?.pathname.startsWith(folder));
  if (!url || !isReplaced) return tarball;
  const isWithinRegistry = folder === "/" && url.pathname.startsWith(registry.pathname);
  const rest = url.pathname.slice((isWithinRegistry ? registry.pathname : folder).length);
  return registry.href + rest + url.search;
}

export async function fetchTarball({ name, version, integrity }: Published): Promise<Buffer> {
  const url = (await packumentOf(name)).versions[version]?.dist.tarball;
  if (url === undefined) {
    throw new DownloadError(`The registry no longer has ${name}@${version}.`, false);
  }
  return download(await addressOf(url, name), { spec: name, integrity });
}
