import type { Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import type { EnumType, EnumValue, ObjectType, Primitive, Scalar, TypeRef } from "../model/types";
import type { Span } from "./span";

// A Pulumi program in no language. Snippets are built as one, examples are read into one, and
// `print/` writes one in any language. Its nodes say what a program means, not how it is spelled:
//
//   new gcp.storage.Bucket("logs", { versioning: { enabled: true }, labels: { myKey: "a" } })
//
//   resource storage.Bucket   versioning: block BucketVersioning   (its keys are fields, and are respelled)
//                             labels:     map                      (its keys are data, and stay)

/** What is known of a value. */
export type Shape =
  /** `mayHaveFraction` is for a number that a language with two kinds would hold as a float. */
  | { kind: "typed"; type: TypeRef; mayHaveFraction?: boolean }
  /** One of the package's resources, or a function's result. */
  | { kind: "member"; member: Member }
  /** A resource or a function's result from another package, whose types are not at hand. */
  | { kind: "foreign"; isResource: boolean }
  /** A variable that an example leaves to its reader, or something beneath it. */
  | { kind: "undeclared" }
  /** An object or a map. With `items`, a list of things that have no type here. */
  | { kind: "opaque"; items?: Shape }
  | { kind: "config" };

/** When a value becomes available, soonest first. A list or an object waits for its latest item. */
const TIMINGS = ["plain", "promise", "unknown", "output"] as const;
export type Timing = (typeof TIMINGS)[number];

/** Variables are told apart by identity. The printer gives each a name that is free. */
export interface Variable {
  name: string;
  /**
   * A suffix for a name that is taken: `functionResource`. The stack's settings are just `config`.
   */
  role: "resource" | "result" | "output" | "value" | "config";
}

export type SdkPackage = Pick<PackageInfo, "name" | "sdk">;

/** A class or function of an SDK. */
export interface Callee extends Pick<Member, "kind" | "module" | "moduleIn" | "name"> {
  package: SdkPackage;
  /** Absent in another package. */
  member?: Member;
}

export interface Entry {
  /** A field's name in the schema, an option's in TypeScript, or a map's key. */
  key: string;
  value: Expression;
  comments?: string[];
  span?: Span;
}

/** The operations of Pulumi's library or of the language itself that every language has. */
export type Builtin =
  | `${"File" | "String" | "Remote"}Asset`
  | `${"File" | "Remote" | "Asset"}Archive`
  | "getOrganization"
  | "getProject"
  | "getStack"
  | "Config"
  | "concat"
  | "secret"
  | "unsecret"
  | "output"
  | "toJson"
  | "outputToJson"
  | "fromJson"
  | "toText"
  /** The whole numbers from 0 up to its argument. */
  | "range"
  | "readFile";

export type Operator =
  "+" | "-" | "*" | "/" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "and" | "or" | "orIfAbsent";

/** One move towards an output: into a field, a list's first item, or a map's item. */
export type OutputStep = (
  { kind: "field"; name: string } | { kind: "list" } | { kind: "map"; key: string }
) & {
  /** Whether the value that the step starts from may be missing. */
  fromOptional: boolean;
  /** Whether the value that the step starts from may be of another type. */
  fromUnion: boolean;
};

type Construct =
  | { kind: "literal"; value: Scalar | null }
  /** `pieces` stand around the `holes`. One that `waits` may have Outputs in them. */
  | { kind: "template"; pieces: string[]; holes: Expression[]; waits: boolean }
  | { kind: "variable"; variable: Variable }
  | { kind: "list"; items: Expression[] }
  | { kind: "map"; entries: Entry[] }
  /** `inUnion` where its field takes other types too. */
  | { kind: "block"; type: ObjectType; entries: Entry[]; inUnion: boolean }
  /** One of Pulumi's own objects within a resource's options. */
  | { kind: "record"; name: "CustomTimeouts" | "Alias"; entries: Entry[] }
  /** `takesValue` where the member's plain value would do as well. */
  | { kind: "enum"; type: EnumType; member: EnumValue; takesValue: boolean }
  | { kind: "resource"; callee: Callee; name: Expression; inputs: Entry[]; options?: Entry[] }
  /** `Bucket.get(name, id)`. */
  | { kind: "existing"; callee: Callee; name: Expression; id: Expression }
  /** A function, or a method of its `receiver`. */
  | {
      kind: "call";
      callee: Callee;
      receiver?: Variable;
      isOutputForm: boolean;
      inputs: Entry[];
      options?: Entry[];
    }
  | { kind: "builtin"; name: Builtin; items: Expression[] }
  /** A value from the stack's configuration. */
  | {
      kind: "setting";
      config: Expression;
      key: Expression;
      type: Primitive | "object";
      isRequired: boolean;
      isSecret: boolean;
    }
  | { kind: "field"; owner: Expression; name: string; isOptional: boolean }
  | { kind: "item"; owner: Expression; key: Expression; isOptional: boolean }
  | { kind: "length"; owner: Expression; isOptional: boolean }
  /** An output at any depth of a resource or result, whatever is missing on the way. */
  | { kind: "reach"; owner: Variable; from: "resource" | "output" | "promise"; steps: OutputStep[] }
  /** Gives `body` once its inputs are there. `isLate` marks those that are Outputs. */
  | {
      kind: "wait";
      inputs: { variable: Variable; value: Expression; isLate: boolean }[];
      /** Whether the inputs were listed, and so may be lists or objects that hold Outputs. */
      isGathered: boolean;
      body: Expression;
    }
  /** The list of `body` for each item. `index` counts them from 0. */
  | { kind: "each"; list: Expression; variable: Variable; index?: Variable; body: Expression }
  | { kind: "operation"; operator: Operator; left: Expression; right: Expression }
  | { kind: "conditional"; test: Expression; yes: Expression; no: Expression };

/** A node that was built, and not read, has no span. Without a timing it is plain. */
export type Expression = Construct & { shape?: Shape; timing?: Timing; span?: Span };

export type ExpressionOf<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

export type Statement = {
  value: Expression;
  comments?: string[];
  span?: Span;
  /** Whether a blank line comes first. By default one does, beside a statement of several lines. */
  isApart?: boolean;
  /** The statement that a snippet is about. It has first choice of names, and takes the writer's notes. */
  isSubject?: boolean;
} & (
  | { kind: "evaluate" }
  | { kind: "declare"; variable: Variable }
  /** An export that is named by a variable is spelled like one. */
  | { kind: "export"; name: string | Variable }
);

export interface Program {
  /** The package that declares the types of the blocks and enums. */
  package: SdkPackage;
  /** Imported even if nothing uses them, and before any other. */
  imports: SdkPackage[];
  statements: Statement[];
  closingComments?: string[];
  /** The variables that the program uses and does not declare. */
  undeclared?: Variable[];
  /** Mistakes in the source example that were read as evidently meant. Each follows "which". */
  slips?: string[];
}

/**
 * A program cannot be written in the language that was asked for. The message follows "because".
 */
export class Untranslatable extends Error {
  override name = "Untranslatable";
}

export function refuse({ span }: { span?: Span }, what: string): never {
  throw new Untranslatable(`${span ? `line ${span.line}` : "it"} ${what}`);
}

export function typeKindOf({ shape }: Expression): TypeRef["kind"] | undefined {
  return shape?.kind === "typed" ? shape.type.kind : undefined;
}

export function latestOf(values: readonly Expression[]): Timing {
  return TIMINGS.findLast((one) => values.some(({ timing }) => timing === one)) ?? "plain";
}

export function mayBeOutput({ timing }: Expression): boolean {
  return timing === "output" || timing === "unknown";
}

export function mayHaveFraction({ shape }: Expression): boolean {
  return shape?.kind === "typed" && shape.mayHaveFraction === true;
}
