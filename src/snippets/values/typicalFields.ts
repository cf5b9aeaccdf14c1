import type { FieldUsage, MemberUsage } from "../../model/exampleUsage";
import { childNodes, rootNodes, type FieldNode } from "../../model/fieldTree";
import { isRequiredIn } from "../../model/languages";
import type { Choice } from "./chooseValues";

type Counts = Pick<FieldUsage, "count" | "ownCount">;

export interface UsageByPath extends Counts {
  fields: ReadonlyMap<string, FieldUsage>;
}

export function usageByPath({ instances, ownInstances, fields }: MemberUsage): UsageByPath {
  const byPath = new Map(fields.map((field) => [field.path, field]));
  return { count: instances, ownCount: ownInstances, fields: byPath };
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
  const isSetAnyway = ({ field, path }: FieldNode): boolean =>
    isRequiredIn(language, field) || picks.some(({ lineage }) => lineage.has(path));

  const within = (level: FieldNode[], block: Counts): FieldNode[] => {
    // In others' examples a member is a bare prop, so those count only where its own are silent.
    const measure = block.ownCount > 0 ? "ownCount" : "count";
    const uses = ({ path }: FieldNode): number => usage?.fields.get(path)?.[measure] ?? 0;
    const open = level.filter((node) => isSettable(node) && !barred.has(node.path));
    const given = level.filter(isSetAnyway);
    const usual = open.filter((node) => uses(node) * 2 > block[measure]);
    if (block !== usage && given.length + usual.length === 0) {
      // An empty block would show nothing.
      const mostUsed = open.filter(uses).toSorted((a, b) => uses(b) - uses(a));
      usual.push(...mostUsed.slice(0, 1));
    }
    const beneath = [...new Set([...given, ...usual])].flatMap((node) => {
      const counts = usage?.fields.get(node.path);
      return counts ? within(childNodes(node, types), counts) : [];
    });
    return [...usual, ...beneath];
  };
  return usage ? within(rootNodes(member, "input"), usage) : [];
}
