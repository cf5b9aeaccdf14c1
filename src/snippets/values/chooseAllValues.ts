import { chooseValues, TooManyFields, type Choice, type ChosenValues } from "./chooseValues";

/** The most fields shown uncut. It is above gcp's largest resource, so each of those is whole. */
const MAX_WHOLE = 4000;
/** A program that must be cut anyway is cut to a size that can be read. */
const MAX_CUT = 1000;

type AllFieldsChoice = Omit<Choice, "picks" | "optionalDepth" | "maxFields">;

function within(
  subject: AllFieldsChoice,
  optionalDepth: number,
  maxFields: number,
): ChosenValues | null {
  try {
    return chooseValues({ ...subject, picks: [], optionalDepth, maxFields });
  } catch (error) {
    if (error instanceof TooManyFields) return null;
    throw error;
  }
}

/** Every settable field or, where those are too many, all of them down to the level that fits. */
export function chooseAllValues(subject: AllFieldsChoice): ChosenValues & { depth: number } {
  const whole = within(subject, Infinity, MAX_WHOLE);
  if (whole) return { ...whole, depth: Infinity };
  let best = { ...chooseValues({ ...subject, picks: [], optionalDepth: 1 }), depth: 1 };
  while (best.cut) {
    const deeper = within(subject, best.depth + 1, MAX_CUT);
    if (!deeper) break;
    best = { ...deeper, depth: best.depth + 1 };
  }
  return best;
}
