import { ORIGINS, type Package, type Warning } from "../../model/package";
import { printNotice, terminalLine } from "./output";

const SHOWN = 5;

export function warningCount({ length }: readonly Warning[]): string {
  return length === 1 ? "1 warning" : `${length} warnings`;
}

/** Only the table that comes with Fieldguide knows its provider's version. */
const hasGivenRules = ({ rules }: Pick<Package, "rules">): boolean =>
  rules !== undefined && rules.providerVersion === undefined;

/** Tells on stderr what a reader could not show in full, or just how much. */
export function reportWarnings(
  pkg: Pick<Package, "name" | "version" | "origin" | "rules" | "warnings">,
  shown = ORIGINS[pkg.origin].hasAuthorsWarnings || hasGivenRules(pkg) ? SHOWN : 0,
): void {
  const { name, version, warnings } = pkg;
  for (const { where, message } of warnings.slice(0, shown)) {
    printNotice(terminalLine(`warning: ${name} ${version}: ${where}: ${message}`));
  }
  if (warnings.length > shown) {
    printNotice(`note: ${name} ${version} has ${warningCount(warnings)} (see fields --warnings).`);
  }
}
