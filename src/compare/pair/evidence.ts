import type { Knowledge, Package } from "../../model/package";
import type { Field, Side, TypeTable } from "../../model/types";

/** What two versions can be held to. A fact that one of them cannot state is never a change. */
export interface Evidence {
  /** What both sources know. */
  knows: Knowledge;
  /** Two SDKs or two schemas: what one leaves out, the other would have left out too. */
  sameOrigin: boolean;
  /** Providers start and stop marking replacement wholesale, so the old one must use the mark. */
  marksReplacement: boolean;
  /** Whether a missing `Input` wrapper is meant. Elsewhere it is the generator's style. */
  meansPlain: boolean;
  /** Old and new ids of the resources that were renamed. */
  renamedResources: ReadonlyMap<string, string>;
}

/** Everything that comparing two fields needs besides the fields. */
export interface Context extends Evidence {
  side: Side;
  oldTypes: TypeTable;
  newTypes: TypeTable;
}

const isMarked = (field: Field): boolean => field.replaces === "provider";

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
      python: both(({ knows }) => knows.python),
    },
    sameOrigin: before.origin === after.origin,
    marksReplacement: before.members.some(({ inputs }) => inputs.some(isMarked)),
    meansPlain:
      both(({ origin }) => origin === "schema") ||
      (before.origin === after.origin &&
        both(({ members }) => members.some(({ role }) => role === "component"))),
    renamedResources,
  };
}
