import type { Warning } from "../model/package";
import { printNotice } from "./statusLine";
import { terminalLine } from "./terminalText";

const SHOWN = 5;

/** Tells on stderr what a reader could not show in full. */
export function reportWarnings(pkg: { name: string; version: string; warnings: Warning[] }): void {
  const prefix = `warning: ${pkg.name} ${pkg.version}`;
  for (const { where, message } of pkg.warnings.slice(0, SHOWN)) {
    printNotice(terminalLine(`${prefix}: ${where}: ${message}`));
  }
  const more = pkg.warnings.length - SHOWN;
  if (more > 0) printNotice(`${prefix}: ${more} more, listed on the version's page of the site.`);
}
