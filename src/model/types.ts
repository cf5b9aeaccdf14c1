import type { ByLanguage, Language } from "./language";
import type { DocFacts, Prose } from "./prose";
import type { FieldRules } from "./rules/rules";

export type Side = "input" | "output";
export const SIDES: readonly Side[] = ["input", "output"];

export type Scalar = string | number | boolean;
export type Primitive = "string" | "integer" | "number" | "boolean";

export type TypeRef =
  | { kind: Primitive }
  /** Also stands for `pulumi.json#/Json`, which no SDK tells apart. */
  | { kind: "any" }
  /** Accepts an archive too. */
  | { kind: "asset" }
  | { kind: "archive" }
  | { kind: "array"; items: TypeRef; plainItems?: true }
  | { kind: "map"; items: TypeRef; plainItems?: true }
  | { kind: "union"; options: TypeRef[]; discriminator?: Discriminator }
  /** An object type or enum of this package. */
  | { kind: "named"; id: string }
  /** A resource of this package, by its member id. */
  | { kind: "resource"; id: string }
  | ExternalRef
  /** A reference that leads nowhere, or a declaration that was not understood. */
  | { kind: "unresolved"; text: string };

/** A type or resource of another package. Its version is left out: SDKs do not record it. */
export interface ExternalRef {
  kind: "external";
  package: string;
  /** The other package's provider is the resource `Provider` of its root module. */
  target: "type" | "resource";
  module: string;
  name: string;
}

export interface Discriminator {
  property: string;
  mapping: { value: string; typeId: string }[];
}

export interface Field {
  /** The schema's property name, which is also TypeScript's. */
  name: string;
  type: TypeRef;
  /** An input that must be set, or an output that is always there, as TypeScript declares it. */
  required?: true;
  /** A schema may require other fields in TypeScript than elsewhere. */
  requiredIn?: ByLanguage<boolean>;
  /** Rejects Outputs. Never set on outputs or on a function's own arguments. */
  plain?: true;
  /** Absence means "no" only where the package's `knows` says so. */
  secret?: true;
  /** The deprecation message, which may be empty. */
  deprecated?: string;
  /** Who replaces the resource when this changes. Absence proves nothing. */
  replaces?: "provider" | "sdk";
  /** `constant` is on both sides; `default` and `environment` are on inputs alone. */
  constant?: Scalar;
  default?: Scalar;
  /** Environment variables that are tried before `default`. */
  environment?: string[];
  description?: Prose;
  facts?: DocFacts;
  /** On inputs alone. */
  rules?: FieldRules;
}

export function isRequiredIn(
  language: Language,
  { required, requiredIn }: Pick<Field, "required" | "requiredIn">,
): boolean {
  return requiredIn?.[language] ?? required ?? false;
}

export interface Named {
  /** The SDK name, `storage.Bucket`: unique among a package's types, and among its members. */
  id: string;
  /** Lower case, nested with dots, empty for the root. */
  module: string;
  /** As TypeScript spells it, without any `Args` suffix. */
  name: string;
  /**
   * The module where a language spells it otherwise than `module` gives. In TypeScript that is a
   * type's namespace under `types.input`, or a member's module in an SDK as old as gcp 3.17.0.
   */
  moduleIn?: ByLanguage<string>;
}

interface TypeBase extends Named {
  /** Absent in a type that was read from an SDK, since SDKs do not keep it. */
  token?: string;
  description?: Prose;
}

/** Has a list of fields for each side on which it is declared, sorted by name. */
export interface ObjectType extends TypeBase {
  kind: "object";
  input?: Field[];
  output?: Field[];
}

export interface EnumValue {
  value: Scalar;
  /** The TypeScript member, which a Python SDK does not tell. */
  name?: string;
  /** The member in the other languages, where the source knows it. */
  nameIn?: ByLanguage<string>;
  description?: Prose;
  deprecated?: string;
}

export interface EnumType extends TypeBase {
  kind: "enum";
  base: Primitive;
  values: EnumValue[];
}

export type NamedType = ObjectType | EnumType;

/** A Map, because ids are schema text and may be `__proto__`. */
export type TypeTable = ReadonlyMap<string, NamedType>;

export function typeTable(types: readonly NamedType[]): TypeTable {
  return new Map(types.map((type) => [type.id, type]));
}
