import type { TypeRef, TypeTable } from "../../model/types";
import { optionsOf, type ProgramValue, type Use } from "../../program/reading";
import type { Rule } from "../Diagnostic";
import { converted } from "../conversions";
import {
  aboutPlace,
  isWrittenIn,
  type NamedPlace,
  placeText,
  setInputs,
  sourceOf,
} from "../places";

const SHAPES = {
  list: "a list",
  map: "a map",
  object: "one object",
  string: "a string",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
};
type Shape = keyof typeof SHAPES;

interface Misfit {
  wanted: Shape;
  given: Shape;
  /** The fault is in an item of the input's list or map. */
  isItem?: true;
}

/** Undefined for a type that takes any value, or whose values are not known. */
function shapeOfType(type: TypeRef, types: TypeTable): Shape | undefined {
  if (type.kind === "array") return "list";
  if (type.kind !== "named") return type.kind in SHAPES ? (type.kind as Shape) : undefined;
  const named = types.get(type.id);
  return named?.kind === "enum" ? named.base : named?.kind;
}

/** Undefined for a value that the evaluator may only have approximated. */
function shapeOfValue(value: ProgramValue, use: Use): Shape | undefined {
  if (value.kind === "literal") return typeof value.value as Shape;
  if (value.kind === "unknown") return value.type;
  if (value.kind === "list") return value.isExact ? "list" : undefined;
  if (value.kind !== "object") return undefined;
  // An instance of the program's own class, such as an enum's, may well be sent as a string.
  const isLiteral =
    value.entries.length > 0 && value.entries.every(({ at }) => isWrittenIn(at, use));
  return value.madeBy || isLiteral ? "object" : undefined;
}

const isScalar = (shape: Shape): boolean => !["list", "map", "object"].includes(shape);

/** A value that depends on a condition is wrong only if it is so either way. */
function misfitOf(
  value: ProgramValue,
  type: TypeRef,
  use: Use,
  types: TypeTable,
): Misfit | undefined {
  const inEvery = (misfits: (Misfit | undefined)[]): Misfit | undefined =>
    misfits.every(Boolean) ? misfits[0] : undefined;
  if (value.kind === "either") {
    const present = optionsOf(value).filter(({ kind }) => kind !== "absent");
    return inEvery(present.map((option) => misfitOf(option, type, use, types)));
  }
  if (type.kind === "union")
    return inEvery(type.options.map((option) => misfitOf(value, option, use, types)));
  const [wanted, given] = [shapeOfType(type, types), shapeOfValue(value, use)];
  if (!wanted || !given) return undefined;
  if (isScalar(wanted) && isScalar(given)) {
    const isRefused =
      value.kind === "literal" &&
      value.value !== "" &&
      converted(value.value, type, types) === undefined;
    // An exponent or a fraction is left to the provider.
    return isRefused && !(given === "number" && wanted !== "boolean")
      ? { wanted, given }
      : undefined;
  }
  if (wanted !== given && !(wanted === "map" && given === "object")) return { wanted, given };
  if (!("items" in type)) return undefined;
  const items =
    value.kind === "list"
      ? value.items
      : value.kind === "object"
        ? value.entries.map((one) => one.value)
        : [];
  const misfit = items.map((item) => misfitOf(item, type.items, use, types)).find(Boolean);
  return misfit && { ...misfit, isItem: true };
}

/** A list, an object or a scalar stands where another belongs. Scalars that a provider converts pass. */
export const wrongShape: Rule<Misfit & { place: NamedPlace }> = {
  name: "wrong-shape",

  *call(site) {
    const { upgrade, subject, use } = site;
    // Settings and exports may hold any value as JSON text.
    if (sourceOf(use) !== "code" || use.isUnreached) return;
    for (const { span, place, field, value } of setInputs(site)) {
      const misfit = misfitOf(value, field.type, use, upgrade.after.types);
      if (!misfit) continue;
      const about = aboutPlace(place, subject, "wrong-shape");
      yield { span, data: { ...misfit, place }, severity: "breaking", about, paths: [place.path] };
    }
  },

  word: ({ place, wanted, given, isItem }, language) =>
    `${placeText(place, language)}: ${isItem ? "Each of its items" : "It"} must be ${SHAPES[wanted]}, not ${given === "boolean" ? "a boolean" : given === "object" ? "an object" : SHAPES[given]}.`,
};
