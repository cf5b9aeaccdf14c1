import type { FieldNode } from "../model/fieldTree";
import { BASE_LANGUAGE } from "../model/language";
import { effectiveType } from "../model/rules/nodeFacts";
import { leavesOf } from "../model/typeGraph";
import type { SnippetRequest } from "./snippetRequest";
import { choicesOf, isSecretInput, kindOf, type FieldKind } from "./values/fieldKinds";
import { portableValues } from "./values/readExamples";
import { inputsWithin, itemsOf, referenceText, type ChosenInput, type Value } from "./values/value";

/** The data that a page needs to let its reader give one of a program's fields a value. */
export interface Control {
  node: FieldNode;
  address: string;
  /** The innermost list of blocks around the field, where that may have more items. */
  list?: string;
  kind: Exclude<FieldKind, "block"> | "secret";
  /** Whether the field takes one value, or one for each item. A map's are `KEY=VALUE`. */
  holds: "one" | "list" | "map";
  /**
   * The field's value in the program. Absent where it comes from config, or is still to be chosen.
   */
  current?: string;
  /** The allowed values of a choice, or else the examples' values and references. */
  offered: string[];
  /** Whether nothing but `offered` is allowed. */
  isComplete: boolean;
  isInteger: boolean;
  /** The member whose output the field takes, and which the program could create. */
  refersTo?: string;
  /** The addresses of the field and its ancestors. */
  lineage: string[];
}

function currentOf(value: Value): string | undefined {
  if (value.kind === "enum") return String(value.member.value);
  return value.kind === "scalar" && !value.isChoice ? String(value.value) : undefined;
}

/** A control for each of a program's inputs that takes plain values, in the program's order. */
export function controlsOf(
  inputs: readonly ChosenInput[],
  { member, types, usage, info }: Pick<SnippetRequest, "member" | "types" | "usage" | "info">,
): Control[] {
  const byAddress = new Map(inputsWithin(inputs).map((input) => [input.address, input]));
  return [...byAddress.values()].flatMap(({ node, address, value }): Control[] => {
    const used = usage?.fields.find(({ path }) => path === node.path);
    const [kind, [item]] = [kindOf(node, types, used), itemsOf(value)];
    const isPlain =
      item?.kind === "scalar" ||
      item?.kind === "enum" ||
      (item?.kind === "config" && item.type !== "object");
    if (kind === "block" || !isPlain || node.field.constant !== undefined) return [];
    const choices = choicesOf(node, types, used);
    const fromExamples = [
      ...portableValues(node, used).map(({ key, value: one }) =>
        key === undefined ? String(one) : `${key}=${one}`,
      ),
      ...((kind === "text" && used?.references) || []).map((reference) =>
        referenceText(reference, BASE_LANGUAGE),
      ),
    ];
    const isComplete = choices?.isComplete ?? false;
    // An SDK's enum that stands beside `string` names only some of the values.
    const takesText = leavesOf(node.field.type).some((leaf) => leaf.kind === "string");
    const offered = [...(choices?.options.map(String) ?? []), ...(isComplete ? [] : fromExamples)];
    const lineage = address.split(".").map((_, at, names) => names.slice(0, at + 1).join("."));
    const list = lineage
      .slice(0, -1)
      .map((block) => byAddress.get(block.replace(/\[\d+\]$/, "")))
      .findLast((block) => block?.value.kind === "list" && block.node.field.rules?.maxItems !== 1);
    return [
      {
        node,
        address,
        list: list?.address,
        kind: isSecretInput(node, { member, types, knows: info.knows }) ? "secret" : kind,
        holds: value.kind === "list" || value.kind === "map" ? value.kind : "one",
        current: currentOf(item),
        offered: [...new Set(offered)],
        isComplete: isComplete && (node.field.rules?.values !== undefined || !takesText),
        isInteger: leavesOf(effectiveType(node))[0]?.kind === "integer",
        refersTo: item.kind === "scalar" ? item.reference?.member : undefined,
        lineage,
      },
    ];
  });
}
