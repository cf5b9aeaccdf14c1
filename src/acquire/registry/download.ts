import { STATUS_CODES } from "node:http";
import { Readable } from "node:stream";
import registryFetch, { type Options } from "npm-registry-fetch";
import { InputError } from "../../model/InputError";
import { MAX_FILE_BYTES, tooLarge } from "../files/limits";
import { collectBytes } from "../files/userFiles";
import { DownloadError, publicUrl } from "./DownloadError";
import { loadNpmOptions } from "./loadNpmOptions";

/** With an earlier copy to fall back on, a server that is down is not worth waiting for. */
export const WITHOUT_WAITING: Options = { retry: { retries: 0 }, timeout: 3000 };

interface FetchFailure {
  statusCode?: number;
  code?: string;
  type?: string;
}

const CAUSES = new Map([
  ["EINTEGRITY", "its checksum is not the one that the registry published"],
  ["ECONNRESET", "the connection was cut off"],
  ["EBADSIZE", "the connection was cut off"],
  ["ETOOSLOW", "the server sent it too slowly"],
  ["ECONNREFUSED", "the connection was refused"],
  ["ENOTFOUND", "the host was not found, so you may be offline"],
  ["EAI_AGAIN", "the host was not found, so you may be offline"],
]);

/** A failure's cause, from codes alone: libraries' and servers' messages can hold credentials. */
function causeOf(
  { statusCode, code = "", type = "" }: FetchFailure,
  credentialsIn: string,
): string {
  if (statusCode !== undefined) {
    const hint =
      statusCode === 401 || statusCode === 403 ? `. Check your credentials (${credentialsIn})` : "";
    return `the server answered ${statusCode} ${STATUS_CODES[statusCode] ?? ""}${hint}`;
  }
  if (/time(d)?out/i.test(code + type)) return "the server stalled, and the request timed out";
  if (/CERT|SIGNATURE/.test(code)) return `its certificate is not trusted (${code})`;
  return CAUSES.get(code) ?? `the request failed (${code || type || "no reason given"})`;
}

/** The least bytes a millisecond. The timeout counts only silence, so a trickle never trips it. */
const SLOWEST_PACE = 10;

/** Gives up on a body that has fallen two timeouts behind the slowest pace. */
async function* keepingPace(body: Readable, timeout: number): AsyncGenerator<Buffer> {
  let deadline = performance.now() + (2 * timeout || Infinity);
  for await (const chunk of body as AsyncIterable<Buffer>) {
    deadline += chunk.length / SLOWEST_PACE;
    if (performance.now() > deadline) throw Object.assign(new Error(), { code: "ETOOSLOW" });
    yield chunk;
  }
}

const brokeOff = ({ code = "", type = "" }: FetchFailure): boolean =>
  /ECONNRESET|EBADSIZE|time(d)?out/i.test(code + type);

interface Fetched {
  bytes: Buffer;
  /** The URL that answered, after any redirect. */
  url: string;
}

/** The library retries a request, but not a body that stalls or breaks off. */
async function downloadWhole(url: string, options: Options, retries: number): Promise<Fetched> {
  const label = publicUrl(url);
  const abort = new AbortController();
  const response = await registryFetch(url, { ...options, signal: abort.signal });
  try {
    const body = new Readable().wrap(response.body).on("error", () => undefined);
    if (Number(response.headers.get("content-length")) > MAX_FILE_BYTES) {
      throw tooLarge(label, MAX_FILE_BYTES);
    }
    const bytes = await collectBytes(keepingPace(body, options.timeout ?? 0), label);
    return { bytes, url: response.url || url };
  } catch (error) {
    abort.abort();
    if (retries < 1 || !brokeOff(error as FetchFailure)) throw error;
    return downloadWhole(url, options, retries - 1);
  }
}

/** Fetches a URL as npm would: through its proxy, with the credentials it has for that address. */
export async function download(url: string, overrides: Options = {}): Promise<Buffer> {
  const options = { ...(await loadNpmOptions()).fetch, ...overrides };
  if (options.offline) {
    throw new DownloadError(`Cannot fetch ${publicUrl(url)}: npm is set to work offline.`, true);
  }
  return (await downloadAs({ options, credentialsIn: ".npmrc" }, url)).bytes;
}

/** A package manager's settings for one request. */
export interface Client {
  options: Options;
  /** The files that a refused user should look at. */
  credentialsIn: string;
}

export async function downloadAs(
  { options, credentialsIn }: Client,
  url: string,
): Promise<Fetched> {
  try {
    return await downloadWhole(url, options, options.retry?.retries ?? 0);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { statusCode = 500 } = error as FetchFailure;
    const message = `Cannot fetch ${publicUrl(url)}: ${causeOf(error as FetchFailure, credentialsIn)}.`;
    throw new DownloadError(message, statusCode >= 500 || statusCode === 429, statusCode === 404);
  }
}
