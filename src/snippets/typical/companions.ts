import type { Instances } from "../../model/exampleUsage";
import type { FieldNode } from "../../model/fieldTree";
import type { Scalar } from "../../model/types";
import { isSwitch, knownDefault } from "../values/fieldKinds";
import { isHarmful } from "../values/harm";
import { mentions } from "../values/readDocs";
import type { PickedField } from "../values/resolvePaths";
import { among, ENOUGH, familyOf, type Examples } from "./Examples";
import { isDecoration } from "./plainestExample";

/** Names of fields that say what kind a resource is, though nothing lists their values. */
const KIND = /^(?:engine|type|protocol|runtime)$/;

/** The instances that have a pick. Its value tells kinds of instance apart if it is a switch's, or an `engine`. */
export function instancesWith({ node, values }: PickedField, examples: Examples): Instances {
  const value = values?.[0]?.value;
  const tellsApart = isSwitch(examples.kindOf(node)) || KIND.test(node.field.name);
  return examples.setting(node, tellsApart ? value : undefined);
}

/**
 * Whether a field goes with a pick: most instances with the pick set it, and few without do. So
 * `privateNetwork` brings `ipv4Enabled: false`. A switch must stand beside the pick, and has a value.
 */
export function companionOf(
  pick: PickedField,
  node: FieldNode,
  examples: Examples,
): { value?: Scalar } | undefined {
  const having = instancesWith(pick, examples);
  const others = examples.all.length - having.length;
  if (having.length === 0 || others === 0 || isDecoration(node)) return undefined;
  const goesWith = (least: number, value?: Scalar): boolean => {
    const setting = examples.setting(node, value);
    const together = among(having, setting).length;
    return together >= least * having.length && setting.length - together < others / 3;
  };
  // One product's tests repeat one setup many times, so the docs must agree, unless many
  // examples have the two within one block.
  const isTied = (): boolean =>
    mentions(node.field, pick.node.field.name) || mentions(pick.node.field, node.field.name);
  const [kind, isEnough] = [examples.kindOf(node), Math.min(having.length, others) >= ENOUGH];
  if (!isSwitch(kind)) {
    const isWiring = kind === "text" && examples.usageOf(node)?.references.length;
    return isEnough && goesWith(0.9) && (isWiring || isTied()) ? {} : undefined;
  }
  if (node.parent?.path !== pick.node.parent?.path || !((isEnough && node.parent) || isTied()))
    return undefined;
  const used = examples.usageOf(node)?.values.find(({ value }) => goesWith(0.6, value));
  const isChange = used && used.value !== (knownDefault(node) ?? false);
  return isChange && !isHarmful(node, used.value) ? { value: used.value } : undefined;
}

/** A picked field that belongs with another value of a choice than the one that was given. */
export interface Misfit {
  path: string;
  choice: string;
  /** The family of values that the field belongs with, as its docs or examples spell it. */
  belongsWith: string;
}

/** Both the docs and the examples must tie a field to the other family: `binaryLogEnabled` to MySQL. */
export function misfitsAmong(picks: readonly PickedField[], examples: Examples): Misfit[] {
  return picks.flatMap((choice) => {
    const given = choice.values?.[0]?.value;
    if (given === undefined || examples.kindOf(choice.node) !== "choice") return [];
    const used = examples.usageOf(choice)?.values ?? [];
    const rivals = used.filter(({ value }) => familyOf(value) !== familyOf(given));
    return picks.flatMap(({ path, node }) => {
      const having = examples.setting(node);
      const names = (value: Scalar): boolean => mentions(node.field, familyOf(value), "any case");
      if (names(given) || among(having, instancesWith(choice, examples)).length > 0) return [];
      const rival = rivals.find(
        ({ value, seenIn }) => names(value) && among(having, seenIn).length > 0,
      );
      if (!rival || path === choice.path) return [];
      const belongsWith = String(rival.value).slice(0, familyOf(rival.value).length);
      return { path, choice: choice.path, belongsWith };
    });
  });
}
