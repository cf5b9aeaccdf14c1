import type { Evidence } from "../../model/changes/comparison";
import { BASE_LANGUAGE, SDK_LANGUAGES, type Language } from "../../model/language";
import { ORIGINS, type Package } from "../../model/package";
import type { Field, Side, TypeTable } from "../../model/types";
import { isUpgrade } from "../versionSpan";

/** Everything that comparing two fields needs besides the fields. */
export interface Context extends Evidence {
  side: Side;
  /** The languages whose classes are compared. */
  classesIn: readonly Language[];
  oldTypes: TypeTable;
  newTypes: TypeTable;
}

/** Where a list of fields stands. A type that several paths reach is judged at the first. */
export interface HolderContext {
  holder: "resource" | "function" | "type";
  /** The holder's name in each version. */
  names: [before: string, after: string];
  /** The holder's path in the new version. */
  path: string;
  inFunction: boolean;
  /** Whether the fields lie beneath an input that is output-only in both versions. */
  unsettable: boolean;
  /** The member's inputs, for the rules that name other fields. */
  inputs: { before: readonly Field[]; after: readonly Field[] };
}

const isMarked = (field: Field): boolean => field.replaces === "provider";

/** Rules that are borrowed from a release between two versions show what had changed by then. */
function hasOwnRules({ rules, version }: Package, other: Package): boolean {
  if (rules?.asOf === undefined) return rules !== undefined;
  return isUpgrade(other.version, rules.asOf) && !isUpgrade(version, rules.asOf);
}

export function evidenceOf(
  before: Package,
  after: Package,
  renamedResources: ReadonlyMap<string, string>,
): Evidence {
  const both = (test: (pkg: Package) => boolean): boolean => test(before) && test(after);
  return {
    knows: {
      integers: both(({ knows }) => knows.integers),
      resourceSecrets: both(({ knows }) => knows.resourceSecrets),
      nestedSecrets: both(({ knows }) => knows.nestedSecrets),
      replacement: both(({ knows }) => knows.replacement),
      ...(!both(({ knows }) => knows.requiredArguments !== false) && { requiredArguments: false }),
      languages: SDK_LANGUAGES.filter((each) =>
        both(({ knows }) => knows.languages.includes(each)),
      ),
    },
    sameOrigin: before.origin === after.origin,
    ...(before.knows.languages.every((each) => !after.knows.languages.includes(each)) && {
      onlyTypeScript: before.knows.languages.includes(BASE_LANGUAGE) ? "before" : "after",
    }),
    marksReplacement: before.members.some(({ inputs }) => inputs.some(isMarked)),
    meansPlain:
      both(({ origin }) => ORIGINS[origin].statesPlain) ||
      (before.origin === after.origin &&
        both(({ members }) => members.some(({ role }) => role === "component"))),
    ownRules: { before: hasOwnRules(before, after), after: hasOwnRules(after, before) },
    restatedDefaults: after.upgrades?.restatedDefaults ?? [],
    sdks: { before: before.sdk, after: after.sdk },
    renamedResources,
  };
}
