import { worse, worstOf, type Difference, type Severity } from "../../model/changes/change";
import { joinPath } from "../../model/ids";
import { leavesOf } from "../../model/typeGraph";
import type { Field, ObjectType, TypeRef } from "../../model/types";
import { compareText } from "../../model/words/text";
import { isMarkedOutputOnly } from "../aspects/compareFacts";
import { addedField, compareField, removedField } from "../aspects/compareField";
import type { Context, HolderContext } from "./evidence";
import { pairFields } from "./pairFields";
import { pairOptions, shareFields } from "./pairOptions";
import { isIdentical, type IsUnchanged } from "./unchangedTest";

/** A field in both versions, or in one. */
export interface FieldDiff {
  before: Field | undefined;
  after: Field | undefined;
  findings: Difference[];
  /** The pairs of old and new object types beneath the field. */
  nested: TypeDiff[];
  /** Whether the `nested` types are options of a union. */
  inUnion: boolean;
}

/** Two lists of fields, aligned. With `nested`, these form a graph that may have cycles. */
export interface TypeDiff {
  /** Absent for a member's own fields. */
  types?: { before: ObjectType; after: ObjectType };
  fields: FieldDiff[];
  /** The worst severity here or at any depth beneath. */
  worst?: Severity;
}

/** The member whose own fields are compared. */
export type Root = Pick<HolderContext, "holder" | "names">;

export type DiffFields = (
  before: readonly Field[],
  after: readonly Field[],
  root: Root,
) => TypeDiff;

export const nameOf = ({ before, after }: FieldDiff): string => (before ?? after)?.name ?? "";

const holdsOneType = (type: TypeRef): boolean => leavesOf(type).length === 1;

/** The lesser of two names, so that swapping the versions keeps the order. */
function sortName({ before, after }: FieldDiff): string {
  if (!before || !after) return (before ?? after)?.name ?? "";
  return before.name < after.name ? before.name : after.name;
}

/**
 * Gives a function that compares lists of fields on one side. Each pair of nested types is compared
 * once, however many paths and members reach it, and from a queue, however deep it lies. Fields that
 * pass `skip` are left out, since a list of changes has no use for them.
 */
export function diffGraph(context: Context, skip?: IsUnchanged): DiffFields {
  const known = new Map<ObjectType, { after: ObjectType; unsettable: boolean; diff: TypeDiff }[]>();
  const parents = new Map<TypeDiff, TypeDiff[]>();
  const queue: (() => void)[] = [];

  function markChanged(diff: TypeDiff, severity: Severity): void {
    const pending = [diff];
    for (let at = pending.pop(); at; at = pending.pop()) {
      if (worse(at.worst, severity) === at.worst) continue;
      at.worst = severity;
      for (const parent of parents.get(at) ?? []) pending.push(parent);
    }
  }

  function enter(
    parent: TypeDiff,
    before: ObjectType,
    after: ObjectType,
    setting: HolderContext,
  ): TypeDiff {
    const { unsettable } = setting;
    const met = known.get(before) ?? [];
    let diff = met.find((entry) => entry.after === after && entry.unsettable === unsettable)?.diff;
    if (!diff) {
      const fresh: TypeDiff = { types: { before, after }, fields: [] };
      const [olds, news] = [before[context.side], after[context.side]];
      // A type that is not declared on this side has unknown fields, not none.
      if (olds && news)
        queue.push(() => fill(fresh, olds, news, { ...setting, names: [before.name, after.name] }));
      parents.set(fresh, []);
      known.set(before, [...met, { after, unsettable, diff: (diff = fresh) }]);
    }
    if (diff.worst) markChanged(parent, diff.worst);
    parents.get(diff)?.push(parent);
    return diff;
  }

  function fill(
    diff: TypeDiff,
    olds: readonly Field[],
    news: readonly Field[],
    setting: HolderContext,
  ): void {
    const { pairs, removed, added } = pairFields(olds, news, setting.names, context, skip);
    for (const pair of pairs) {
      const { before, after } = pair;
      const options = pairOptions(before.type, after.type, context);
      // A rename to a type with other fields is one change, not one for each of them.
      const nested = options.pairs.filter(
        (option) => pair.clue === "name" || shareFields(option.before, option.after, context.side),
      );
      const onlyLeadsOn =
        nested.length === 1 && holdsOneType(before.type) && isIdentical(before, after);
      const marked = isMarkedOutputOnly(before, setting) && isMarkedOutputOnly(after, setting);
      const unsettable = context.side === "input" && (setting.unsettable || marked);
      const path = joinPath(setting.path, after.name);
      const beneath: HolderContext = { ...setting, holder: "type", path, unsettable };
      diff.fields.push({
        before,
        after,
        findings: onlyLeadsOn ? [] : compareField(pair, options, setting, context),
        nested: nested.map((option) => enter(diff, option.before, option.after, beneath)),
        inUnion: options.pairs.length + options.removed.length + options.added.length > 1,
      });
    }
    const alone = (
      before: Field | undefined,
      after: Field | undefined,
      found: Difference,
    ): number => diff.fields.push({ before, after, findings: [found], nested: [], inUnion: false });
    for (const field of removed) alone(field, undefined, removedField(field, context));
    for (const field of added) alone(undefined, field, addedField(field, setting, context));
    let worst: Severity | undefined;
    for (const { findings } of diff.fields) worst = worse(worst, worstOf(findings));
    if (worst) {
      diff.fields.sort((a, b) => compareText(sortName(a), sortName(b)));
      markChanged(diff, worst);
    }
  }

  return (before, after, { holder, names }) => {
    const root: TypeDiff = { fields: [] };
    fill(root, before, after, {
      holder,
      names,
      path: "",
      inFunction: holder === "function",
      unsettable: false,
      inputs: { before, after },
    });
    for (let job = queue.pop(); job; job = queue.pop()) job();
    return root;
  };
}
