import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unescape } from "node:querystring";
import { compare, valid } from "@renovatebot/pep440";
import type { Options } from "npm-registry-fetch";
import semver from "semver";
import { InputError } from "../../model/InputError";
import { dig, entriesAt, getOrMake, groupBy, textAt } from "../../model/plainData";
import { fileError } from "../files/userFiles";
import { pypiName } from "../packageNames";
import { type Client, downloadAs, WITHOUT_WAITING } from "../registry/download";
import { DownloadError, publicUrl } from "../registry/DownloadError";
import type { Listing, Published } from "../registry/registry";
import { type Index, pipSettings } from "./pipSettings";
import { npmVersion } from "./pythonVersions";

/** A wheel or an sdist, as an index lists it. Its addresses may hold credentials, and are never stored. */
interface IndexFile {
  name: string;
  url: string;
  /** The page that lists it. */
  page: string;
  integrity?: string;
  isYanked: boolean;
}

/** A folder holds its certificates under the names that `openssl rehash` gives. */
function certificatesIn(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [readFileSync(path, "utf8")];
    const names = readdirSync(path).filter((name) => /^[\da-f]{8}\.\d+$/.test(name));
    return names.map((name) => readFileSync(join(path, name), "utf8"));
  } catch (error) {
    throw fileError(error, `Cannot read the certificate ${path}`);
  }
}

/** An index's credentials go to its own origin alone. */
function loginFor(url: URL, page: URL): string | undefined {
  const given = [url, page].find(
    (each) => each.origin === url.origin && each.username + each.password,
  );
  if (given) return `${unescape(given.username)}:${unescape(given.password)}`;
  return pipSettings().loginAt(url.hostname);
}

function fetchAsPip(
  address: string,
  page: string,
  overrides: Options,
): ReturnType<typeof downloadAs> {
  const { option, proxyFor, noProxy, authorities, isInsecure } = pipSettings();
  const [{ env }, url] = [process, new URL(address)];
  const login = loginFor(url, new URL(page));
  url.username = url.password = url.hash = "";
  const ownPath = option("client-cert") ?? env.SSL_CLIENT_CERT;
  const [ownCertificate] = ownPath ? certificatesIn(ownPath) : [];
  const client: Client = {
    credentialsIn: "pip.conf, uv.toml or .netrc",
    options: {
      userAgent: "fieldguide",
      proxy: proxyFor(url),
      noProxy,
      ca: authorities.flatMap(certificatesIn).join("\n") || undefined,
      cert: ownCertificate,
      key: ownCertificate,
      strictSSL: !isInsecure(url),
      timeout: 1000 * (Number(option("timeout") ?? env.UV_HTTP_TIMEOUT) || 15),
      retry: { retries: Number(option("retries") ?? 2) || 0, minTimeout: 300, factor: 4 },
      ...overrides,
      headers: {
        ...overrides.headers,
        ...(login && { authorization: `Basic ${Buffer.from(login).toString("base64")}` }),
      },
    },
  };
  return downloadAs(client, url.href);
}

/** The strongest of a file's hashes, in the form that a download is checked against. */
function integrityOf(hashOf: (algorithm: string) => string | undefined): string | undefined {
  const algorithm = ["sha512", "sha384", "sha256", "sha1", "md5"].find(hashOf);
  const hex = algorithm && hashOf(algorithm);
  return hex && `${algorithm}-${Buffer.from(hex, "hex").toString("base64")}`;
}

const unescapeHtml = (text: string): string =>
  text.replace(/&(?:amp|#(\d{1,3}|x[\da-f]{1,2}));/gi, (_, code?: string) =>
    code === undefined ? "&" : String.fromCharCode(Number(`0${code}`)),
  );

function attribute(tag: string, name: string): string | undefined {
  const found = new RegExp(
    String.raw`\s${name}(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*))|(?=[\s>]))`,
    "i",
  ).exec(tag);
  return found ? unescapeHtml(found[1] ?? found[2] ?? found[3] ?? "") : undefined;
}

type Link = Omit<IndexFile, "page">;

/** PEP 503's form. `base` is where the page was found, after any redirect. */
function linksInHtml(html: string, base: string): Link[] {
  const root = URL.parse(attribute(/<base\s[^<>]*>/i.exec(html)?.[0] ?? "", "href") ?? "", base);
  return [...html.matchAll(/<a\s(?:[^<>"]|"[^"]{0,8000}")*>/gi)].flatMap(([tag]) => {
    const url = URL.parse(attribute(tag, "href") ?? "", root?.href);
    if (!url) return [];
    const hashes = new URLSearchParams(url.hash.slice(1));
    return {
      name: unescape(url.pathname.split("/").at(-1) ?? ""),
      url: url.href,
      integrity: integrityOf((algorithm) => hashes.get(algorithm) ?? undefined),
      isYanked: attribute(tag, "data-yanked") !== undefined,
    };
  });
}

/** PEP 691's form. */
function linksInJson(json: unknown, base: string): Link[] {
  return entriesAt(json, "files").flatMap(([, file]) => {
    const [name, url] = [textAt(file, "filename"), URL.parse(textAt(file, "url") ?? "", base)];
    if (name === undefined || !url) return [];
    const integrity = integrityOf((algorithm) => textAt(file, "hashes", algorithm));
    return { name, url: url.href, integrity, isYanked: Boolean(dig(file, "yanked")) };
  });
}

async function pageOf(name: string, { url }: Index): Promise<string> {
  if (url === undefined) return (await import("./publicIndex")).publicPageOf(name);
  const page = URL.parse(url);
  if (!page || !/^https?:$/.test(page.protocol))
    throw new InputError("An index in pip's or uv's settings is not an http or https URL.");
  page.pathname = `${page.pathname.replace(/\/*$/, "/")}${name}/`;
  return page.href;
}

const ACCEPT =
  "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html; q=0.1, text/html; q=0.01";

async function filesOn(page: string, inHaste: boolean): Promise<IndexFile[]> {
  const options = { ...(inHaste && WITHOUT_WAITING), headers: { accept: ACCEPT } };
  const { bytes, url } = await fetchAsPip(page, page, options);
  const text = bytes.toString();
  let links: Link[] = [];
  try {
    links = /^\s*\{/.test(text) ? linksInJson(JSON.parse(text), url) : linksInHtml(text, url);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const files = links.filter(({ name }) => /\.(?:whl|tar\.gz)$/.test(name));
  if (files.length === 0)
    throw new DownloadError(`${publicUrl(page)} did not answer with a list of files.`, true);
  return files.map((link) => ({ ...link, page }));
}

/** As with pip, an index that fails is passed over where another has the package. */
async function filesOnAll(name: string, inHaste: boolean): Promise<IndexFile[]> {
  const files: IndexFile[] = [];
  const failures: DownloadError[] = [];
  for (const index of pipSettings().indexesFor(name)) {
    try {
      files.push(...(await filesOn(await pageOf(name, index), inHaste)));
      if (index.isFinal) break;
    } catch (error) {
      if (!(error instanceof DownloadError) || (index.isFinal && !error.isMissing)) throw error;
      failures.push(error);
    }
  }
  const failure = failures.find(({ isMissing }) => !isMissing);
  if (files.length === 0)
    throw (
      failure ??
      failures[0] ??
      new DownloadError(`Cannot fetch ${name}: pip is set to use no index.`, true, true)
    );
  if (failure)
    process.emitWarning(`${failure.message} Using the other indexes.`, "FieldguideWarning");
  return files;
}

const asked = new Map<string, Promise<IndexFile[]>>();

function filesOf(name: string, inHaste = false): Promise<IndexFile[]> {
  // A request that gave up early must not stand for one that has to succeed.
  return getOrMake(asked, `${name} ${inHaste}`, (key) => {
    const files = filesOnAll(name, inHaste);
    files.catch(() => asked.delete(key));
    return files;
  });
}

/** `pulumi_gcp-8.24.0-py3-none-any.whl` and `pulumi-gcp-8.24.0.tar.gz` both give `8.24.0`. */
function versionOfFile(file: string, name: string): string | undefined {
  const [, own = "", version = ""] =
    /^([^-]+)-([^-]+)-.*\.whl$/.exec(file) ?? /^(.+)-([^-]+)\.tar\.gz$/.exec(file) ?? [];
  return pypiName(own) === name ? (valid(version) ?? undefined) : undefined;
}

/** A file that is not yanked goes first, and then a wheel. */
const rankOf = ({ name, isYanked }: IndexFile): number =>
  (isYanked ? 2 : 0) + (name.endsWith(".whl") ? 0 : 1);

/** One release for each version, oldest first. */
export async function fetchPypiListing(name: string, inHaste: boolean): Promise<Listing> {
  const byVersion = groupBy(await filesOf(name, inHaste), (file) => versionOfFile(file.name, name));
  const releases = [...byVersion].flatMap(([written, files]) => {
    const version = written && semver.valid(npmVersion(written));
    if (!written || !version) return [];
    const best = files.reduce((one, other) => (rankOf(other) < rankOf(one) ? other : one));
    const pypi = { version: written, file: best.name, isYanked: best.isYanked };
    return { name, version, registry: publicUrl(best.page), integrity: best.integrity, pypi };
  });
  releases.sort((a, b) => compare(a.pypi.version, b.pypi.version));
  return { tags: [], releases, deprecated: [] };
}

export async function fetchPypiFile({
  name,
  pypi,
  registry,
  integrity,
}: Published): Promise<Buffer> {
  const file = (await filesOf(name)).find(
    (each) => each.name === pypi?.file && publicUrl(each.page) === registry,
  );
  if (!file) throw new DownloadError(`The index no longer has ${pypi?.file}.`, false);
  return (await fetchAsPip(file.url, file.page, { integrity })).bytes;
}
