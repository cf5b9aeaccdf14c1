import type { FieldUsage, MemberUsage } from "../../model/exampleUsage";
import { childNodes, rootNodes, type FieldNode } from "../../model/fieldTree";
import { isRequiredIn } from "../../model/languages";
import type { Choice } from "./chooseValues";

export interface UsageByPath {
  instances: number;
  fields: ReadonlyMap<string, FieldUsage>;
}

export function usageByPath({ instances, fields }: MemberUsage): UsageByPath {
  return { instances, fields: new Map(fields.map((field) => [field.path, field])) };
}

export function isSettable({ field, outputOnly }: FieldNode): boolean {
  return !outputOnly && field.deprecated === undefined;
}

/**
 * The fields that most examples set. Within a block, that is most of the examples that have the
 * block, so a picked block gets its usual fields however rare it is.
 */
export function typicalFields(choice: Choice, barred: ReadonlySet<string>): FieldNode[] {
  const { member, types, language, picks, usage } = choice;
  const uses = ({ path }: FieldNode): number => usage?.fields.get(path)?.count ?? 0;
  const isSetAnyway = ({ field, path }: FieldNode): boolean =>
    isRequiredIn(language, field) || picks.some(({ lineage }) => lineage.has(path));

  const within = (level: FieldNode[], total: number, mayBeEmpty: boolean): FieldNode[] => {
    const open = level.filter((node) => isSettable(node) && !barred.has(node.path));
    const given = level.filter(isSetAnyway);
    const usual = open.filter((node) => uses(node) * 2 > total);
    if (!mayBeEmpty && given.length + usual.length === 0) {
      const mostUsed = open.filter(uses).toSorted((a, b) => uses(b) - uses(a));
      usual.push(...mostUsed.slice(0, 1));
    }
    const blocks = [...new Set([...given, ...usual])].filter(uses);
    const beneath = blocks.flatMap((node) => within(childNodes(node, types), uses(node), false));
    return [...usual, ...beneath];
  };
  return within(rootNodes(member, "input"), usage?.instances ?? 0, true);
}
