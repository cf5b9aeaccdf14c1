import * as z from "zod";
import { download, WITHOUT_WAITING } from "./download";
import { DownloadError, publicUrl } from "./DownloadError";
import { loadNpmOptions, registryOf } from "./loadNpmOptions";

const packumentSchema = z.object({
  "dist-tags": z.record(z.string(), z.string()).default({}),
  versions: z.record(
    z.string(),
    z.object({
      dist: z.object({
        tarball: z.string(),
        integrity: z.string().optional(),
        shasum: z.string().optional(),
      }),
    }),
  ),
});

export interface Published {
  name: string;
  version: string;
  /** Its address, without credentials. Two registries may publish different things under one name. */
  registry: string;
  /** Names the tarball's content. */
  integrity?: string;
}

export interface Listing {
  tags: [tag: string, version: string][];
  releases: Published[];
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
  const releases = Object.entries(packument.versions).map(([version, { dist }]) => ({
    name,
    version,
    registry,
    integrity:
      dist.integrity ??
      (dist.shasum && `sha1-${Buffer.from(dist.shasum, "hex").toString("base64")}`),
  }));
  return { tags: Object.entries(packument["dist-tags"]), releases };
}

export async function fetchTarball({ name, version, integrity }: Published): Promise<Buffer> {
  const url = (await packumentOf(name)).versions[version]?.dist.tarball;
  if (url === undefined) {
    throw new DownloadError(`The registry no longer has ${name}@${version}.`, false);
  }
  // As in npm, a mirror that repeats the public registry's addresses still serves the tarball.
  const { defaultRegistry } = await loadNpmOptions();
  const address = url.startsWith(defaultRegistry)
    ? (await registryOf(name)) + url.slice(defaultRegistry.length)
    : url;
  return download(address, { spec: name, integrity });
}
