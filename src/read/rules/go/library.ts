import type { Scalar } from "../../../model/types";
import { isA, isPlain, itemsOf, tableOf, UNKNOWN, type Slice, type Table } from "./values";
import type { Value } from "./values";

// Go's operators, and those of its built-in and standard functions that schemas are made with.

/** Text that doubles itself in a loop would otherwise fill the memory. */
const MAX_LENGTH = 100_000;

/** Nothing where it cannot be told. */
export function areEqual(left: Value, right: Value): boolean | undefined {
  if (isPlain(left) && isPlain(right)) {
    return left === null || right === null ? !left && !right : left === right;
  }
  if (isA(left, "sample") && isA(right, "sample")) return left === right;
  if (isA(left, "sample") || isA(right, "sample")) return left && right ? undefined : false;
  if (isA(left, "foreign") && isA(right, "foreign")) {
    // Two constants of one package, such as TypeList and TypeSet.
    const areConstants = [left, right].every(({ args, receiver }) => !args && !receiver);
    return areConstants && left.from === right.from ? left.name === right.name : undefined;
  }
  const other = left === null ? right : right === null ? left : UNKNOWN;
  return isA(other, "unknown") || isA(other, "foreign") ? undefined : false;
}

const ARITHMETIC = new Map<string, (a: number, b: number) => Value>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  // Whether a remainder is dropped depends on types, which are not tracked.
  ["/", (a, b) => (a % b === 0 ? a / b : UNKNOWN)],
  ["%", (a, b) => a % b],
  ["<<", (a, b) => a * 2 ** b],
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
]);

/** A sample can be ordered only against another, or against zero. */
function rankOf(value: Value): Value {
  if (isA(value, "sample")) return value.rank ?? UNKNOWN;
  return value ? UNKNOWN : 0;
}

export function operate(operator: string, left: Value, right: Value): Value {
  if (operator === "==" || operator === "!=") {
    const equal = areEqual(left, right);
    return equal === undefined ? UNKNOWN : equal === (operator === "==");
  }
  if (/^[<>]=?$/.test(operator) && (isA(left, "sample") || isA(right, "sample"))) {
    return operate(operator, rankOf(left), rankOf(right));
  }
  if (!isPlain(left) || !isPlain(right)) return UNKNOWN;
  if (typeof left === "string" || typeof right === "string") {
    const text = `${left ?? ""}${right ?? ""}`;
    return operator === "+" && text.length <= MAX_LENGTH ? text : UNKNOWN;
  }
  const result = ARITHMETIC.get(operator)?.(Number(left), Number(right)) ?? UNKNOWN;
  return typeof result === "number" && !Number.isFinite(result) ? UNKNOWN : result;
}

function joined(lists: (Value[] | undefined)[]): Slice | typeof UNKNOWN {
  if (!lists.every((list) => list !== undefined)) return UNKNOWN;
  const items = lists.flat();
  return items.length > MAX_LENGTH ? UNKNOWN : { kind: "slice", items };
}

function lengthOf([value]: Value[]): Value {
  if (typeof value === "string") return value.length;
  if (isA(value, "table")) return value.isOpen ? UNKNOWN : value.entries.size;
  return itemsOf(value)?.length ?? UNKNOWN;
}

function formatted([format, ...args]: Value[]): Value {
  if (typeof format !== "string" || !args.every(isPlain) || /%[^sdv]/.test(format)) return UNKNOWN;
  const text = format.replace(/%(.)/g, (_, verb) =>
    String(args.shift() ?? (verb === "d" ? 0 : "")),
  );
  return text.length > MAX_LENGTH ? UNKNOWN : text;
}

function onText(compute: (...texts: string[]) => Scalar): (args: Value[]) => Value {
  return (args) => (args.every((arg) => typeof arg === "string") ? compute(...args) : UNKNOWN);
}

const same = ([value = UNKNOWN]: Value[]): Value => value;
const clonedTable = ({ entries, isOpen }: Table): Table => tableOf(entries, isOpen);

/** Functions that change none of their arguments, by import path and name. */
export const PURE_FUNCTIONS = new Map<string, (args: Value[]) => Value>([
  [".append", ([list, ...items]) => joined([itemsOf(list), items])],
  [".len", lengthOf],
  [".string", ([value]) => (typeof value === "string" ? value : UNKNOWN)],
  ...["int", "int32", "int64", "float32", "float64", "bool", "any"].map(
    (name) => [`.${name}`, same] as const,
  ),
  ["fmt.Sprintf", formatted],
  ["maps.Clone", ([table]) => (isA(table, "table") ? clonedTable(table) : UNKNOWN)],
  ["slices.Clone", (lists) => joined(lists.map(itemsOf))],
  ["slices.Concat", (lists) => joined(lists.map(itemsOf))],
  ["slices.All", same],
  ["maps.All", same],
  // The rules are those of a provider that no variable switches into a trial mode.
  ["os.Getenv", () => ""],
  ["strings.EqualFold", onText((a, b) => a.toLowerCase() === b.toLowerCase())],
  ["strings.ToLower", onText((text) => text.toLowerCase())],
  ["strings.ToUpper", onText((text) => text.toUpperCase())],
  ["strings.HasPrefix", onText((text, prefix) => text.startsWith(prefix))],
  ["strings.HasSuffix", onText((text, suffix) => text.endsWith(suffix))],
]);

export const CONSTANTS = new Map<string, number>([
  ["math.MaxInt16", 2 ** 15 - 1],
  ["math.MaxUint16", 2 ** 16 - 1],
  ["math.MaxInt32", 2 ** 31 - 1],
  ["math.MinInt32", -(2 ** 31)],
  ["math.MaxUint32", 2 ** 32 - 1],
]);
