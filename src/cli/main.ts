import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { onProgress } from "../acquire/progress";
import { tuneForShortWork } from "../indexer/jobs/tuneForShortWork";
import { InputError } from "../model/InputError";
import { registerBuild } from "./commands/build";
import { registerCheck } from "./commands/check";
import { registerDiff } from "./commands/diff";
import { registerFields } from "./commands/fields";
import { registerMcp } from "./commands/mcp";
import { registerSearch } from "./commands/search";
import { registerServe } from "./commands/serve";
import { registerShow } from "./commands/show";
import { registerSnippet } from "./commands/snippet";
import { printNotice, showProgress, showStatus, terminalText } from "./terminal/output";

const BAD_INPUT = 2;
/** The exit code for a bug. Not 1, which a CI job would take for `--fail-on`. */
const BUG = 70;

const SERVERS = ["serve", "mcp"];

function exitWith(error: unknown): never {
  showStatus("");
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_INPUT);
  if (error instanceof InputError) {
    printNotice(`error: ${error.message}`);
    process.exit(BAD_INPUT);
  }
  console.error("Fieldguide failed unexpectedly. This is a bug:");
  console.error(terminalText((error instanceof Error && error.stack) || String(error)));
  process.exit(BUG);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code === "EPIPE") process.exit();
  exitWith(new InputError(`Cannot write the output: ${error.message}`));
});
// Progress that nobody reads is no reason to stop the work.
process.stderr.on("error", () => undefined);
process.on("uncaughtException", exitWith);
const warned = new Set<string>();
process.removeAllListeners("warning").on("warning", ({ message }) => {
  if (warned.has(message)) return;
  warned.add(message);
  printNotice(`warning: ${message}`);
});

onProgress(showProgress);

const program = new Command("fieldguide")
  .description(description)
  .version(version)
  .configureOutput({ outputError: (text, write) => write(terminalText(text)) })
  .hook("preAction", (_program, command) => {
    if (!SERVERS.includes(command.name())) tuneForShortWork();
  })
  .exitOverride();

registerServe(program);
registerBuild(program);
registerShow(program);
registerFields(program);
registerSearch(program);
registerSnippet(program);
registerDiff(program);
registerCheck(program);
registerMcp(program);

await program.parseAsync().catch(exitWith);
