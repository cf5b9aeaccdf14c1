import type {
  ExampleLine,
  FieldUsage,
  MemberUsage,
  UsedReference,
  UsedValue,
} from "../../model/exampleUsage";
import { getOrMake } from "../../model/plainData";
import { compareText } from "../../model/words/text";

const MAX_VALUES = 8;

/** The examples that have one program. Each `line` is the one before the program's first. */
export type Places = [ExampleLine, ...ExampleLine[]];

/** A value that an input is given, or an item of its list or map. */
export interface Given {
  line: number;
  key?: string;
  reference?: Pick<UsedReference, "member" | "output">;
  shown?: Pick<UsedValue, "value" | "isTemplate">;
}

/** One call of a member in an example, with the inputs that it sets. */
export interface Sighting {
  member: string;
  inputs: {
    path: string;
    given: Given[];
    /** False within all but the fullest item of a list. */
    isMain: boolean;
    /** For each field around the input, outermost first, the index of the item that it is in. */
    items?: number[];
  }[];
}

export interface ReadExample {
  /** The example's place among the package's programs, so that they may be read in any order. */
  order: number;
  places: Places;
  sightings: Sighting[];
}

function addInstances(seenIn: number[], more: readonly number[]): void {
  seenIn.push(...more.filter((position) => position !== seenIn.at(-1)));
}

/** Counts the instances that show something, and keeps the best place to see it. */
class Tally<Item extends { count: number; at: ExampleLine; seenIn: number[] }> {
  private readonly items = new Map<string, { item: Item; last: Sighting; isOwn: boolean }>();

  add(key: string, item: Item, use: Sighting, isOwn: boolean): void {
    const known = this.items.get(key);
    if (!known) return void this.items.set(key, { item, last: use, isOwn });
    if (known.last !== use) known.item.count++;
    addInstances(known.item.seenIn, item.seenIn);
    if (isOwn && !known.isOwn) known.item.at = item.at;
    known.last = use;
    known.isOwn ||= isOwn;
  }

  /** The most frequent first, and among equals those of the member's own examples. */
  ranked(): Item[] {
    return [...this.items.values()]
      .sort((a, b) => b.item.count - a.item.count || Number(b.isOwn) - Number(a.isOwn))
      .map(({ item }) => item);
  }
}

interface FieldTally extends Pick<FieldUsage, "count" | "ownCount" | "seenIn"> {
  last?: Sighting;
  values: Tally<UsedValue>;
  references: Tally<UsedReference>;
}

interface MemberTally extends Omit<MemberUsage, "fields"> {
  fields: Map<string, FieldTally>;
}

class UsageTally {
  private readonly tallies = new Map<string, MemberTally>();

  private tallyOf(id: string): MemberTally {
    return getOrMake(this.tallies, id, () => ({
      ...{ instances: 0, ownInstances: 0, ownPositions: [] },
      ...{ fields: new Map(), referrers: [] },
    }));
  }

  add(use: Sighting, places: Places): void {
    const own = places.find((place) => place.member === use.member);
    const [start, isOwn] = [own ?? places[0], own !== undefined];
    const tally = this.tallyOf(use.member);
    const position = tally.instances++;
    if (isOwn) tally.ownInstances = tally.ownPositions.push(position);

    for (const { path, given, isMain } of use.inputs) {
      const seenIn = (): number[] => (isMain ? [position] : []);
      const counted = getOrMake(tally.fields, path, (): FieldTally => ({
        count: 0,
        ownCount: 0,
        seenIn: [],
        values: new Tally(),
        references: new Tally(),
      }));
      addInstances(counted.seenIn, seenIn());
      if (counted.last !== use) {
        counted.count++;
        if (isOwn) counted.ownCount++;
        counted.last = use;
      }
      for (const { line, key, reference, shown } of given) {
        const at = { ...start, line: start.line + line };
        if (reference) {
          const name = `${reference.member} ${reference.output}`;
          counted.references.add(
            name,
            { count: 1, seenIn: seenIn(), at, ...reference },
            use,
            isOwn,
          );
        }
        if (shown) {
          const value = { key, count: 1, seenIn: seenIn(), at, ...shown };
          counted.values.add(JSON.stringify([shown.value, key]), value, use, isOwn);
        }
      }
    }
  }

  finish(): [string, MemberUsage][] {
    const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => compareText(a, b);
    const finished = new Map<string, FieldUsage[]>();
    for (const [id, tally] of [...this.tallies].sort(byKey)) {
      const fields = [...tally.fields].sort(byKey).map(([path, field]) => ({
        ...{ path, count: field.count, ownCount: field.ownCount, seenIn: field.seenIn },
        values: field.values.ranked().slice(0, MAX_VALUES),
        references: field.references.ranked(),
      }));
      finished.set(id, fields);
      for (const { path, references } of fields) {
        for (const { member, output, count } of references)
          this.tallyOf(member).referrers.push({ member: id, path, output, count });
      }
    }
    return [...this.tallies].sort(byKey).map(([id, tally]) => [
      id,
      {
        ...tally,
        fields: finished.get(id) ?? [],
        referrers: tally.referrers.sort((a, b) => b.count - a.count),
      },
    ]);
  }
}

/** How some examples use each member, sorted by id. */
export function tallyUsage(examples: readonly ReadExample[]): [string, MemberUsage][] {
  const tally = new UsageTally();
  for (const { places, sightings } of examples.toSorted((a, b) => a.order - b.order))
    for (const sighting of sightings) tally.add(sighting, places);
  return tally.finish();
}
