import type { Evidence } from "../../model/changes/comparison";
import { SDK_LANGUAGES, type Language } from "../../model/language";
import { ORIGINS, type Package } from "../../model/package";
import type { Field, Side, TypeTable } from "../../model/types";

/** Everything that comparing two fields needs besides the fields. */
export interface Context extends Evidence {
  side: Side;
  oldTypes: TypeTable;
  newTypes: TypeTable;
}

/** Where a list of fields stands. A type that several paths reach is judged at the first. */
export interface HolderContext {
  holder: "resource" | "function" | "type";
  /** The holder's path in the new version. */
  path: string;
  inFunction: boolean;
  /** Beneath an input that is output-only in both versions. */
  unsettable: boolean;
  /** The member's inputs, for the rules that name other fields. */
  inputs: { before: readonly Field[]; after: readonly Field[] };
}

const isMarked = (field: Field): boolean => field.replaces === "provider";

const hasOwnRules = ({ rules }: Package): boolean => !!rules && rules.asOf === undefined;

export function evidenceOf(
  before: Package,
  after: Package,
  renamedResources: ReadonlyMap<string, string>,
  language?: Language,
): Evidence {
  const both = (test: (pkg: Package) => boolean): boolean => test(before) && test(after);
  return {
    knows: {
      integers: both(({ knows }) => knows.integers),
      resourceSecrets: both(({ knows }) => knows.resourceSecrets),
      nestedSecrets: both(({ knows }) => knows.nestedSecrets),
      replacement: both(({ knows }) => knows.replacement),
      languages: SDK_LANGUAGES.filter((each) =>
        both(({ knows }) => knows.languages.includes(each)),
      ),
    },
    sameOrigin: before.origin === after.origin,
    marksReplacement: before.members.some(({ inputs }) => inputs.some(isMarked)),
    meansPlain:
      both(({ origin }) => ORIGINS[origin].statesPlain) ||
      (before.origin === after.origin &&
        both(({ members }) => members.some(({ role }) => role === "component"))),
    ownRules: { before: hasOwnRules(before), after: hasOwnRules(after) },
    restatedDefaults: after.upgrades?.restatedDefaults ?? [],
    written: language && { language, sdks: { before: before.sdk, after: after.sdk } },
    renamedResources,
  };
}
