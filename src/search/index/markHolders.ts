import type { StoredGlossary } from "../../format/glossary";
import { COST } from "../rank/costs";
import type { LinkedHolder, Root } from "./linkedGraph";
import { renownOf, type Renown } from "./renown";

/** Lowers the `leastCost` of all that a root reaches. */
function spreadCost(root: LinkedHolder, cost: number): void {
  root.leastCost = cost;
  const reached = [root];
  for (const holder of reached) {
    for (const target of holder.branches.flatMap((slot) => slot.targets)) {
      if (target.leastCost <= holder.leastCost + COST.depth) continue;
      target.leastCost = holder.leastCost + COST.depth;
      reached.push(target);
    }
  }
}

function rootOf({ kind, member }: LinkedHolder, size: number, renown?: Renown): Root {
  const { fame = 0, isSidelined = false } = renown ?? {};
  const obscurity = 1 / (1 + Math.log(size));
  const kindCost = kind === "resource" ? 0 : member ? COST.function : COST.unusedType;
  const cost =
    kindCost + obscurity + (1 - fame) * COST.unmentioned + (isSidelined ? COST.deprecated : 0);
  return { cost, obscurity, fame, isSidelined };
}

/** The number of fields in each member and in the types that are stored after it. */
function memberSizes(holders: readonly LinkedHolder[]): Map<LinkedHolder, number> {
  const sizes = new Map<LinkedHolder, number>();
  let member: LinkedHolder | undefined;
  for (const holder of holders) {
    if (holder.member) member = holder;
    else if (holder.parents.length === 0) member = undefined;
    if (member) sizes.set(member, (sizes.get(member) ?? 1) + holder.slots.length);
  }
  return sizes;
}

/** Sets `root` and `leastCost`, and gives the roots. */
export function markRoots(
  holders: readonly LinkedHolder[],
  glossary: StoredGlossary | undefined,
): LinkedHolder[] {
  const sizes = [...memberSizes(holders)];
  const renown = renownOf(holders, glossary);
  const moduleSizes = new Map<string, number>();
  for (const [{ module }] of sizes) moduleSizes.set(module, (moduleSizes.get(module) ?? 0) + 1);
  const members = sizes.map(([holder, size]) => {
    holder.root = rootOf(
      holder,
      size * Math.sqrt(moduleSizes.get(holder.module) ?? 1),
      renown.get(holder),
    );
    return { holder, cost: holder.root.cost };
  });
  // Cheapest first, so that a shared type is seldom visited twice.
  for (const { holder, cost } of members.sort((a, b) => a.cost - b.cost)) spreadCost(holder, cost);

  for (const holder of holders) {
    if (holder.leastCost < Infinity) continue;
    holder.root = rootOf(holder, 1);
    spreadCost(holder, holder.root.cost);
  }
  return holders.filter((holder) => holder.root);
}

/** Clears `recursive` from the bottom up, which leaves it on the cycles and on what holds them. */
export function markRecursive(holders: readonly LinkedHolder[]): void {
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
