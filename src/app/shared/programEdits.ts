import { useMemo } from "react";
import { resolvePath } from "../../languages/spellings";
import type { FieldNode } from "../../model/fieldTree";
import type { TypeTable } from "../../model/types";
import { packRepeated, unpackRepeated, type Params } from "./navigation/places";
import { useUrlState } from "./navigation/useUrlState";

/** What the reader has added to a member's program. Paths are in the schema's spelling, and index later items: `allows[1].ports`. */
export interface ProgramEdits {
  /** `pick=` in the URL, and every field that has a value or creates something. */
  ticked: string[];
  /** `set=`. A list or a map has one for each item. */
  values: { path: string; text: string }[];
  /** `create=`: the fields whose resource the program creates too. */
  created: string[];
}

export const NO_EDITS: ProgramEdits = { ticked: [], values: [], created: [] };

export function useProgramEdits(inputs: readonly FieldNode[], types: TypeTable): ProgramEdits {
  const [{ pick = "", set, create = "" }] = useUrlState();
  return useMemo(() => {
    const respelled = (path: string): string => {
      const { address = path, isExact } = resolvePath(inputs, path, types);
      return isExact ? address : path;
    };
    const pathsIn = (list: string): string[] => list.split(",").filter(Boolean).map(respelled);
    const values = unpackRepeated(set).flatMap((word) => {
      const [path, text] = word.split(/=(.*)/s);
      return path && text !== undefined ? { path: respelled(path), text } : [];
    });
    const created = pathsIn(create);
    const ticked = new Set([...pathsIn(pick), ...values.map(({ path }) => path), ...created]);
    return { ticked: [...ticked], values, created };
  }, [pick, set, create, inputs, types]);
}

/**
 * The URL's parameters for some edits. A field that is not ticked loses its value. The first edit
 * adds to the Typical program, unless `fields` says that the reader chose Required.
 */
export function editParams(edits: ProgramEdits, before: ProgramEdits, fields?: string): Params {
  const { ticked } = edits;
  const values = edits.values.filter(({ path }) => ticked.includes(path));
  const isOnRequired = fields === undefined ? before.ticked.length > 0 : fields === "required";
  return {
    pick: ticked.filter((path) => !values.some((value) => value.path === path)).join(","),
    set: packRepeated(values.map(({ path, text }) => `${path}=${text}`)),
    create: edits.created.filter((path) => ticked.includes(path)).join(","),
    fields: isOnRequired ? "required" : "typical",
  };
}
