import type { Change } from "../model/changes/change";
import type { Comparison, Evidence } from "../model/changes/comparison";
import {
  entryAt,
  positionsIn,
  TextColumnWriter,
  textsIn,
  type TextColumn,
} from "./graph/textColumn";

type Owner = Pick<
  Change,
  "token" | "newToken" | "member" | "newMember" | "memberKind" | "module" | "method"
>;
type Saying = Omit<Change, keyof Owner | "path" | "holders">;

/**
 * A stored comparison. Thousands of changes say a few hundred things about a few hundred members,
 * so each owner and saying is stored once, as JSON text.
 */
export interface ComparisonFile extends Pick<
  Comparison,
  "package" | "from" | "to" | "handWritten" | "links" | "classChanges"
> {
  evidence: Omit<Evidence, "renamedResources">;
  renamedResources: [before: string, after: string][];
  owners: TextColumn;
  paths: TextColumn;
  sayings: TextColumn;
}

/** Leaves out `holders`, which only matching a stack needs: that compares the versions anew. */
export function encodeComparison(comparison: Comparison): ComparisonFile {
  const { package: name, from, to, handWritten, links, classChanges } = comparison;
  const { renamedResources, ...evidence } = comparison.evidence;
  const [owners, paths, sayings] = [
    new TextColumnWriter(),
    new TextColumnWriter(),
    new TextColumnWriter(),
  ];
  for (const change of comparison.changes) {
    const {
      token,
      newToken,
      member,
      newMember,
      memberKind,
      module,
      method,
      path,
      holders,
      ...saying
    } = change;
    owners.add(
      JSON.stringify({
        token,
        newToken,
        member,
        newMember,
        memberKind,
        module,
        method,
      } satisfies Owner),
    );
    paths.add(path);
    sayings.add(JSON.stringify(saying satisfies Saying));
  }
  return {
    ...{
      package: name,
      from,
      to,
      handWritten,
      links,
      classChanges,
      evidence,
      renamedResources: [...renamedResources],
    },
    ...{ owners: owners.column, paths: paths.column, sayings: sayings.column },
  };
}

function valuesIn<T>(column: TextColumn): () => T {
  const values = column.texts.map((text) => JSON.parse(text) as T);
  const nextPosition = positionsIn(column);
  return () => entryAt(values, nextPosition());
}

export function decodeComparison(file: ComparisonFile): Comparison {
  const { owners, paths, sayings, evidence, renamedResources, ...rest } = file;
  const [nextOwner, nextPath, nextSaying] = [
    valuesIn<Owner>(owners),
    textsIn(paths),
    valuesIn<Saying>(sayings),
  ];
  return {
    ...rest,
    evidence: { ...evidence, renamedResources: new Map(renamedResources) },
    changes: paths.uses.map(() => Object.assign({ path: nextPath() }, nextOwner(), nextSaying())),
  };
}
