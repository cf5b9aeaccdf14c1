import type { IncomingMessage, ServerResponse } from "node:http";
import { contentType, lookup } from "mime-types";
import Negotiator from "negotiator";
import { PAGE_PATH } from "../../indexer/site/siteFiles";
import type { Responses } from "./Responses";

/** Files that are named for their content. */
const IMMUTABLE = /^(assets|data\/objects)\//;
const COMPRESSIBLE = /^text\/|json|javascript|xml|wasm/;

/** Only a header can forbid framing. The rest of the content security policy is in the page. */
const SAFETY_HEADERS = {
  "x-content-type-options": "nosniff",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
};

export function isLocalHost({ headers: { host = "" } }: IncomingMessage): boolean {
  return /^(([\w-]+\.)*localhost|[\d.]+|\[[\da-f:]+\])(:\d+)?$/i.test(host);
}

export function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, {
    ...SAFETY_HEADERS,
    "content-type": type,
    "cache-control": "no-store",
  });
  response.end(body);
}

export function sendError(response: ServerResponse, status: number, reason: string): void {
  reply(response, status, "text/plain", `${reason}\n`);
}

/** A request's path is only ever a key of the responses, so nothing outside the site can be reached. */
export async function sendFile(
  responses: Responses,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return sendError(
      response.setHeader("allow", "GET, HEAD"),
      405,
      "Only GET and HEAD are served.",
    );
  }
  const path = request.url?.replace(/^\/|\?.*/g, "") || PAGE_PATH;
  if (!responses.has(path)) return sendError(response, 404, "This site has no such file.");

  const type = contentType(lookup(path) || "") || "application/octet-stream";
  const compress = COMPRESSIBLE.test(type) && new Negotiator(request).encoding(["gzip"]) === "gzip";
  const { body, etag } = await responses.get(path, compress);
  const headers = {
    ...SAFETY_HEADERS,
    "cache-control": IMMUTABLE.test(path) ? "public, max-age=31536000, immutable" : "no-cache",
    etag,
    vary: "accept-encoding",
  };
  if (request.headers["if-none-match"] === headers.etag) {
    response.writeHead(304, headers).end();
    return;
  }
  response.writeHead(200, {
    ...headers,
    ...(compress && { "content-encoding": "gzip" }),
    "content-type": type,
    "content-length": body.length,
  });
  response.end(body);
}
