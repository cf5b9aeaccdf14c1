import type { Scalar } from "../../../src/model/types";
import { type Argument, lineage } from "../plugin/arguments";
import { type Plan, UNKNOWN, type Values } from "../plugin/Provider";
import { type Config, type Inquiry, type Items, valuesOf } from "./Inquiry";

/** Of a required argument's allowed values, how many are tried in search of a plan that is accepted. */
const MOST_CHOICES = 6;

/** Each takes seconds. What these leave open stays unknown. */
const MOST_VAST_PLANS = 8;

/** What a state holds for an argument, in every item of the collections around it. */
export function valuesAt(state: Values | null, argument: Argument): unknown[] {
  const itemsOf = (value: unknown, { collections }: Argument): unknown[] =>
    collections.reduce<unknown[]>(
      (outer) => outer.flatMap((one) => (isOpaque(one) ? [one] : Object.values(one as Values))),
      [value],
    );
  const { parent, name } = argument;
  const owners = parent
    ? valuesAt(state, parent).flatMap((value) => itemsOf(value, parent))
    : [state];
  return owners.flatMap((owner) => (isOpaque(owner) ? [] : [(owner as Values)[name]]));
}

export const isUnknown = (value: unknown): boolean => value instanceof UNKNOWN.constructor;

const isOpaque = (value: unknown): boolean => value === null || isUnknown(value);

/** Has the provider plan changes between made-up states of one resource. */
export class Planner {
  /** Optional arguments without which the provider refuses every plan. */
  private needed: Argument[] = [];
  private plans = 0;
  /** Whether the provider was seen to run code of its own on a plan, which may do more than was seen. */
  hasOwnLogic = false;

  constructor(private readonly inquiry: Inquiry) {}

  /** Sets some arguments, with what their blocks require, and one argument of each group. */
  configOf(chosen: readonly Argument[]): Config {
    const { inquiry } = this;
    const config = inquiry.configOf([...this.needed, ...chosen]);
    const fill = (siblings: Argument[]): void => {
      for (const argument of siblings.filter(
        ({ outputOnly, path }) => !outputOnly && inquiry.byPath.has(path),
      )) {
        const { exactlyOneOf, atLeastOneOf } = inquiry.rulesOf(argument);
        const group = inquiry.at(exactlyOneOf ?? atLeastOneOf);
        const isWanted = group.length > 0 && !group.some((one) => config.has(one));
        if (argument.required || isWanted) config.set(argument, inquiry.usualItems(argument));
        if (config.has(argument)) fill(argument.children);
      }
    };
    fill(inquiry.roots);
    return config;
  }

  /** What the provider would have stored for an argument that is not set, where that matters. */
  private stored(argument: Argument): Items | undefined {
    const { inquiry } = this;
    const { path, computed, outputOnly, type, parent } = argument;
    if (!computed || type === "object") return undefined;
    const fallback = inquiry.rulesOf(argument).default;
    if (fallback !== undefined) return [fallback];
    // Beneath a set, a computed argument that is left null would look like a change to the item.
    const isInSet = lineage(parent).some(({ collections }) => collections.includes("set"));
    const isStored = path === "id" || (!outputOnly && (isInSet || inquiry.isAmbient(argument)));
    return isStored ? inquiry.usualItems(argument) : undefined;
  }

  stateOf(config: Config): Values {
    return valuesOf(this.inquiry.roots, (argument) => {
      const fallback = this.inquiry.rulesOf(argument).default;
      const items =
        config.get(argument) ?? (fallback === undefined ? this.stored(argument) : [fallback]);
      return argument.writeOnly || items?.[0] === UNKNOWN ? undefined : items;
    });
  }

  /** Nothing where the provider refuses. Without `before`, it plans a creation. */
  async plan(before: Config | undefined, after: Config): Promise<Plan | undefined> {
    const { conversation, roots, isVast } = this.inquiry;
    if (isVast && ++this.plans > MOST_VAST_PLANS) return undefined;
    const proposed = valuesOf(roots, (argument) => {
      if (argument.writeOnly) return undefined;
      return after.get(argument) ?? (before && this.stored(argument));
    });
    const config = valuesOf(roots, (argument) => after.get(argument));
    const plan = await conversation.plan(before ? this.stateOf(before) : null, proposed, config);
    if (plan?.complaints.length === 0) return plan;
    if (this.inquiry.isSdk) this.hasOwnLogic = true;
    return undefined;
  }

  /** Gives some arguments other samples in the plans that `ask` makes. With none, they are unknown. */
  async withSamples<Result>(
    all: Argument[],
    samples: Scalar[],
    ask: () => Promise<Result>,
  ): Promise<Result> {
    const usual = all.map((argument) => [argument, this.inquiry.samplesOf(argument)] as const);
    for (const argument of all) this.inquiry.samples.set(argument, samples);
    const result = await ask();
    for (const [argument, own] of usual) this.inquiry.samples.set(argument, own);
    return result;
  }

  private async isAccepted(): Promise<boolean> {
    const config = this.configOf([]);
    return (await this.plan(config, config)) !== undefined;
  }

  private async acceptsSamples(all: Argument[], samples: Scalar[]): Promise<boolean> {
    if (!(await this.withSamples(all, samples, () => this.isAccepted()))) return false;
    for (const argument of all) this.inquiry.samples.set(argument, samples);
    return true;
  }

  /** If setting all of these is accepted, keeps those that are needed. */
  private async acceptsSome(all: Argument[]): Promise<boolean> {
    this.needed = all;
    if (!(await this.isAccepted())) this.needed = [];
    for (const argument of this.needed) {
      const kept = this.needed;
      this.needed = kept.filter((other) => other !== argument);
      if (!(await this.isAccepted())) this.needed = kept;
    }
    return this.needed.length > 0;
  }

  /** Looks for a least configuration that the provider will plan. False if there is none. */
  async findFooting(): Promise<boolean> {
    if (await this.isAccepted()) return true;
    const { inquiry } = this;
    const required = [...this.configOf([]).keys()].filter(({ type }) => type === "string");
    for (const argument of required) {
      const values = inquiry.rulesOf(argument).values ?? [];
      for (let at = 1; at < Math.min(values.length, MOST_CHOICES); at++) {
        const rotated = [...values.slice(at), ...values.slice(0, at)];
        if (await this.acceptsSamples([argument], rotated)) return true;
      }
    }
    const optional = (inquiry.levels[0] ?? []).filter((argument) => !argument.required);
    if (await this.acceptsSome(optional.filter(({ type }) => type !== "object"))) return true;
    for (const argument of optional) if (await this.acceptsSome([argument])) return true;
    // A provider passes over a value that is not yet known, and asks no cloud about it.
    for (const argument of required) if (await this.acceptsSamples([argument], [])) return true;
    return this.acceptsSamples(required, []);
  }
}
