import clsx from "clsx";
import type { ReactNode } from "react";
import { TONE_CLASSES } from "../ui/Badge";
import type { PageKind } from "./navigation/places";

const MARKS = {
  resource: { letter: "R", tone: TONE_CLASSES.accent },
  function: { letter: "ƒ", tone: TONE_CLASSES.info },
  type: { letter: "T", tone: TONE_CLASSES.special },
  module: { letter: "M", tone: TONE_CLASSES.neutral },
};

/** A small letter before a name in a list. It is drawn by CSS, so it is no part of the link's text. */
export function KindMark({ kind = "resource" }: { kind?: PageKind | "module" }): ReactNode {
  return (
    <span
      aria-hidden
      title={kind}
      data-letter={MARKS[kind].letter}
      className={clsx(
        "inline-grid size-4 shrink-0 place-items-center rounded font-sans text-[10px] leading-none font-semibold before:content-[attr(data-letter)]",
        MARKS[kind].tone,
      )}
    />
  );
}
