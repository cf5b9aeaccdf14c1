import { getOrMake } from "../../../src/model/plainData";
import type { Scalar } from "../../../src/model/types";
import {
  type AttributeRules,
  markUnknown,
  type RuleName,
} from "../../../src/read/rules/terraform/declared";
import { type Argument, levelsOf, lineage } from "../plugin/arguments";
import { completed, type Conversation, UNKNOWN, type Values } from "../plugin/Provider";
import { firstSamples, type GivenSamples } from "./samples";

/** An argument's one value, or its collection's items. For an object, only their number counts. */
export type Items = readonly (Scalar | typeof UNKNOWN)[];

/** The arguments that are set. One whose block is not set is ignored. */
export type Config = Map<Argument, Items>;

/** What a recipe says of its provider. */
export interface Hints {
  samples?: GivenSamples;
  /** The provider's settings. A member's argument of the same name falls back on one, as `region` does. */
  settings?: Values;
}

/** A member with more arguments takes about a second for each answer, so it is asked less. */
const LARGE = { sdk: 2500, framework: 100 };

/** Members that nest the same blocks again and again are followed only so far. */
const VAST = { sdk: 2500, framework: 300, levels: 5 };

function encoded(argument: Argument, items: Items, itemsOf: ItemsOf): unknown {
  const { type, collections, children } = argument;
  if (items[0] === UNKNOWN) return UNKNOWN;
  const values = items.map((item) => {
    if (type === "object") return valuesOf(children, itemsOf);
    return type === "dynamic" ? [Buffer.from('"string"'), item] : item;
  });
  const [whole] = collections.reduceRight<unknown[]>(
    (inner, kind) => [
      kind === "map" ? Object.fromEntries(inner.map((item, at) => [`key${at}`, item])) : inner,
    ],
    values,
  );
  return whole;
}

type ItemsOf = (argument: Argument) => Items | undefined;

/** The values that the provider is sent. */
export function valuesOf(all: readonly Argument[], itemsOf: ItemsOf): Values {
  const given: Values = {};
  for (const argument of all) {
    const items = itemsOf(argument);
    if (items) given[argument.name] = encoded(argument, items, itemsOf);
  }
  return completed(all, given);
}

/** What has been learnt of one member so far. Each round of questions builds on the last. */
export class Inquiry {
  /** Every argument that goes into the table, parents first. */
  readonly all: Argument[];
  /** Those that a program can set, by their depth. */
  readonly levels: Argument[][];
  readonly inputs: Argument[];
  readonly isLarge: boolean;
  readonly isVast: boolean;
  readonly byPath: ReadonlyMap<string, Argument>;
  /** Values that the provider takes, as far as is known. */
  readonly samples = new Map<Argument, Scalar[]>();
  private readonly rules = new Map<Argument, AttributeRules>();

  constructor(
    readonly conversation: Conversation,
    readonly roots: Argument[],
    readonly isSdk: boolean,
    readonly hints: Hints,
  ) {
    // The Plugin SDK adds these two to every member, and the bridge leaves them out.
    const isAdded = ({ name, required }: Argument): boolean =>
      isSdk && !required && (name === "id" || name === "timeouts");
    const levels = [...levelsOf(roots.filter((root) => !isAdded(root)))];
    const size = levels.flat().length;
    this.isLarge = size > (isSdk ? LARGE.sdk : LARGE.framework);
    this.isVast = size > (isSdk ? VAST.sdk : VAST.framework);
    if (this.isVast) levels.splice(VAST.levels);
    this.all = levels.flat();
    this.levels = levels
      .map((level) => level.filter(({ outputOnly }) => !outputOnly))
      .filter((level) => level.length > 0);
    this.inputs = this.levels.flat();
    this.byPath = new Map(this.all.map((argument) => [argument.path, argument]));
  }

  rulesOf(argument: Argument): AttributeRules {
    return getOrMake(this.rules, argument, () => ({}));
  }

  giveUp(argument: Argument, ...names: readonly RuleName[]): void {
    markUnknown(this.rulesOf(argument), names);
  }

  /** The arguments at some paths. */
  at(paths: readonly string[] = []): Argument[] {
    return paths.flatMap((path) => this.byPath.get(path) ?? []);
  }

  /** Whether the provider's settings give its value where a program does not. */
  isAmbient({ path }: Argument): boolean {
    return Object.hasOwn(this.hints.settings ?? {}, path);
  }

  /** Whether a broken relation or count keeps the provider from validating the rest of an argument. */
  stopsEarly({ type }: Argument): boolean {
    return this.isSdk || type === "object";
  }

  samplesOf(argument: Argument): Scalar[] {
    return getOrMake(this.samples, argument, () => firstSamples(argument, this.hints.samples));
  }

  /** What an argument is set to where its value does not matter. */
  usualItems(argument: Argument): Items {
    const [sample = UNKNOWN] = this.samplesOf(argument);
    const isList = argument.collections[0] === "list";
    return Array<Items[number]>((isList && this.rulesOf(argument).minItems) || 1).fill(sample);
  }

  /** Sets some arguments and the blocks around them. */
  configOf(chosen: Iterable<Argument>): Config {
    const all = [...chosen].flatMap(lineage);
    return new Map(all.map((argument) => [argument, this.usualItems(argument)]));
  }
}

export function halves<Item>(items: readonly Item[]): Item[][] {
  const middle = items.length >> 1;
  return [items.slice(0, middle), items.slice(middle)];
}
