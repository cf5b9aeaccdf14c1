import { type Argument, isWithin, lineage } from "../plugin/arguments";
import type { Values } from "../plugin/Provider";
import { type Config, halves, type Inquiry, type Items } from "./Inquiry";
import { isUnknown, type Planner, valuesAt } from "./Planner";

/** An argument's items before and after a change, or nothing where the change does not apply to it. */
export type Change = (argument: Argument) => [Items | undefined, Items | undefined] | undefined;

/** Whether each argument's change replaces the resource. One that gave no answer has no entry. */
export type Outcomes = Map<Argument, boolean>;

/** The Plugin SDK does not tell a missing value from an empty one. */
function comparable(values: unknown[], { type }: Argument): string {
  const isEmpty = (value: unknown): boolean =>
    !value || (typeof value === "object" && !isUnknown(value) && Object.keys(value).length === 0);
  const filled = values.filter((value) => !isEmpty(value));
  return type === "object" ? String(filled.length) : JSON.stringify(filled);
}

function differs(argument: Argument, prior: Values, planned: Values | null): boolean {
  const [before, after] = [prior, planned].map((state) =>
    comparable(valuesAt(state, argument), argument),
  );
  return before !== after || argument.writeOnly === true;
}

/**
 * Plans one kind of change to many arguments at once. A plan that is refused is split in halves.
 * Where the provider names only a set or a block, the arguments beneath it take turns.
 */
export class ChangeTrials {
  /** Each argument for which the provider named only a block around it, with that block. */
  readonly enclosures = new Map<Argument, Argument>();
  /** Those whose change was refused. They are kept out of later batches. */
  readonly refused = new Set<Argument>();
  /** What the provider names although nothing changes. */
  private readonly noise = new Set<Argument>();
  /** The sets that were seen to be free of such noise. */
  private readonly quiet = new Set<Argument>();

  /** Framework blocks whose modifier replaces for any change beneath them. */
  private readonly covering = new Set<Argument>();

  constructor(
    private readonly inquiry: Inquiry,
    private readonly planner: Planner,
  ) {}

  /** `context` is set as well, and stays as it is. */
  async run(all: readonly Argument[], change: Change, context: Argument[] = []): Promise<Outcomes> {
    const outcomes: Outcomes = new Map();
    const asked = all.filter((argument) => change(argument) && !this.isCovered(argument));
    for (const argument of all) if (this.isCovered(argument)) outcomes.set(argument, true);
    const batches = [
      asked.filter((argument) => !this.refused.has(argument)),
      ...asked.filter((argument) => this.refused.has(argument)).map((argument) => [argument]),
    ];
    // An array's iterator also visits what is pushed meanwhile.
    for (const batch of batches) {
      if (batch.length > 0) batches.push(...(await this.attempt(batch, change, context, outcomes)));
    }
    return outcomes;
  }

  private isCovered({ parent }: Argument): boolean {
    return lineage(parent).some((block) => this.covering.has(block));
  }

  /** If the first and the last argument of a block each make it replace, the rest need no turns. */
  private async findCovering(named: Argument[], batch: Argument[], change: Change): Promise<void> {
    for (const block of named.filter(({ collections }) => collections[0] !== "set")) {
      const inner = batch.filter(
        (one) =>
          one.type !== "object" &&
          isWithin(one, block) &&
          !named.some((other) => other !== block && isWithin(one, other)),
      );
      if (inner.length < 3 || this.isCovered(block)) continue;
      const [first, last] = [
        await this.run(inner.slice(0, 1), change),
        await this.run(inner.slice(-1), change),
      ];
      if ([first, last].every((outcomes) => [...outcomes.values()][0])) this.covering.add(block);
    }
  }

  private async namedWithoutChange(config: Config): Promise<Argument[]> {
    return this.inquiry.at((await this.planner.plan(config, config))?.replacing);
  }

  /** Returns the smaller batches that must be tried in its place. */
  private async attempt(
    batch: Argument[],
    change: Change,
    context: Argument[],
    outcomes: Outcomes,
  ): Promise<Argument[][]> {
    const { inquiry, planner } = this;
    const frame = planner.configOf([...batch, ...context]);
    const configAt = (side: 0 | 1): Config => {
      const config = new Map(frame);
      for (const argument of batch) {
        const items = change(argument)?.[side];
        if (items) config.set(argument, items);
        else config.delete(argument);
      }
      return config;
    };
    const before = configAt(0);
    const plan = await planner.plan(before, configAt(1));
    if (!plan) {
      if (batch.length > 1) return halves(batch);
      for (const argument of batch) this.refused.add(argument);
      return [];
    }

    const suspectsByName = new Map<Argument, Argument[]>();
    for (const named of new Set(inquiry.at(plan.replacing))) {
      const suspects = await this.suspectsOf(named, batch, before);
      if (suspects) suspectsByName.set(named, suspects);
      else batch = batch.filter((argument) => !isWithin(argument, named));
    }
    if (!inquiry.isSdk) await this.findCovering([...suspectsByName.keys()], batch, change);
    const causes = [...suspectsByName.values()];
    const prior = planner.stateOf(before);
    const undecided: Argument[] = [];
    for (const argument of batch) {
      const own = causes.filter((suspects) => suspects.includes(argument));
      if (this.isCovered(argument) || own.some((suspects) => suspects.length === 1))
        outcomes.set(argument, true);
      else if (own.length > 0) undecided.push(argument);
      else if (differs(argument, prior, plan.state)) outcomes.set(argument, false);
    }
    const isIndirect = [...suspectsByName].some(([named, suspects]) =>
      suspects.some((one) => !isWithin(one, named) && !isWithin(named, one)),
    );
    return isIndirect ? halves(undecided) : inTurns(undecided, causes);
  }

  /** The changes that may be why an argument is named. Nothing where it is named in any case. */
  private async suspectsOf(
    named: Argument,
    batch: Argument[],
    before: Config,
  ): Promise<Argument[] | undefined> {
    const { inquiry } = this;
    const beneath = batch.filter((one) => one !== named && isWithin(one, named));
    if (inquiry.isSdk && beneath.length > 0 && !this.quiet.has(named)) {
      if ((await this.namedWithoutChange(before)).includes(named)) return undefined;
      this.quiet.add(named);
    }
    if (!batch.includes(named) || named.collections[0] === "set") {
      for (const argument of beneath) this.enclosures.set(argument, named);
    }
    const around = batch.filter((one) => isWithin(named, one));
    if (beneath.length + around.length > 0) {
      // A computed block is in every real state, so its computed fields are not new when it is set.
      const isOwn = (one: Argument): boolean => one === named || !inquiry.rulesOf(one).providerSets;
      return [...beneath, ...around.filter(isOwn)];
    }
    // The provider's code may replace through an argument that did not change, as with `labels`.
    const isLeftNull =
      !before.has(named) && !named.outputOnly && inquiry.rulesOf(named).providerSets;
    if (!inquiry.isSdk || isLeftNull || this.noise.has(named)) return [];
    for (const argument of await this.namedWithoutChange(before)) this.noise.add(argument);
    return this.noise.has(named) ? [] : batch;
  }
}

/** Batches in which no two arguments are suspected of the same thing. */
function inTurns(all: Argument[], causes: Argument[][]): Argument[][] {
  const turns: { members: Argument[]; taken: Set<Argument[]> }[] = [];
  for (const argument of all) {
    const own = causes.filter((suspects) => suspects.includes(argument));
    let turn = turns.find(({ taken }) => !own.some((suspects) => taken.has(suspects)));
    if (!turn) turns.push((turn = { members: [], taken: new Set() }));
    turn.members.push(argument);
    for (const suspects of own) turn.taken.add(suspects);
  }
  return turns.map(({ members }) => members);
}
