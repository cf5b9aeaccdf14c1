import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { chromium, type LaunchOptions } from "playwright";
import which from "which";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function installChromium(): string {
  if (!existsSync(chromium.executablePath())) {
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright/package.json"));
    const args = [join(playwright, "cli.js"), "install", "--no-shell", "chromium"];
    execFileSync(process.execPath, args, { stdio: "inherit" });
  }
  return chromium.executablePath();
}

/** From `CHROMIUM_PATH`, else from PATH, else Playwright's own, which is installed if need be. */
function findChromium(): string {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean);
  return process.env.CHROMIUM_PATH || onPath || installChromium();
}

/** For a browser that can reach nothing but this machine. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
  };
}
