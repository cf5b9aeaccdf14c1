import { RELATIONS } from "../../../src/read/rules/terraform/declared";
import { type Argument, isWithin, lineage } from "../plugin/arguments";
import type { Inquiry } from "./Inquiry";
import type { Validator } from "./Validator";

/**
 * Sets everything at once. The Plugin SDK names only an argument's first conflict, so that one is
 * then left out, and the question is asked again until no more are named. Returns the arguments
 * that were not reached.
 */
export async function askConflicts(inquiry: Inquiry, validator: Validator): Promise<Argument[]> {
  const missed: Argument[] = [];
  const asked = new Map<string, Awaited<ReturnType<Validator["validate"]>>>();
  const rivalsOf = (argument: Argument): Argument[] =>
    lineage(argument)
      .filter((one) => inquiry.stopsEarly(one))
      .map((one) => inquiry.rulesOf(one))
      .flatMap(({ conflictsWith = [], exactlyOneOf = [] }) => [...conflictsWith, ...exactlyOneOf])
      .flatMap((path) => inquiry.at([path]))
      .filter((rival) => !isWithin(argument, rival));
  for (const argument of inquiry.inputs) {
    let known = -1;
    let rivals: Argument[] = [];
    let validation;
    for (; rivals.length > known; rivals = rivalsOf(argument)) {
      known = rivals.length;
      const key = [...new Set(rivals.map(({ path }) => path))].sort().join();
      if (!asked.has(key)) {
        const rest = inquiry.inputs.filter((one) => !rivals.some((rival) => isWithin(one, rival)));
        asked.set(key, await validator.validate(inquiry.configOf(rest)));
      }
      validation = asked.get(key);
    }
    const { stoppedAt } = validation ?? {};
    // The Framework runs no validator on a value that its type refuses.
    const isRefused = inquiry.samplesOf(argument).length === 0;
    if (!stoppedAt || isRefused || lineage(argument).some((one) => stoppedAt.has(one))) {
      missed.push(argument);
    }
  }
  return missed;
}

/**
 * For each of `count` siblings, the rounds in which it is set. No sibling's rounds are all among
 * another's, so each is set once without each other: nine rounds serve 126 siblings.
 */
function separatingRounds(count: number): boolean[][] {
  for (let rounds = 1; ; rounds++) {
    const choices = Array.from({ length: 2 ** rounds }, (_, bits) =>
      Array.from({ length: rounds }, (_, round) => ((bits >> round) & 1) === 1),
    ).filter((choice) => choice.filter(Boolean).length === Math.ceil(rounds / 2));
    if (choices.length >= count) return choices;
  }
}

async function askCompany(
  inquiry: Inquiry,
  validator: Validator,
  level: Argument[],
): Promise<void> {
  const counts = new Map<Argument | undefined, number>();
  const places = level.map(({ parent }) => {
    const place = counts.get(parent) ?? 0;
    counts.set(parent, place + 1);
    return place;
  });
  const choices = separatingRounds(Math.max(1, ...counts.values()));
  for (const round of choices[0]?.keys() ?? []) {
    const chosen = level.filter((_, at) => choices[places[at] ?? 0]?.[round]);
    for (const missed of await validator.survey(chosen)) inquiry.giveUp(missed, "requiredWith");
  }
}

/** Conflicts show where arguments are set together, and groups where all of a block's are left out. */
export async function askRelations(inquiry: Inquiry, validator: Validator): Promise<void> {
  for (const missed of await askConflicts(inquiry, validator))
    inquiry.giveUp(missed, "conflictsWith");
  if (!(await validator.validate(new Map()))) {
    for (const argument of inquiry.inputs) inquiry.giveUp(argument, ...RELATIONS);
  }
  for (const level of inquiry.levels) {
    if (inquiry.isLarge) for (const argument of level) inquiry.giveUp(argument, "requiredWith");
    else
      await askCompany(
        inquiry,
        validator,
        level.filter((one) => !one.required && !inquiry.isAmbient(one)),
      );
    const missed = await validator.survey(level.filter(({ type }) => type === "object"));
    for (const child of missed.flatMap(({ children }) => children)) {
      inquiry.giveUp(child, "exactlyOneOf", "atLeastOneOf");
    }
  }
}
