import type { Holder } from "./decodeIndex";

/** Clears `recursive` from the bottom up, which leaves it on the cycles and on what holds them. */
export function markRecursive(holders: readonly Holder[]): void {
  const open = holders.map(({ branches }) => branches.reduce((n, s) => n + s.targets.length, 0));
  const finite = holders.filter(({ at }) => open[at] === 0);
  for (const holder of finite) {
    holder.recursive = false;
    for (const { holder: parent } of holder.parents) {
      open[parent.at] = (open[parent.at] ?? 0) - 1;
      if (open[parent.at] === 0) finite.push(parent);
    }
  }
}
