import type { Field, Scalar } from "../../../model/types";

// The syntax that the reader needs from an SDK's files. The scanners get it from the generator's
// own layout and build no tree, and Babel gets it from whatever they decline.

export type TypeSyntax =
  | { kind: "keyword"; word: Keyword }
  | { kind: "literal"; value: Scalar }
  | { kind: "array" | "map"; items: TypeSyntax }
  | { kind: "union" | "intersection"; options: TypeSyntax[] }
  | { kind: "wrapped"; by: string; inner: TypeSyntax }
  | { kind: "reference"; parts: string[] }
  /** `properties` is there for an object type, as an enum's constant has. */
  | { kind: "other"; text: string; properties?: PropertySyntax[] };

export const KEYWORDS = ["string", "number", "boolean", "any", "undefined", "void"] as const;
export type Keyword = (typeof KEYWORDS)[number];

export const WRAPPERS = new Set(["pulumi.Input", "pulumi.Output", "Promise"]);

/** The insides of the last one or two block comments before a declaration, joined by `DOC_BREAK`. */
export type RawDoc = string;

/** Separates two comments, since no comment can contain it. */
export const DOC_BREAK = "*/";

/** A property, or else a parameter, a constant or a type alias. */
export interface PropertySyntax {
  name: string;
  optional: boolean;
  type: TypeSyntax;
  doc: RawDoc;
}

export interface InterfaceSyntax {
  /** The interface's namespaces and then its own name. */
  parts: string[];
  doc: RawDoc;
  properties: PropertySyntax[];
  /** Anything that the interface has besides properties, in words: "a base interface". */
  oddities: string[];
}

export interface FunctionSyntax {
  name: string;
  doc: RawDoc;
  parameters: PropertySyntax[];
  result: TypeSyntax | undefined;
}

export interface ClassSyntax {
  name: string;
  doc: RawDoc;
  /** The last name of its base class: `CustomResource`. */
  base: string | undefined;
  /** The parameters of its first constructor. */
  parameters: PropertySyntax[] | undefined;
  properties: PropertySyntax[];
  methods: FunctionSyntax[];
  /** The names of its other instance members. */
  oddities: string[];
}

export interface ImportSyntax {
  local: string;
  from: string;
  /** Absent where the whole module is imported. */
  imported: string | undefined;
}

/** A `.d.ts` file. */
export interface Declarations {
  imports: ImportSyntax[];
  /** At any depth of namespaces. */
  interfaces: InterfaceSyntax[];
  classes: ClassSyntax[];
  functions: FunctionSyntax[];
  constants: PropertySyntax[];
  aliases: PropertySyntax[];
  /** The interfaces of other files that this file adds to. */
  extended: string[];
}

export function noDeclarations(): Declarations {
  return {
    imports: [],
    interfaces: [],
    classes: [],
    functions: [],
    constants: [],
    aliases: [],
    extended: [],
  };
}

/** What the generated code does to an argument on its way to the provider. */
export type ValueFacts = Pick<Field, "default" | "environment" | "constant" | "secret">;

/** The facts that only a resource's JavaScript has. */
export interface ClassRuntime {
  token: string | undefined;
  /** The facts of each input that the constructor does not pass on as it is. */
  values: Map<string, ValueFacts>;
  secretOutputs: string[];
  aliases: string[];
  replaceOnChanges: string[];
  methodTokens: Map<string, string>;
}

export function newClassRuntime(): ClassRuntime {
  return {
    token: undefined,
    values: new Map(),
    secretOutputs: [],
    aliases: [],
    replaceOnChanges: [],
    methodTokens: new Map(),
  };
}

export interface EngineCall {
  token: string;
  argumentNames: string[];
}

/** A member's `.js` file. */
export interface Runtime {
  classes: Map<string, ClassRuntime>;
  functions: Map<string, EngineCall>;
}
