import { STATUS_CODES } from "node:http";
import { Readable } from "node:stream";
import registryFetch, { type Options } from "npm-registry-fetch";
import { InputError } from "../../model/InputError";
import { collectBytes } from "../files/collectBytes";
import { MAX_FILE_BYTES, tooLarge } from "../files/limits";
import { DownloadError } from "./DownloadError";
import { loadNpmOptions } from "./loadNpmOptions";
import { publicUrl } from "./publicUrl";

/** With an earlier copy to fall back on, a server that is down is not worth waiting for. */
export const WITHOUT_WAITING: Options = { fetchRetries: 0, timeout: 3000 };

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
  ["ENOTFOUND", "the host was not found. Are you offline?"],
  ["EAI_AGAIN", "the host was not found. Are you offline?"],
  ["ENOTCACHED", "npm is set to work offline"],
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

/** Fetches a URL as npm would: through its proxy, with the credentials it has for that address. */
export async function download(url: string, options: Options = {}): Promise<Buffer> {
  const { fetch } = await loadNpmOptions();
  const label = publicUrl(url);
  const abort = new AbortController();
  try {
    const response = await registryFetch(url, { ...fetch, ...options, signal: abort.signal });
    if (Number(response.headers.get("content-length")) > MAX_FILE_BYTES) {
      response.body.on("error", () => undefined);
      throw tooLarge(label, MAX_FILE_BYTES);
    }
    return await collectBytes(new Readable().wrap(response.body), label);
  } catch (error) {
    abort.abort();
    if (error instanceof InputError) throw error;
    const failure = error as FetchFailure;
    const { statusCode = 500 } = failure;
    const message = `Cannot fetch ${label}: ${causeOf(failure)}`.replace(/(?<!\?)$/, ".");
    throw new DownloadError(message, statusCode >= 500 || statusCode === 429);
  }
}
