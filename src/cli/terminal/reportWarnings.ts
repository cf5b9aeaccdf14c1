import type { Heading } from "../../model/member";
import { ORIGINS, type Package, type PackageFrame, type Warning } from "../../model/package";
import { foldName } from "../../model/words/nameForms";
import { plural } from "../../model/words/text";
import { printNotice, terminalLine } from "./output";

const SHOWN = 5;

type Warned = Omit<PackageFrame, "handWritten">;

/** Whether the user gave the rules. Only Fieldguide's own table has its provider's version. */
const hasGivenRules = ({ rules }: Pick<Package, "rules">): boolean =>
  rules !== undefined && rules.providerVersion === undefined;

/**
 * Prints what a reader could not show in full. An SDK's warnings are only counted, for `members`.
 */
export function reportWarnings(pkg: Warned, members?: readonly Heading[]): void {
  if (ORIGINS[pkg.origin].hasAuthorsWarnings || hasGivenRules(pkg))
    return printWarnings(pkg, SHOWN);
  const concerns = ({ where }: Warning): boolean =>
    members?.some(({ module, name }) => foldName(where).startsWith(foldName(module + name))) ??
    true;
  printWarnings({ ...pkg, warnings: pkg.warnings.filter(concerns) }, 0);
}

export function printWarnings(pkg: Warned, shown: number): void {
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
