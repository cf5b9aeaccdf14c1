import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileError } from "../../acquire/files/userFiles";
import { API_PATH, LIVE_HEADER } from "../../format/liveApi";
import type { SiteFiles } from "../../indexer/site/siteFiles";
import { InputError } from "../../model/InputError";
import { printNotice } from "../terminal/output";
import { answerCall, isFromLoopback, type ServedApi } from "./liveApi";
import { Responses } from "./Responses";
import { isLocalHost, sendError, sendFile } from "./sendFile";

export interface SiteServer {
  url: string;
  /** Requests wait until this is first called. A later call adds files, and replaces the index. */
  show: (files: SiteFiles, api: ServedApi) => void;
}

export async function listen(port: number, host: string): Promise<SiteServer> {
  // Node would take an empty host, as from an unset variable, for every address.
  if (host === "") throw new InputError("--host is empty.");
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") {
      throw new InputError(`Port ${port} is already in use. Choose another with --port.`);
    }
    throw fileError(error, `Cannot listen on ${host}:${port}`);
  }

  const bound = server.address() as AddressInfo;
  const isPrivate = bound.address === "::1" || bound.address.startsWith("127.");
  const responses = new Responses();
  let open: (api: ServedApi) => void = () => undefined;
  const opened = new Promise<ServedApi>((resolve) => (open = resolve));
  const show: SiteServer["show"] = (files, api) => {
    responses.add(files);
    open(api);
  };
  server.on("request", (request, response) => {
    // Another site's page could otherwise read this one by pointing its own name at loopback.
    if (isPrivate && request.headers.host !== `${host}:${bound.port}` && !isLocalHost(request)) {
      return sendError(response, 403, "Open this site as localhost, or serve it with --host.");
    }
    opened
      .then((api) => {
        const path = request.url?.slice(1) ?? "";
        if (path.startsWith(API_PATH))
          return answerCall(api, path.slice(API_PATH.length), request, response);
        if (isFromLoopback(request)) response.setHeader(LIVE_HEADER, JSON.stringify(api.mode));
        return sendFile(responses, request, response);
      })
      .catch((error: Error) => {
        printNotice(`warning: ${error.message}`);
        sendError(response, 500, "This file cannot be read. The server's output says why.");
      });
  });
  return { url: `http://${host.includes(":") ? `[${host}]` : host}:${bound.port}/`, show };
}
