import type { FieldUsage, Instances, MemberUsage, UsedValue } from "../../model/exampleUsage";
import { childNodes, type FieldNode } from "../../model/fieldTree";
import { getOrMake } from "../../model/plainData";
import type { Scalar, TypeTable } from "../../model/types";
import { kindOf, type FieldKind } from "../values/fieldKinds";

/** The least number of instances that show what is usual, and not one author's whims. */
export const ENOUGH = 3;

export function among(pool: Instances, others: Instances): Instances {
  const set = new Set(others);
  return pool.filter((instance) => set.has(instance));
}

/** Narrows a pool by each list in turn, skipping any list that would leave it empty. */
export function narrowed(pool: Instances, lists: readonly Instances[]): Instances {
  return lists.reduce((kept, list) => {
    const fewer = among(kept, list);
    return fewer.length > 0 ? fewer : kept;
  }, pool);
}

/** The word that a choice shares with its other versions: `postgres` for `POSTGRES_15`. */
export function familyOf(value: Scalar): string {
  const text = String(value).toLowerCase();
  return /^([a-z]{3,})[_.-]?\d/.exec(text)?.[1] ?? text;
}

/** How a package's examples use one member. An *instance* is one call of it in one example. */
export class Examples {
  readonly all: Instances;
  /**
   * The instances in the member's own examples. Others' examples use it only as a bare prop, so
   * they count only where it has none of its own.
   */
  readonly own: Instances;
  private readonly fields: ReadonlyMap<string, FieldUsage>;
  private readonly kinds = new Map<string, FieldKind>();

  constructor(
    usage: MemberUsage | undefined,
    private readonly types: TypeTable,
  ) {
    this.all = Array.from({ length: usage?.instances ?? 0 }, (_, at) => at);
    this.own = narrowed(this.all, [usage?.ownPositions ?? []]);
    this.fields = new Map(usage?.fields.map((field) => [field.path, field]));
  }

  usageOf({ path }: { path: string }): FieldUsage | undefined {
    return this.fields.get(path);
  }

  kindOf(node: FieldNode): FieldKind {
    return getOrMake(this.kinds, node.path, () => kindOf(node, this.types, this.usageOf(node)));
  }

  /** The instances that set a field, to a value of the same family where one is given. */
  setting(field: { path: string }, value?: Scalar): Instances {
    const usage = this.usageOf(field);
    if (value === undefined) return usage?.seenIn ?? [];
    const alike = usage?.values.filter((used) => familyOf(used.value) === familyOf(value)) ?? [];
    return among(
      usage?.seenIn ?? [],
      alike.flatMap(({ seenIn }) => seenIn),
    );
  }

  sets(instance: number | undefined, field: { path: string }): boolean {
    return instance !== undefined && this.setting(field).includes(instance);
  }

  /** The part of a pool that sets a field, from 0 to 1. */
  share(pool: Instances, field: { path: string }, value?: Scalar): number {
    return among(pool, this.setting(field, value)).length / Math.max(pool.length, 1);
  }

  /** The instances of a pool that could set a field, since they set nothing that conflicts. */
  ableToSet(pool: Instances, { field, path }: FieldNode): Instances {
    const { conflictsWith = [], exactlyOneOf = [] } = field.rules ?? {};
    const rivals = [...conflictsWith, ...exactlyOneOf].filter((other) => other !== path);
    const barred = new Set(rivals.flatMap((other) => this.setting({ path: other })));
    const able = pool.filter((instance) => !barred.has(instance));
    // One instance alone would make anything usual.
    return able.length > 1 ? able : pool;
  }

  valueIn(instance: number | undefined, field: { path: string }): UsedValue | undefined {
    return this.usageOf(field)?.values.find(({ seenIn }) => seenIn.includes(instance ?? -1));
  }

  /** A field's usage with only what one instance gives it, or else with what may stand in for that. */
  usageIn(instance: number | undefined, field: { path: string }): FieldUsage | undefined {
    const usage = this.usageOf(field);
    if (!usage || instance === undefined) return usage;
    const isIn = ({ seenIn }: { seenIn: Instances }): boolean => seenIn.includes(instance);
    const [values, references] = [usage.values.filter(isIn), usage.references.filter(isIn)];
    if (values.length + references.length > 0) return { ...usage, values, references };
    // A reference that few instances pass is for their case alone, as a certificate's is for a DNS record.
    const known = [...usage.values, ...usage.references].reduce((sum, { count }) => sum + count, 0);
    return { ...usage, references: usage.references.filter(({ count }) => count * 3 > known) };
  }

  /** Some fields and those beneath them, as far as any example sets them. */
  usedWithin(level: readonly FieldNode[]): FieldNode[] {
    return level
      .filter((node) => this.setting(node).length > 0)
      .flatMap((node) => [node, ...this.usedWithin(childNodes(node, this.types))]);
  }
}
