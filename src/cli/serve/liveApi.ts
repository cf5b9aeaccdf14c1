import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { publishedVersions } from "../../acquire/registry/publishedVersions";
import type { LiveApi, LiveMode, Targets } from "../../format/liveApi";
import type { SiteIndexer } from "../../indexer/site/SiteIndexer";
import { InputError } from "../../model/InputError";
import { dig, entriesAt, textAt } from "../../model/plainData";
import type { SitePlan } from "../run/planSite";
import type { AddedReleases } from "./AddedReleases";
import { ProjectThread } from "./ProjectThread";
import { providerPins, providerTargets } from "./providerTargets";
import { reply, sendError } from "./sendFile";

/** Neither pattern matches a path or a URL. */
const PACKAGE_NAME = /^(?:npm:|pypi:)?(?:@[\w-][\w.-]*\/)?[\w-][\w.-]*$/;
const VERSION = /^[\w.+-]+$/;
const EXACT_VERSION = /^\d+\.\d+\.\d+[\w.+-]*$/;
const A_VERSION = "a version such as 8.32.1";

export interface ServedApi {
  mode: LiveMode;
  /** Each call takes its request unchecked, as the page sent it. */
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
    "the name of a package on npm or PyPI, such as aws, pulumi_aws or @pulumiverse/time",
  );

function targetsIn(request: unknown): Targets {
  const chosen = dig(request, "to");
  return Object.fromEntries(
    entriesAt(chosen).map(([name]) => [
      nameIn({ name }),
      argumentOf(chosen, name, EXACT_VERSION, A_VERSION),
    ]),
  );
}

export function liveApi(
  indexer: SiteIndexer,
  added: AddedReleases,
  served: SitePlan["project"],
): ServedApi {
  const thread = served && new ProjectThread({ dir: served.dir, to: served.to });
  function projectThread(): ProjectThread {
    if (thread) return thread;
    throw new InputError("No project is served. Give fieldguide serve its folder.");
  }
  return {
    mode: { projectLanguage: served?.language },
    calls: {
      project: (request) => projectThread().ask("project", targetsIn(request)),
      pins: async () => providerPins(await projectThread().ask("upgrades")),
      targets: async () => providerTargets(await projectThread().ask("upgrades")),
      async versions(request) {
        const name = indexer.registryNameOf(nameIn(request));
        return name === undefined ? [] : (await publishedVersions(name)).reverse();
      },
      index: (request) =>
        added.add(nameIn(request), argumentOf(request, "version", VERSION, A_VERSION)),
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
