// Hot reload over a real index: Vite serves the app, and `fieldguide serve` the data behind it.
// Its arguments go to `serve`, except for --port, which is Vite's.
import { join } from "node:path";
import { Command } from "commander";
import { createServer } from "vite";
import { wholeNumber } from "../src/cli/flags";
import { launchFieldguide } from "./startFieldguide";

const command = new Command("npm run dev --")
  .argument("[serve-arguments...]")
  .option("--port <number>", "the port of the page", wholeNumber(1, 65535), 5173)
  .allowUnknownOption()
  .parse();

const data = await launchFieldguide(command.args, { stdio: ["ignore", "pipe", "inherit"] }).catch(
  // It has already said why.
  () => process.exit(2),
);
process.on("exit", () => data.child.kill());

const vite = await createServer({
  root: join(import.meta.dirname, ".."),
  server: {
    host: "127.0.0.1",
    port: command.opts<{ port: number }>().port,
    proxy: { "/data/": data.url },
  },
});
await vite.listen();
vite.printUrls();
