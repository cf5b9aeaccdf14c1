import { resolvePath } from "../../../languages/spellings";
import { rootNodes, type FieldNode } from "../../../model/fieldTree";
import { InputError } from "../../../model/InputError";
import { SIDES } from "../../../model/types";
import { isSecretInput } from "../../../snippets/values/fieldKinds";
import { givenValue, isBareBlock } from "../../../snippets/values/resolvePaths";
import type { Shortfall } from "../../../snippets/writeSnippet";
import type { ProgramEdits } from "../../shared/programEdits";
import type { MemberSubject } from "../../shared/subject";

export interface UsableEdits {
  /** The paths and `PATH=VALUE`s of a request. */
  fields: string[];
  create: string[];
  /** Paths that this version lacks. A link can carry them from another. */
  missing: string[];
  /** Values that do not fit their field's type. */
  refused: Shortfall[];
  /** The edits without the values of secrets, which a link must not keep. */
  safe: ProgramEdits;
}

/** Sorts a link's edits into those that a program can have, and the rest. */
export function usableEdits(
  edits: ProgramEdits,
  { member, types, manifest }: Pick<MemberSubject, "member" | "types" | "manifest">,
): UsableEdits {
  const sides = SIDES.map((side) => rootNodes(member, side));
  const nodeAt = (path: string): FieldNode | undefined =>
    sides.map((roots) => resolvePath(roots, path, types)).find(({ isExact }) => isExact)?.node;
  const isSecret = (node?: FieldNode): boolean =>
    node !== undefined && isSecretInput(node, { member, types, knows: manifest.info.knows });
  const values = edits.values.filter(({ path }) => !isSecret(nodeAt(path)));
  const refused: Shortfall[] = [];
  const words = values.flatMap(({ path, text }) => {
    const node = nodeAt(path);
    if (!node || node.outputOnly) return [];
    try {
      if (!isBareBlock(node, text, types)) givenValue(node, text, types);
      return `${path}=${text}`;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.push({ message: error.message.replace(node.path, path), paths: [path] });
      return [];
    }
  });
  return {
    fields: [...edits.ticked.filter(nodeAt), ...words],
    create: edits.created.filter(nodeAt),
    missing: edits.ticked.filter((path) => !nodeAt(path)),
    refused,
    safe: values.length < edits.values.length ? { ...edits, values } : edits,
  };
}
