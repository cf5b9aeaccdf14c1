import { diffArrays } from "diff";

/** One line of two texts side by side, by its number in each. Undefined where one has none. */
export interface LinePair {
  before: number | undefined;
  after: number | undefined;
  changed: boolean;
}

const MAX_EDITS = 2000;

export function alignLines(before: string[], after: string[]): LinePair[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, added: false, count: before.length },
    { removed: false, added: true, count: after.length },
  ];
  const pairs: LinePair[] = [];
  let [old, next] = [0, 0];
  // Added lines stand beside the removed ones that they follow.
  let vacant: LinePair[] = [];
  for (const { added, removed, count } of parts) {
    if (!added) vacant = [];
    for (let step = 0; step < count; step++) {
      const beside = added ? vacant[step] : undefined;
      if (beside) {
        beside.after = next++;
        continue;
      }
      const pair = {
        before: added ? undefined : old++,
        after: removed ? undefined : next++,
        changed: added || removed,
      };
      pairs.push(pair);
      if (removed) vacant.push(pair);
    }
  }
  return pairs;
}

const CONTEXT_LINES = 2;
const MIN_FOLDED_LINES = 3;

/** Replaces each run of lines that is far from any change with its length. The first line stays. */
export function foldLines(pairs: readonly LinePair[]): (LinePair | number)[] {
  const folded: (LinePair | number)[] = [];
  let run: LinePair[] = [];
  const endRun = (): void => {
    folded.push(...(run.length < MIN_FOLDED_LINES ? run : [run.length]));
    run = [];
  };
  pairs.forEach((pair, at) => {
    const near = pairs.slice(Math.max(at - CONTEXT_LINES, 0), at + CONTEXT_LINES + 1);
    if (at > 0 && !near.some(({ changed }) => changed)) return void run.push(pair);
    endRun();
    folded.push(pair);
  });
  endRun();
  return folded;
}
