import { unionOf } from "../../model/typeGraph";
import type { Scalar, TypeRef } from "../../model/types";
import type { PieceScope } from "./PartReading";
import { bracketed, stringsIn } from "./statements";

/** An annotation with the generator's style taken off it. */
export interface Annotation {
  type: TypeRef;
  /** How many `Optional`s stood around it. */
  optionals: number;
  /** It was inside `Input` or `Output`. */
  isWrapped?: boolean;
  constant?: Scalar;
}

const BUILT_IN = new Map<string, TypeRef>([
  ["str", { kind: "string" }],
  ["int", { kind: "integer" }],
  ["float", { kind: "number" }],
  ["bool", { kind: "boolean" }],
  ["Any", { kind: "any" }],
  ["pulumi.Asset", { kind: "asset" }],
  ["pulumi.Archive", { kind: "archive" }],
]);

/** A string, number or flag that is written out. */
export function literalOf(code: string): Scalar | undefined {
  if (code === "True" || code === "False") return code === "True";
  if (/^-?\d[\d.e+-]*$/.test(code)) return Number(code);
  const [only, other] = /^["'][^]*["']$/.test(code) ? stringsIn(code) : [];
  return other === undefined ? only : undefined;
}

function typeOfLiteral(value: Scalar): TypeRef {
  if (typeof value === "number") return { kind: Number.isInteger(value) ? "integer" : "number" };
  return { kind: typeof value === "string" ? "string" : "boolean" };
}

/** `pulumi_aws.iam.Role`, `pulumi_aws.iam.RoleInlinePolicyArgs`, `pulumi_aws.iam.outputs.RoleInlinePolicy`. */
function externalRef(written: string): TypeRef | undefined {
  const [, pkg, path = "", last = ""] =
    /^_?pulumi(?:verse)?_(\w+)\.((?:\w+\.)*)(\w+)$/.exec(written) ?? [];
  if (pkg === undefined) return undefined;
  const segments = path.split(".").filter(Boolean);
  const name = last.replace(/Args(?:Dict)?$/, "");
  return {
    kind: "external",
    package: pkg.replaceAll("_", "-"),
    // An enum exported from its module looks just like a resource.
    target: name !== last || segments.includes("outputs") ? "type" : "resource",
    module: segments
      .filter((each) => each !== "outputs")
      .map((each) => each.replace(/_$/, ""))
      .join("."),
    name,
  };
}

function readName(written: string, scope: PieceScope): TypeRef {
  const name = written.replace(/^["']|["']$/g, "");
  const type =
    BUILT_IN.get(name.replace(/^_?builtins\./, "")) ??
    scope.resolve(name) ??
    scope.resolve(name.replace(/Dict$/, "")) ??
    externalRef(name);
  if (!type)
    scope.reading.warn(
      scope.path,
      `The type \`${name}\` is hand-written or missing, so it is not shown.`,
    );
  return type ?? { kind: "unresolved", text: name };
}

/** Real annotations nest about ten deep. */
const MAX_DEPTH = 60;

/** `marksPlain` is for declarations that would wrap a value in `Input` unless it is plain. */
export function readAnnotation(
  code: string,
  scope: PieceScope,
  marksPlain: boolean,
  depth = 0,
): Annotation {
  const bracket = code.indexOf("[");
  if (bracket < 0 || depth > MAX_DEPTH)
    return { type: readName(code.slice(0, 1000), scope), optionals: 0 };
  const { items } = bracketed(code);
  const inner = (item = items.at(-1) ?? ""): Annotation =>
    readAnnotation(item, scope, marksPlain, depth + 1);
  const head = code.slice(0, bracket);
  switch (head) {
    case "Optional": {
      const held = inner();
      return { ...held, optionals: held.optionals + 1 };
    }
    case "pulumi.Input":
    case "pulumi.Output":
      return { ...inner(), isWrapped: true };
    case "pulumi.InputType":
    case "Awaitable":
      return inner();
    case "Sequence":
    case "List":
    case "Mapping": {
      const { type, isWrapped } = inner();
      const isPlain = marksPlain && !isWrapped && type.kind !== "any";
      const kind = head === "Mapping" ? "map" : "array";
      return { type: { kind, items: type, ...(isPlain && { plainItems: true }) }, optionals: 0 };
    }
    case "Union": {
      const options = items.map((item) => inner(item));
      // Python spells the schema's Asset as `Union[Asset, Archive]`.
      const hasAsset = options.some(({ type }) => type.kind === "asset");
      const types = options
        .map(({ type }) => type)
        .filter(({ kind }) => !hasAsset || kind !== "archive");
      return {
        type: unionOf(types),
        optionals: 0,
        isWrapped: options.some((option) => option.isWrapped),
      };
    }
    default: {
      const constant = head === "Literal" ? literalOf(items.join()) : undefined;
      return {
        type: constant === undefined ? readName(code, scope) : typeOfLiteral(constant),
        optionals: 0,
        constant,
      };
    }
  }
}
