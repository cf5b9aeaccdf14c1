import type { Instances } from "../../model/exampleUsage";
import type { FieldNode } from "../../model/fieldTree";
import { groupBy } from "../../model/plainData";
import { isSwitch, knownDefault } from "../values/fieldKinds";
import { isHarmful } from "../values/harm";
import { mentions } from "../values/readDocs";
import { among, ENOUGH, type Examples } from "./Examples";

/** Words for people, which no resource needs in order to work. */
const DECORATION =
  /^(?:displayName|friendlyName|comment|labels|userLabels|tags|tagsAll|annotations|avatar\w*)$|description$/i;

/** Some `labels` are settings, and their docs then speak of required ones. */
export const isDecoration = ({ field }: FieldNode): boolean =>
  !field.required && DECORATION.test(field.name) && !mentions(field, "required labels");

/**
 * The cost of each trait of an instance, and its cap. The program leaves switches and extras out,
 * so a long example that works beats a fragment that shows one feature.
 */
const COSTS = {
  /** Docs open with the basic case, and go on to features. */
  notFirst: { each: 2, most: 2 },
  lacksUsual: { each: 1.25, most: Infinity },
  lacksNearlyUniversal: { each: 3, most: Infinity },
  /** The rest of the instance may depend on a switch, which the program leaves out. */
  switch: { each: 1.5, most: 3 },
  extra: { each: 0.25, most: 1.5 },
};

type Trait = keyof typeof COSTS;

/** Gives the trait, if any, that one field counts against each instance of a pool. */
function traitsOf(
  node: FieldNode,
  children: readonly FieldNode[],
  pool: Instances,
  examples: Examples,
): (instance: number) => Trait | undefined {
  const { required, rules } = node.field;
  const [kind, share, fallback] = [
    examples.kindOf(node),
    examples.share(pool, node),
    knownDefault(node),
  ];
  const isUsual = share > 1 / 2;
  const filled = new Set(
    among(
      pool,
      children.flatMap((child) => examples.setting(child)),
    ),
  );
  return (instance) => {
    if (isDecoration(node)) return undefined;
    if (!examples.sets(instance, node)) {
      const hasPlace = !node.parent || examples.sets(instance, node.parent);
      if (!isUsual || !hasPlace || kind === "flag") return undefined;
      if (kind === "choice") return "extra";
      return share >= 3 / 4 ? "lacksNearlyUniversal" : "lacksUsual";
    }
    if (kind === "block" && !filled.has(instance)) {
      if (filled.size * 2 > pool.length) return "lacksNearlyUniversal";
      return (required ?? rules?.exactlyOneOf) ? undefined : "switch";
    }
    const used = examples.valueIn(instance, node);
    if (!isSwitch(kind)) return required ? undefined : "extra";
    // Tests turn protection off in order to clean up, and nothing else depends on that.
    if (used && (used.value === fallback || (kind === "flag" && isHarmful(node, used.value))))
      return undefined;
    if (!required && (kind === "flag" || !isUsual || fallback !== undefined)) return "switch";
    return (used?.count ?? 0) < ENOUGH ? "extra" : undefined;
  };
}

/** The instance that has what most of its pool sets, and the fewest extras. */
export function plainestExample(
  level: readonly FieldNode[],
  pool: Instances,
  examples: Examples,
): number | undefined {
  if (pool.length < 2) return pool[0];
  const nodes = examples.usedWithin(level);
  const children = groupBy(nodes, ({ parent }) => parent?.path);
  const judges = nodes.map((node) => traitsOf(node, children.get(node.path) ?? [], pool, examples));
  const costs = pool.map((instance, at) => {
    const traits = judges.flatMap((judge): Trait[] | Trait => judge(instance) ?? []);
    if (at > 0) traits.push("notFirst");
    return [...groupBy(traits, (trait) => trait)].reduce(
      (sum, [trait, { length }]) => sum + Math.min(COSTS[trait].each * length, COSTS[trait].most),
      0,
    );
  });
  return pool[costs.indexOf(Math.min(...costs))];
}
