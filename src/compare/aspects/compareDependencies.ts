import type { Difference } from "../../model/changes/change";
import { nearestNode, rootNodes } from "../../model/fieldTree";
import { joinPath } from "../../model/ids";
import type { Field, TypeTable } from "../../model/types";
import type { Context, HolderContext } from "../pair/evidence";
import { bothDeclare } from "./declared";
import { finding } from "./finding";

// The rules that tie an input to others. Only what refuses a program that the old version took is
// a change, so a group that merely gains a new field is none.

function inputAt(path: string, inputs: readonly Field[], types: TypeTable): Field | undefined {
  const node = nearestNode(rootNodes({ inputs: [...inputs], outputs: [] }, "input"), path, types);
  return node?.path === path ? node.field : undefined;
}

const rivalsOf = ({ rules }: Field): string[] => [
  ...(rules?.conflictsWith ?? []),
  ...(rules?.exactlyOneOf ?? []),
];

const groupOf = ({ rules }: Field): string[] | undefined =>
  rules?.exactlyOneOf ?? rules?.atLeastOneOf;

export function compareDependencies(
  before: Field,
  after: Field,
  context: Context,
  setting: HolderContext,
): Difference[] {
  if (!after.rules) return [];
  const own = joinPath(setting.path, after.name);
  const oldInput = (path: string): Field | undefined =>
    inputAt(path, setting.inputs.before, context.oldTypes);
  const declares = (...rules: Parameters<typeof bothDeclare>[0][]): boolean =>
    rules.every((rule) => bothDeclare(rule, before, after, context));

  function newRivals(): string[] {
    const known = new Set([own, ...rivalsOf(before)]);
    return [...new Set(rivalsOf(after))].filter((path) => {
      const rival = known.has(path) ? undefined : oldInput(path);
      // A conflict binds both fields, whichever declares it.
      return rival && !rivalsOf(rival).includes(own);
    });
  }

  function newNeeds(): string[] {
    return (after.rules?.requiredWith ?? []).filter(
      (path) =>
        path !== own &&
        !own.startsWith(`${path}.`) &&
        !before.rules?.requiredWith?.includes(path) &&
        !oldInput(path)?.required,
    );
  }

  function newGroup(): string[] {
    const group = groupOf(after) ?? [];
    if (
      group.length === 0 ||
      groupOf(before)?.every((path) => group.includes(path) || isGone(path))
    )
      return [];
    const kept = group.filter(oldInput);
    // A group is reported once, at its first field, and not if it has a field that every old
    // program sets because it was required.
    if (kept[0] !== own || kept.some((path) => oldInput(path)?.required)) return [];
    return group;
  }

  /** Whether the new version lacks a field. That removal is a change of its own. */
  function isGone(path: string): boolean {
    return !inputAt(path, setting.inputs.after, context.newTypes);
  }

  const news = [
    ["nowConflicts", declares("conflictsWith", "exactlyOneOf") ? newRivals() : []],
    ["nowNeeds", declares("requiredWith") ? newNeeds() : []],
    ["nowNeedsOneOf", declares("exactlyOneOf", "atLeastOneOf") ? newGroup() : []],
  ] as const;
  return news.flatMap(([what, paths]) =>
    paths.length === 0 ? [] : finding("risky", { what, paths: [...paths] }, null, [...paths]),
  );
}
