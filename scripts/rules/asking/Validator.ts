import { getOrMake, groupBy } from "../../../src/model/plainData";
import type { Scalar } from "../../../src/model/types";
import { setBound } from "../../../src/read/rules/terraform/declared";
import { type Argument, lineage } from "../plugin/arguments";
import type { Complaint } from "../plugin/Provider";
import {
  countIn,
  plainPath,
  relationIn,
  type StatedRelation,
  wantsMore,
  withoutSetItems,
} from "./complaints";
import { type Config, halves, type Inquiry, type Items, valuesOf } from "./Inquiry";

/** Values that no validator takes. Each holds its argument's number, so an error that quotes it is placed. */
const JUNK = {
  text: (number: number) => `zq${number}qz`,
  low: (number: number) => -1_000_000_000 - number,
  high: (number: number) => 2_000_000_000 + number,
  fraction: (number: number) => 300_000_000.5 + number,
};
const JUNK_NUMBER = /zq(\d+)qz|-10000(\d{5})\b|\b20000(\d{5})\b|\b3000(\d{5})\.5/g;

export type JunkKind = keyof typeof JUNK;

interface Validation {
  /** Those that state no relation. */
  complaints: Complaint[];
  /** The arguments that broke a relation or a count, and were validated no further. */
  stoppedAt: Set<Argument>;
}

/** Has the provider validate many arguments in one call, and sorts out which error is whose. */
export class Validator {
  private readonly exclusions = new Map<Argument, Set<Argument>>();
  private readonly numbers: ReadonlyMap<Argument, number>;

  constructor(private readonly inquiry: Inquiry) {
    this.numbers = new Map(inquiry.inputs.map((argument, at) => [argument, at + 1]));
  }

  junk(kind: JunkKind, argument: Argument): string | number {
    return JUNK[kind](this.numbers.get(argument) ?? 0);
  }

  private learn({ relation, owner, paths }: StatedRelation): void {
    for (const argument of this.inquiry.at(owner === undefined ? paths : [owner])) {
      const rules = this.inquiry.rulesOf(argument);
      const others = paths.filter((path) => path !== argument.path);
      if (relation.endsWith("OneOf"))
        rules[relation] ??= [...new Set(others), argument.path].sort();
      else if (others.length > 0) {
        rules[relation] = [...new Set([...(rules[relation] ?? []), ...others])].sort();
      }
      const excludes = relation === "conflictsWith" || relation === "exactlyOneOf";
      if (!excludes || !owner || !this.inquiry.stopsEarly(argument)) continue;
      for (const other of this.inquiry.at(others)) {
        getOrMake(this.exclusions, argument, () => new Set()).add(other);
        getOrMake(this.exclusions, other, () => new Set()).add(argument);
      }
    }
  }

  /** The argument whose whole path an error spells. */
  private spelledIn({ text, path }: Complaint): Argument | undefined {
    const spelled = text.match(/[a-z_]\w*(?:\.\w+|\[[^\]]*\])*/g) ?? [];
    const named = this.inquiry.at(spelled.map(plainPath));
    const [top] = path.split(".");
    const [deepest] = named
      .filter((argument) => lineage(argument).at(-1)?.name === top)
      .sort((a, b) => b.path.length - a.path.length);
    return deepest;
  }

  /** Notes each relation and count that the provider states on the way. */
  async validate(config: Config): Promise<Validation | undefined> {
    const { conversation, roots } = this.inquiry;
    const all = await conversation.validate(valuesOf(roots, (argument) => config.get(argument)));
    if (!all) return undefined;
    const validation: Validation = { complaints: [], stoppedAt: new Set() };
    // Errors come in no fixed order, and the table must not depend on it.
    const sorted = all
      .map(({ text, path }) => ({ text: withoutSetItems(text), path }))
      .sort((a, b) => (a.text + a.path < b.text + b.path ? -1 : 1));
    for (const complaint of sorted) {
      const [relation, count] = [relationIn(complaint), countIn(complaint.text)];
      const counted = count && this.spelledIn(complaint);
      if (relation) this.learn(relation);
      else if (counted) {
        const rules = this.inquiry.rulesOf(counted);
        if (count.min) setBound(rules, "minItems", count.min);
        if (count.max) setBound(rules, "maxItems", count.max);
      } else if (!wantsMore(complaint.text)) validation.complaints.push(complaint);
      const stopped = counted ?? this.inquiry.byPath.get(relation?.owner ?? "");
      if (stopped && this.inquiry.stopsEarly(stopped)) validation.stoppedAt.add(stopped);
    }
    return validation;
  }

  /** An argument with all that must be set beside it. */
  private company(argument: Argument): Set<Argument> {
    const company = new Set(lineage(argument));
    for (const one of company) {
      const needed = this.inquiry.at(this.inquiry.rulesOf(one).requiredWith);
      for (const other of needed.flatMap(lineage)) company.add(other);
    }
    return company;
  }

  /** Few batches, none of which holds two arguments that exclude each other. */
  private batches(all: readonly Argument[]): Argument[][] {
    const batches: { members: Argument[]; barred: Set<Argument> }[] = [];
    for (const argument of all) {
      const company = [...this.company(argument)];
      let batch = batches.find(({ barred }) => !company.some((one) => barred.has(one)));
      if (!batch) batches.push((batch = { members: [], barred: new Set() }));
      batch.members.push(argument);
      for (const one of company)
        this.exclusions.get(one)?.forEach((other) => batch.barred.add(other));
    }
    return batches.map(({ members }) => members);
  }

  private configOf(batch: Argument[], itemsOf?: (argument: Argument) => Items): Config {
    const config = this.inquiry.configOf(batch.flatMap((one) => [...this.company(one)]));
    if (itemsOf) for (const argument of batch) config.set(argument, itemsOf(argument));
    return config;
  }

  /** Sets some arguments for the relations and counts that this reveals. Returns those not reached. */
  async survey(all: Argument[], itemsOf?: (argument: Argument) => Items): Promise<Argument[]> {
    const missed: Argument[] = [];
    for (const batch of this.batches(all)) {
      const { stoppedAt } = (await this.validate(this.configOf(batch, itemsOf))) ?? {};
      const isReached = ({ parent }: Argument): boolean =>
        stoppedAt !== undefined && !lineage(parent).some((block) => stoppedAt.has(block));
      missed.push(...batch.filter((argument) => !isReached(argument)));
    }
    return missed;
  }

  private ownerOf(complaint: Complaint): Argument | undefined {
    const { inputs, byPath, isSdk } = this.inquiry;
    // An error may first spell out a whole item of a set, with the junk of its other arguments.
    const number = [...complaint.text.matchAll(JUNK_NUMBER)].at(-1)?.slice(1).find(Boolean);
    const pointedAt = byPath.get(complaint.path);
    const isExact = pointedAt?.type !== "object" && !(isSdk && pointedAt?.parent);
    const spelled = this.spelledIn(complaint);
    return (
      inputs[Number(number) - 1] ??
      (isExact ? pointedAt : undefined) ??
      (spelled?.type === "object" ? undefined : spelled)
    );
  }

  /** The errors about each argument's value. One that the provider did not reach has no entry. */
  async errorsOf(
    all: Argument[],
    valueOf: (argument: Argument) => Scalar,
  ): Promise<Map<Argument, string[]>> {
    const errors = new Map<Argument, string[]>();
    const itemsOf = (argument: Argument): Items =>
      this.inquiry.usualItems(argument).map(() => valueOf(argument));
    // An array's iterator also visits what is pushed meanwhile.
    const batches = this.batches(all);
    for (const batch of batches) {
      const validation = await this.validate(this.configOf(batch, itemsOf));
      if (!validation) continue;
      const reached = batch.filter(
        (one) => !lineage(one).some((at) => validation.stoppedAt.has(at)),
      );
      const found = new Map(reached.map((argument) => [argument, new Set<string>()]));
      const doubtful = new Set<Argument>();
      for (const [text, alike] of groupBy(validation.complaints, (complaint) => complaint.text)) {
        const owners = alike.map((complaint) => this.ownerOf(complaint));
        for (const owner of owners) if (owner) found.get(owner)?.add(text);
        const unplaced = alike.filter((_, at) => !owners[at]);
        const tops = new Set(unplaced.map(({ path }) => path.split(".")[0]));
        const near = reached.filter((one) => tops.has("") || tops.has(one.path.split(".")[0]));
        // Some validators give only an argument's own name, and its value.
        const quoted = near.filter(
          (one) => text.includes(` ${one.name} `) && text.endsWith(`got ${String(valueOf(one))}\n`),
        );
        if (quoted.length === unplaced.length) quoted.forEach((one) => found.get(one)?.add(text));
        else if (batch.length === 1) near.forEach((one) => found.get(one)?.add(text));
        else near.forEach((one) => doubtful.add(one));
      }
      for (const [argument, texts] of found) {
        if (!doubtful.has(argument)) errors.set(argument, [...texts]);
      }
      batches.push(...halves([...doubtful]).filter((half) => half.length > 0));
    }
    return errors;
  }
}
