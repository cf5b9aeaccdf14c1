import type { Scalar } from "../../../src/model/types";
import { type Argument, lineage } from "../plugin/arguments";
import { halves, type Inquiry } from "./Inquiry";
import { isUnknown, type Planner, valuesAt } from "./Planner";

const isScalar = (value: unknown): value is Scalar => typeof value !== "object";

function readPlanned(inquiry: Inquiry, argument: Argument, value: unknown): void {
  const rules = inquiry.rulesOf(argument);
  const { isSdk } = inquiry;
  // The schema does not say which blocks are computed.
  if (isUnknown(value)) rules.providerSets = true;
  else if (value === null || argument.isBlock) return;
  // In the Plugin SDK, a computed argument has no default: the provider's own code chose this value.
  else if ((isSdk && argument.computed) || inquiry.isAmbient(argument)) return;
  else if (!isScalar(value)) {
    if (!isSdk) inquiry.giveUp(argument, "default");
  } else if (
    isSdk &&
    value === "" &&
    lineage(argument.parent).some(({ collections }) => collections[0] === "set")
  ) {
    // The Plugin SDK writes an item's missing strings as empty ones.
    inquiry.giveUp(argument, "default");
  } else {
    rules.default = value;
    // A Framework default needs `Computed`, which then does not mean that the provider chooses.
    delete rules.providerSets;
  }
}

export function giveUpDefault(inquiry: Inquiry, argument: Argument): void {
  const { isBlock, required, computed } = argument;
  if (required) return;
  if (isBlock) {
    if (inquiry.isSdk) inquiry.giveUp(argument, "providerSets");
  } else if (inquiry.isSdk ? !computed : computed) inquiry.giveUp(argument, "default");
}

/** Plans a creation for each level, with its blocks set and their optional arguments left out. */
export async function askDefaults(inquiry: Inquiry, planner: Planner): Promise<void> {
  const batches = inquiry.levels.map((level) => level.filter(({ required }) => !required));
  if (inquiry.isLarge) for (const one of batches.splice(0).flat()) giveUpDefault(inquiry, one);
  // An array's iterator also visits what is pushed meanwhile.
  for (const batch of batches) {
    if (batch.length === 0) continue;
    const blocks = [...new Set(batch.flatMap(({ parent }) => parent ?? []))];
    const config = planner.configOf(blocks);
    const bare = new Map([...config].filter(([argument]) => !batch.includes(argument)));
    const plan = await planner.plan(undefined, bare);
    const { state } = plan ?? (await planner.plan(undefined, config)) ?? {};
    if (!state && blocks.length > 1) {
      batches.push(
        ...halves(blocks).map((half) =>
          batch.filter((one) => half.some((block) => block === one.parent)),
        ),
      );
      continue;
    }
    for (const argument of batch) {
      const [value] = state && (plan ?? !config.has(argument)) ? valuesAt(state, argument) : [];
      if (value === undefined) giveUpDefault(inquiry, argument);
      else readPlanned(inquiry, argument, value);
    }
  }
}
