import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { BINARY } from "../../scripts/startFieldguide";

const SUB_PATH = "/some/sub-path/";

/** Runs the real binary's `build`. */
export function buildSite(sources, out) {
  execFileSync(process.execPath, [BINARY, "build", ...sources, "--out", out], { stdio: "inherit" });
}

/** Serves a folder as a plain static host would: under a sub-path, with no rewrite rules. */
export async function hostSite(folder) {
  const sendFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    sendFile(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
