import { memberNamed, passagesOf } from "../../model/exampleCode";
import {
  HOLE,
  IMPLICIT_OUTPUTS,
  type ExampleLine,
  type FieldUsage,
  type MemberUsage,
  type UsedValue,
} from "../../model/exampleUsage";
import { joinPath } from "../../model/ids";
import { BASE_LANGUAGE } from "../../model/language";
import type { Member } from "../../model/member";
import type { Package } from "../../model/package";
import { getOrMake } from "../../model/plainData";
import { objectsIn } from "../../model/typeGraph";
import { typeTable, type Field, type TypeTable } from "../../model/types";
import { compareText } from "../../model/words/text";
import { programInputs } from "../../program/programInputs";
import type { OutputValue, ProgramValue, Use } from "../../program/reading";
import { readTypeScript } from "./readExample";

const MAX_VALUES = 8;
/** Longer texts are scripts, keys and documents, which suit no other program. */
const MAX_VALUE_LENGTH = 160;

type Reference = FieldUsage["references"][number];

/** Where a program stands. `line` is the one before its first. */
type Places = [ExampleLine, ...ExampleLine[]];

/** Counts the instances that show something, and keeps the best place to see it. */
class Tally<Item extends { count: number; at: ExampleLine; seenIn?: number[] }> {
  private readonly items = new Map<string, { item: Item; last: Use; isOwn: boolean }>();

  add(key: string, item: Item, use: Use, isOwn: boolean): void {
    const known = this.items.get(key);
    if (!known) return void this.items.set(key, { item, last: use, isOwn });
    if (known.last !== use) {
      known.item.count++;
      known.item.seenIn?.push(...(item.seenIn ?? []));
    }
    if (isOwn && !known.isOwn) known.item.at = item.at;
    known.last = use;
    known.isOwn ||= isOwn;
  }

  /** Among equals, what the member's own examples give comes first. */
  ranked(): Item[] {
    return [...this.items.values()]
      .sort((a, b) => b.item.count - a.item.count || Number(b.isOwn) - Number(a.isOwn))
      .map(({ item }) => item);
  }
}

interface FieldTally extends Pick<FieldUsage, "count" | "ownCount" | "seenIn"> {
  last?: Use;
  values: Tally<UsedValue>;
  references: Tally<Reference>;
}

interface MemberTally extends Omit<MemberUsage, "fields"> {
  fields: Map<string, FieldTally>;
}

/** Each distinct program, with its places. IAM resources, for one, share their examples. */
function programsOf(members: readonly Member[]): Map<string, Places> {
  const programs = new Map<string, Places>();
  for (const { id, examples = [] } of members) {
    examples.forEach(({ body }, example) => {
      for (const { code, linesBefore } of passagesOf(body.text, BASE_LANGUAGE)) {
        if (code === undefined) continue;
        const place = { member: id, example, line: linesBefore };
        if (!programs.get(code)?.push(place)) programs.set(code, [place]);
      }
    });
  }
  return programs;
}

interface Leaf {
  value: ProgramValue;
  key?: string;
}

/** What a field is given, through its lists and maps. Its objects are blocks of their own. */
function leavesGiven(value: ProgramValue, isMap: boolean, key?: string): Leaf[] {
  switch (value.kind) {
    case "either":
      return value.options.flatMap((option) => leavesGiven(option, isMap, key));
    case "list":
      return value.items.flatMap((item) => leavesGiven(item, isMap, key));
    case "object":
      return isMap && key === undefined
        ? value.entries.flatMap((entry) => leavesGiven(entry.value, isMap, entry.key))
        : [];
    default:
      return [{ value, key }];
  }
}

function shownValue(value: ProgramValue): Pick<UsedValue, "value" | "isTemplate"> | undefined {
  if (value.kind === "literal") return { value: value.value };
  if (value.kind !== "unknown" || !value.parts) return undefined;
  const text = value.parts.map((part) => (typeof part === "string" ? part : HOLE)).join("");
  return text.replaceAll(HOLE, "") === "" ? undefined : { value: text, isTemplate: true };
}

/** The path of an output, as far as its steps name fields. */
function outputPath(member: Member, { steps }: OutputValue, types: TypeTable): string {
  const [first] = steps;
  if (member.kind === "resource" && IMPLICIT_OUTPUTS.some((name) => name === first))
    return String(first);
  let [path, fields] = ["", member.outputs];
  for (const step of steps) {
    const field = fields.find(({ name }) => name === step);
    if (!field) continue;
    path = joinPath(path, field.name);
    fields = objectsIn(field.type, types).flatMap(({ output = [] }) => output);
  }
  return path;
}

class UsageCollector {
  private readonly tallies = new Map<string, MemberTally>();
  private readonly members: Map<string, Member>;
  private readonly types: TypeTable;

  constructor(private readonly pkg: Package) {
    this.members = new Map(pkg.members.map((member) => [member.id, member]));
    this.types = typeTable(pkg.types);
  }

  private memberOf(use: Use): Member | undefined {
    if (use.package !== this.pkg.sdk.typescript.packageName) return undefined;
    return memberNamed(use.name, (id) => this.members.get(id))?.member;
  }

  private tallyOf(id: string): MemberTally {
    return getOrMake(this.tallies, id, () => ({
      ...{ instances: 0, ownInstances: 0, ownPositions: [] },
      ...{ fields: new Map(), referrers: [] },
    }));
  }

  private referenceIn(value: ProgramValue): Pick<Reference, "member" | "output"> | undefined {
    if (value.kind !== "output") return undefined;
    const target = this.memberOf(value.use);
    const output = target && outputPath(target, value, this.types);
    return target && output ? { member: target.id, output } : undefined;
  }

  private addLeaves(
    tally: FieldTally,
    field: Field,
    given: ProgramValue,
    { use, isOwn, place }: { use: Use; isOwn: boolean; place: (line: number) => ExampleLine },
    keyLine: number,
  ): void {
    const isMap = field.type.kind === "map";
    for (const { value, key } of leavesGiven(given, isMap)) {
      // An item has a line of its own, unless it comes from a variable that is declared above.
      const at = place(
        value !== given && "at" in value ? Math.max(value.at.line, keyLine) : keyLine,
      );
      const reference = this.referenceIn(value);
      if (reference) {
        const name = `${reference.member} ${reference.output}`;
        tally.references.add(name, { count: 1, at, ...reference }, use, isOwn);
      }
      const shown = shownValue(value);
      const text = String(shown?.value);
      if (shown && text.length <= MAX_VALUE_LENGTH && !text.includes("\n")) {
        const name = JSON.stringify([shown.value, key]);
        tally.values.add(
          name,
          { key, count: 1, seenIn: tally.seenIn.slice(-1), at, ...shown },
          use,
          isOwn,
        );
      }
    }
  }

  add(use: Use, places: Places): void {
    const member = this.memberOf(use);
    if (!member || (use.form !== "create" && use.form !== "call")) return;
    const own = places.find((place) => place.member === member.id);
    const [start, isOwn] = [own ?? places[0], own !== undefined];
    const place = (line: number): ExampleLine => ({ ...start, line: start.line + line });
    const tally = this.tallyOf(member.id);
    const position = tally.instances++;
    if (isOwn) tally.ownInstances = tally.ownPositions.push(position);

    for (const { path, fields, set } of programInputs(use, member, this.types).blocks) {
      for (const field of fields) {
        const entry = set.get(field.name);
        if (!entry || entry.value.kind === "absent") continue;
        const counted = getOrMake(tally.fields, joinPath(path, field.name), (): FieldTally => ({
          count: 0,
          ownCount: 0,
          seenIn: [],
          values: new Tally(),
          references: new Tally(),
        }));
        if (counted.last !== use) {
          counted.count++;
          counted.seenIn.push(position);
          if (isOwn) counted.ownCount++;
          counted.last = use;
        }
        this.addLeaves(counted, field, entry.value, { use, isOwn, place }, entry.at.line);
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

/** How all of a package's examples use each member, sorted by id. */
export function collectUsage(pkg: Package): [string, MemberUsage][] {
  const collector = new UsageCollector(pkg);
  for (const [code, places] of programsOf(pkg.members)) {
    for (const use of readTypeScript(code).uses) collector.add(use, places);
  }
  return collector.finish();
}
