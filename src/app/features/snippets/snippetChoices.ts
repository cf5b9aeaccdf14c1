import { useEffect, useRef } from "react";
import type { FieldNode } from "../../../model/fieldTree";
import { useUrlState } from "../../shared/navigation/useUrlState";

export type FieldChoice = "required" | "typical" | "selected" | "ticked" | "all";

interface FieldChoices {
  available: FieldChoice[];
  choice: FieldChoice;
  choose: (choice: FieldChoice) => void;
}

/** Which fields the program has. It follows the tree, unless the URL's `fields` says otherwise. */
export function useFieldChoice(
  node: FieldNode | undefined,
  pick: string[],
  hasExamples: boolean,
): FieldChoices {
  const [{ fields }, update] = useUrlState();
  const following: FieldChoice[] = ["required"];
  if (hasExamples) following.push("typical");
  if (node) following.push("selected");
  if (pick.length > 0) following.push("ticked");
  const natural = following.at(-1) ?? "required";
  const available: FieldChoice[] = [...following, "all"];

  const selection = `${node?.side} ${node?.path}`;
  const seen = useRef(selection);
  useEffect(() => {
    // Selecting a field is asking to see it, so it ends an earlier choice.
    if (seen.current !== selection && fields && fields !== "selected") {
      update({ fields: undefined }, { replace: true });
    }
    seen.current = selection;
  }, [selection, fields, update]);

  return {
    available,
    choice: available.find((choice) => choice === fields) ?? natural,
    choose: (choice) =>
      update({ fields: choice === natural ? undefined : choice }, { replace: true }),
  };
}
