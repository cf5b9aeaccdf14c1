import type { ReplacesWhen } from "./rules";

/** Each condition as a badge, and as a sentence. */
export const CONDITION_WORDS: Record<ReplacesWhen, { label: string; sentence: string }> = {
  decreased: {
    label: "replaces if decreased",
    sentence: "Decreasing it replaces the resource.",
  },
  increased: {
    label: "replaces if increased",
    sentence: "Increasing it replaces the resource.",
  },
  removed: {
    label: "replaces if removed",
    sentence: "Removing it replaces the resource.",
  },
  sometimes: {
    label: "sometimes replaces",
    sentence: "Some changes of it replace the resource. A preview shows which.",
  },
};
