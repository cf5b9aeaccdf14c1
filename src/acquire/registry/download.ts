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
  ["ECONNREFUSED", "the connection was refused"],
  ["ENOTFOUND", "the host was not found, so you may be offline"],
  ["EAI_AGAIN", "the host was not found, so you may be offline"],
]);

/** Built from codes alone: the libraries' messages and a server's words can hold credentials. */
function causeOf({ statusCode, code = "", type = "" }: FetchFailure): string {
  if (statusCode !== undefined) {
    const hint =
      statusCode === 401 || statusCode === 403 ? ". Check your credentials (.npmrc)" : "";
    return `the server answered ${statusCode} ${STATUS_CODES[statusCode] ?? ""}${hint}`;
  }
  if (/time(d)?out/i.test(code + type)) return "the server stalled, and the request timed out";
  return CAUSES.get(code) ?? `the request failed (${code || type || "no reason given"})`;
}

async function downloadOnce(url: string, options: Options): Promise<Buffer> {
  const label = publicUrl(url);
  const abort = new AbortController();
  try {
    const response = await registryFetch(url, { ...options, signal: abort.signal });
    const body = new Readable().wrap(response.body).on("error", () => undefined);
    if (Number(response.headers.get("content-length")) > MAX_FILE_BYTES) {
      throw tooLarge(label, MAX_FILE_BYTES);
    }
    return await collectBytes(body, label);
  } catch (error) {
    abort.abort();
    throw error;
  }
}

/** Fetches a URL as npm would: through its proxy, with the credentials it has for that address. */
export async function download(url: string, overrides: Options = {}): Promise<Buffer> {
  const options = { ...(await loadNpmOptions()).fetch, ...overrides };
  if (options.offline) {
    throw new DownloadError(`Cannot fetch ${publicUrl(url)}: npm is set to work offline.`, true);
  }
  try {
    // The library retries a request, but not a body that breaks off.
    return await downloadOnce(url, options).catch((error: FetchFailure) => {
      if (error.code !== "ECONNRESET") throw error as Error;
      return downloadOnce(url, options);
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { statusCode = 500 } = error as FetchFailure;
    const message = `Cannot fetch ${publicUrl(url)}: ${causeOf(error as FetchFailure)}.`;
    throw new DownloadError(message, statusCode >= 500 || statusCode === 429);
  }
}
