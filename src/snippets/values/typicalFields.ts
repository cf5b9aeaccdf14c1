import type { FieldUsage, MemberUsage } from "../../model/exampleUsage";
import { childNodes, rootNodes, type FieldNode } from "../../model/fieldTree";
import { splitId } from "../../model/ids";
import { isRequiredIn } from "../../model/types";
import type { Choice } from "./chooseValues";
import { portableValues } from "./readExamples";
import type { PickedField } from "./resolvePaths";

// Counting each field alone would give a Postgres database the binary log that most examples have,
// although those are all MySQL. So fields are counted among the instances that are like this one.

/** Positions among the instances of a member in the examples. */
type Instances = readonly number[];

/** Fewer than this show one author's whims, and not what is usual. */
const ENOUGH = 3;

export interface UsageByPath {
  all: Instances;
  own: Instances;
  fields: ReadonlyMap<string, FieldUsage>;
}

export function usageByPath({ instances, ownPositions, fields }: MemberUsage): UsageByPath {
  return {
    all: Array.from({ length: instances }, (_, at) => at),
    own: ownPositions,
    fields: new Map(fields.map((field) => [field.path, field])),
  };
}

export function isSettable({ field, outputOnly }: FieldNode): boolean {
  return !outputOnly && field.deprecated === undefined;
}

function among(pool: Instances, others: Instances = []): Instances {
  const set = new Set(others);
  return pool.filter((at) => set.has(at));
}

/** Keeps those of a pool that are in each list in turn, while at least `least` are left. */
function narrowed(pool: Instances, lists: (Instances | undefined)[], least: number): Instances {
  return lists.reduce<Instances>((kept, list) => {
    const fewer = among(kept, list);
    return fewer.length >= least ? fewer : kept;
  }, pool);
}

function instancesWith({ path, value }: PickedField, usage: UsageByPath): Instances | undefined {
  const field = usage.fields.get(path);
  if (value === undefined) return field?.seenIn;
  return field?.values.find((used) => used.value === value)?.seenIn;
}

/** The instances that set what the user asked for, if those are enough, and not simply all. */
function instancesLike(picks: PickedField[], usage: UsageByPath): Instances | undefined {
  const asked = picks.filter(({ isAsked }) => isAsked).map((pick) => instancesWith(pick, usage));
  const like = narrowed(usage.all, asked, ENOUGH);
  return like.length < usage.all.length ? like : undefined;
}

/** Takes values from the instances that set what the user asked for, where those give any. */
export function rankedFor(picks: PickedField[], usage: UsageByPath): UsageByPath {
  const like = instancesLike(picks, usage);
  if (!like) return usage;
  const uses = ({ seenIn }: { seenIn: Instances }): number => among(like, seenIn).length;
  const fields = new Map(usage.fields);
  for (const field of [...fields.values()].filter(uses)) {
    const values = field.values.map((used) => ({ ...used, count: uses(used) }));
    const ranked = values.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
    fields.set(field.path, { ...field, values: ranked });
  }
  return { ...usage, fields };
}

/**
 * The fields that most examples set. Within a block, that is most of the examples that have the
 * block, so a picked block gets its usual fields however rare it is.
 */
export function typicalFields(choice: Choice, barred: ReadonlySet<string>): FieldNode[] {
  const { member, types, language, picks, usage } = choice;
  if (!usage) return [];
  const seenIn = ({ path }: FieldNode): Instances => usage.fields.get(path)?.seenIn ?? [];
  const isRequired = ({ field }: FieldNode): boolean => isRequiredIn(language, field);
  const isPicked = ({ path }: FieldNode): boolean => picks.some(({ lineage }) => lineage.has(path));
  const withSameValue = (node: FieldNode): Instances | undefined => {
    const pick = picks.find(({ path, value }) => path === node.path && value !== undefined);
    if (pick) return instancesWith(pick, usage);
    return portableValues(node, usage.fields.get(node.path))[0]?.seenIn;
  };

  /** A field is set by most of each pool, and has been seen with the required fields' values. */
  const within = (level: FieldNode[], pools: Instances[], peers: Instances): FieldNode[] => {
    const alike = narrowed(peers, level.filter(isRequired).map(withSameValue), 1);
    const given = level.filter((node) => isRequired(node) || isPicked(node));
    const open = level.filter(
      (node) => isSettable(node) && !barred.has(node.path) && among(alike, seenIn(node)).length > 0,
    );
    const isMost = (instances: Instances): boolean =>
      pools.every((pool) => among(pool, instances).length * 2 > pool.length);
    const usual = open.filter((node) => isMost(seenIn(node)));
    // Examples may agree that a block needs something, and differ on what.
    if (level[0]?.parent && given.length + usual.length === 0 && isMost(open.flatMap(seenIn))) {
      usual.push(...open.toSorted((a, b) => seenIn(b).length - seenIn(a).length).slice(0, 1));
    }
    const beneath = [...new Set([...given, ...usual])].flatMap((block) => {
      const having = seenIn(block);
      if (having.length === 0) return [];
      const asked = picks
        .filter(({ path, isAsked }) => isAsked && splitId(path).module === block.path)
        .map((pick) => instancesWith(pick, usage));
      const closest = narrowed(having, [...asked, ...pools], 1);
      // A few examples can rule a field out, but it takes more to bring one in.
      const wider = closest.length < ENOUGH ? [narrowed(having, [usage.own], 1)] : [];
      const children = childNodes(block, types);
      return within(children, [closest, ...wider], narrowed(having, [alike], ENOUGH));
    });
    return [...usual, ...beneath];
  };
  // In others' examples a member is a bare prop, so those count only where it has none of its own.
  const pool = instancesLike(picks, usage) ?? narrowed(usage.all, [usage.own], 1);
  return within(rootNodes(member, "input"), [pool], usage.all);
}
