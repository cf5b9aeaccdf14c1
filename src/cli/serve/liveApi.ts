import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { findReleases } from "../../acquire/registry/findReleases";
import { npmSource } from "../../acquire/source";
import type { ProjectCheck } from "../../format/checkReport";
import type { LiveApi, LiveMode } from "../../format/liveApi";
import type { SiteIndexer } from "../../indexer/site/SiteIndexer";
import { InputError } from "../../model/InputError";
import { textAt } from "../../model/plainData";
import type { Project } from "../../project/findProject";
import { reply, sendError } from "./sendFile";

/** Neither can be taken for a path or a URL. */
const PACKAGE_NAME = /^(?:npm:)?(?:@[\w-][\w.-]*\/)?[\w-][\w.-]*$/;
const VERSION = /^[\w.+-]+$/;

export interface ServedApi {
  mode: LiveMode;
  /** Requests are as the page sent them. */
  calls: { [Name in keyof LiveApi]: (request: unknown) => ReturnType<LiveApi[Name]> };
}

function argumentOf(request: unknown, key: string, pattern: RegExp, what: string): string {
  const text = textAt(request, key);
  if (text !== undefined && text.length <= 214 && pattern.test(text)) return text;
  throw new InputError(`That is not ${what}.`);
}

const nameIn = (request: unknown): string =>
  argumentOf(
    request,
    "name",
    PACKAGE_NAME,
    "the name of a package on npm, such as aws or @pulumiverse/time",
  );

export function liveApi(indexer: SiteIndexer, project: Project | undefined): ServedApi {
  let current: Promise<() => Promise<ProjectCheck>> | undefined;
  return {
    mode: { projectLanguage: project?.language },
    calls: {
      async project() {
        if (!project)
          throw new InputError("No project is served. Give fieldguide serve its folder.");
        current ??= import("../../service/currentCheck").then(({ currentCheck }) =>
          currentCheck(project.dir),
        );
        return (await current)();
      },
      async versions(request) {
        const npmName = indexer.npmNameOf(nameIn(request));
        return npmName === undefined
          ? []
          : (await findReleases(npmName, "*")).map(({ version }) => version).reverse();
      },
      index(request) {
        const name = nameIn(request);
        const version = argumentOf(request, "version", VERSION, "a version such as 8.32.1");
        const npmName = indexer.npmNameOf(name);
        return indexer.addRelease(
          npmSource(npmName === undefined ? name : `npm:${npmName}`, version),
        );
      },
    },
  };
}

const MAX_REQUEST_BYTES = 4096;

const isLoopback = (address = ""): boolean => /^(?:::1$|(?:::ffff:)?127\.)/.test(address);

/** Whether a request comes from this machine, and names it in a way that no other site can. */
export function isFromLoopback({ socket, headers: { host = "" } }: IncomingMessage): boolean {
  return (
    isLoopback(socket.remoteAddress) &&
    /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/i.test(host)
  );
}

async function requestOf(request: IncomingMessage): Promise<unknown> {
  if (!(Number(request.headers["content-length"]) <= MAX_REQUEST_BYTES))
    throw new InputError("The request is too long.");
  return json(request).catch(() => {
    throw new InputError("The request is not JSON.");
  });
}

export async function answerCall(
  api: ServedApi,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { origin, host } = request.headers;
  // A browser names the asking page in every POST, and lets no page name another.
  if (!isFromLoopback(request) || origin !== `http://${host}`) {
    return sendError(
      response,
      403,
      "Only this site's own page may ask, on the machine that serves it.",
    );
  }
  if (request.method !== "POST")
    return sendError(response.setHeader("allow", "POST"), 405, "Only POST is served.");
  if (!Object.hasOwn(api.calls, name)) return sendError(response, 404, "There is no such call.");
  const send = (status: number, value: unknown): void =>
    reply(response, status, "application/json", JSON.stringify(value));
  try {
    send(200, await api.calls[name as keyof LiveApi](await requestOf(request)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    send(400, { error: error.message });
  }
}
