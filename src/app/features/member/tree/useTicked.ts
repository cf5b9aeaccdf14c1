import { useCallback } from "react";
import type { FieldNode } from "../../../../model/fieldTree";
import type { TypeTable } from "../../../../model/types";
import { useKeptOnReturn, useUrlState } from "../../../shared/navigation/useUrlState";
import { editParams, useProgramEdits } from "../../../shared/programEdits";

export interface Ticks {
  /** In the schema's spelling, however the URL has them. */
  paths: string[];
  flip: (path: string) => void;
}

/** The inputs ticked for the snippet, which live in the URL. */
export function useTicked(inputs: readonly FieldNode[], types: TypeTable): Ticks {
  const [{ fields }, update] = useUrlState();
  const edits = useProgramEdits(inputs, types);
  useKeptOnReturn(({ left, isSamePage }) => {
    const { pick, set, create } = left;
    if (!isSamePage) return {};
    return { pick, set, create, ...((pick ?? set) && { fields: left.fields }) };
  });
  const flip = useCallback(
    (path: string) => {
      const { ticked: before } = edits;
      const ticked = before.includes(path)
        ? before.filter((one) => one !== path)
        : [...before, path];
      update(editParams({ ...edits, ticked }, edits, fields), { replace: true });
    },
    [edits, fields, update],
  );
  return { paths: edits.ticked, flip };
}
