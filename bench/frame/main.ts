// `npm run bench -- build diff` runs bench/build.ts and bench/diff.ts; with no name, every file.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { Argument, Command } from "commander";
import type { Row } from "./Row";

const areas = readdirSync(new URL("..", import.meta.url))
  .filter((name) => name.endsWith(".ts"))
  .map((name) => name.replace(/\.ts$/, ""));
const { args } = new Command("npm run bench --")
  .addArgument(new Argument("[area...]").choices(areas))
  .parse();

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log("| Work | Measured | Baseline | Goal |\n|---|---|---|---|");
for (const area of args.length > 0 ? args : areas) {
  const file = new URL(`../${area}.ts`, import.meta.url).href;
  const { rows } = (await import(file)) as { rows: () => AsyncIterable<Row> };
  for await (const { work, measured, baseline = "", reach } of rows()) {
    const goal = reach ? `${reach.goal}: ${reach.holds ? "met" : "**missed**"}` : "";
    console.log(`| ${work} | ${measured} | ${baseline} | ${goal} |`);
    if (reach?.holds === false) process.exitCode = 1;
  }
}
