import { useEffect, useRef } from "react";
import type { FieldNode } from "../../../model/fieldTree";
import { useUrlState } from "../../shared/navigation/useUrlState";

/** Ticked fields are added to the first two. */
export type FieldChoice = "required" | "typical" | "selected" | "all";

interface FieldChoices {
  available: FieldChoice[];
  choice: FieldChoice;
  choose: (choice: FieldChoice) => void;
}

/** Which fields the program has. Until something is ticked it follows the tree, unless the URL's `fields` says otherwise. */
export function useFieldChoice(
  node: FieldNode | undefined,
  hasTicks: boolean,
  hasExamples: boolean,
): FieldChoices {
  const [{ fields }, update] = useUrlState();
  const following: FieldChoice[] = ["required"];
  if (hasExamples) following.push("typical");
  if (node) following.push("selected");
  const natural = hasTicks ? "required" : (following.at(-1) ?? "required");
  const available: FieldChoice[] = [...following, "all"];

  const selection = `${node?.side} ${node?.path}`;
  const seen = useRef(selection);
  useEffect(() => {
    // Selecting a field is asking to see it, so it ends an earlier choice, but not a program that is being built.
    if (seen.current !== selection && fields && fields !== "selected" && !hasTicks) {
      update({ fields: undefined }, { replace: true });
    }
    seen.current = selection;
  }, [selection, fields, hasTicks, update]);

  return {
    available,
    choice: available.find((choice) => choice === fields) ?? natural,
    choose: (choice) =>
      update({ fields: choice === natural ? undefined : choice }, { replace: true }),
  };
}
