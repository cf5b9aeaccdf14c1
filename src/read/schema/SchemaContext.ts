import type { cleanDescription } from "../prose/cleanDescription";
import type { SchemaNode } from "./SchemaNode";
import type { TokenName } from "./TokenNames";

export interface Declaration {
  node: SchemaNode;
  name: TokenName;
}

/** What every part of a schema needs to know about the rest. */
export interface SchemaContext {
  packageName: string;
  /** By token. */
  types: ReadonlyMap<string, Declaration>;
  resources: ReadonlyMap<string, Declaration>;
  /** The primitive type of each enum, by its id. */
  enumBases: ReadonlyMap<string, string | undefined>;
  /** TypeScript gives an output union its fallback type. */
  collapsesOutputUnions: boolean;
  /** In `kubernetes20` mode, TypeScript guarantees every output of a resource. */
  guaranteesOutputs: boolean;
  /** Memoised, because providers repeat most descriptions. */
  clean: typeof cleanDescription;
}
