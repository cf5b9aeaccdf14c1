import { ORIGINS, type Package } from "../../model/package";
import { plural } from "../../model/words/text";
import { printNotice, terminalLine } from "./output";

const SHOWN = 5;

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
    printNotice(
      `note: ${name} ${version} has ${plural(warnings.length, "warning")} (see fields --warnings).`,
    );
  }
}
