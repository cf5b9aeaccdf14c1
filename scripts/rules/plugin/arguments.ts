import { byName } from "../../../src/read/rules/terraform/declared";
import type { WireAttribute, WireBlock } from "./protocol";

type Collection = "list" | "set" | "map";

/** One attribute or block of a provider's schema, at one path. */
export interface Argument {
  name: string;
  /** Without indexes: `rule.action.type`. */
  path: string;
  parent?: Argument;
  /** Outermost first. */
  collections: Collection[];
  type: "string" | "number" | "bool" | "dynamic" | "object";
  /** Sorted by name. */
  children: Argument[];
  isBlock?: boolean;
  /** A field of an object's type, of which the schema gives only the name and type. */
  isBare?: boolean;
  required?: boolean;
  outputOnly?: boolean;
  computed?: boolean;
  secret?: boolean;
  writeOnly?: boolean;
  minItems?: number;
  maxItems?: number;
}

/** A type as the protocol spells it: `"string"`, `["list", TYPE]` or `["object", {NAME: TYPE}]`. */
type WireType = Argument["type"] | [Collection, WireType] | ["object", Record<string, WireType>];

/** By the protocol's number for each way to nest. The others hold one object. */
const NESTINGS: Partial<Record<number, Collection[]>> = { 2: ["list"], 3: ["set"], 4: ["map"] };

function argument(name: string, parent: Argument | undefined, own: Partial<Argument>): Argument {
  const path = parent ? `${parent.path}.${name}` : name;
  const made: Argument = {
    name,
    path,
    parent,
    collections: [],
    type: "object",
    children: [],
    ...own,
  };
  if (parent?.outputOnly) made.outputOnly = true;
  return made;
}

function withType(made: Argument, type: WireType): Argument {
  if (typeof type === "string") return Object.assign(made, { type });
  if (type[0] !== "object") {
    made.collections.push(type[0]);
    return withType(made, type[1]);
  }
  made.children = Object.entries(type[1])
    .map(([name, inner]) => withType(argument(name, made, { isBare: true }), inner))
    .sort(byName);
  return made;
}

function fromAttribute(wire: WireAttribute, parent?: Argument): Argument {
  const { name, required, optional, computed, sensitive: secret, writeOnly, nested } = wire;
  const outputOnly = computed && !optional;
  const made = argument(name, parent, { required, computed, outputOnly, secret, writeOnly });
  if (!nested) return withType(made, JSON.parse(wire.type) as WireType);
  made.collections = NESTINGS[nested.nesting] ?? [];
  made.children = nested.attributes.map((inner) => fromAttribute(inner, made)).sort(byName);
  return made;
}

export function argumentsOf({ attributes, blocks }: WireBlock, parent?: Argument): Argument[] {
  const nested = blocks.map(({ name, block, nesting, minItems, maxItems }) => {
    const made = argument(name, parent, {
      isBlock: true,
      collections: NESTINGS[nesting] ?? [],
      required: minItems > 0,
      minItems: minItems || undefined,
      maxItems: maxItems || undefined,
    });
    made.children = argumentsOf(block, made);
    return made;
  });
  return [...attributes.map((wire) => fromAttribute(wire, parent)), ...nested].sort(byName);
}

/** An argument and the blocks around it, innermost first. */
export function lineage(argument: Argument | undefined): Argument[] {
  const all: Argument[] = [];
  for (let at = argument; at; at = at.parent) all.push(at);
  return all;
}

export function isWithin(argument: Argument, ancestor: Argument): boolean {
  return argument === ancestor || (!!argument.parent && isWithin(argument.parent, ancestor));
}

/** The top-level arguments, then their children, and so on. */
export function* levelsOf(roots: Argument[]): Generator<Argument[]> {
  for (let level = roots; level.length > 0; level = level.flatMap(({ children }) => children)) {
    yield level;
  }
}
