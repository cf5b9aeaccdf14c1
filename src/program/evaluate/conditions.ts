// Answers conditions without running the program. Undefined means that a condition may go either
// way, which is the answer whenever there is any doubt.

import { idOfToken, lastName } from "../../model/ids";
import { foldName, foldPath } from "../../model/words/nameForms";
import type { SdkName } from "../reading";
import { NULL } from "./instructions";
import { choices, mayBeMissing, presentCells, type Value } from "./values";

export type Answer = boolean | undefined;

/** The answer on which all of a value's options agree. */
export function agreed(value: Value, ask: (option: Value) => Answer): Answer {
  if (value.kind !== "either") return ask(value);
  const [first, ...others] = value.options.map(ask);
  return others.every((other) => other === first) ? first : undefined;
}

export function anyHolds(answers: Answer[]): Answer {
  return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
}

export function isAbsent(value: Value): Answer {
  switch (value.kind) {
    case "absent":
      return true;
    case "either":
      return agreed(value, isAbsent);
    case "unknown":
      return value.type ? false : undefined;
    case "external":
      return undefined;
    case "output":
      return value.steps.length === 0 && value.use.form !== "annotation" ? false : undefined;
    case "object":
      return value.isSample ? undefined : false;
    case "list":
      // A list that is not exact may be the sample of an optional type.
      return value.isExact ? false : undefined;
    default:
      return false;
  }
}

/** An empty list or object is true in JavaScript and false in Python, so it has no answer. */
export function isTrue(value: Value): Answer {
  return agreed(value, (one) => {
    if (one.kind === "literal") return Boolean(one.value);
    if (one.kind === "absent") return false;
    if (one.kind === "unknown" || isAbsent(one) === undefined) return undefined;
    if (one.kind === "list") return one.items.length > 0 || undefined;
    if (one.kind !== "object" || one.instanceOf || one.madeBy) return true;
    return presentCells(one).some(([, held]) => !mayBeMissing(held)) || undefined;
  });
}

const isOfPackage = (name: string, { package: sdk }: SdkName): boolean =>
  foldName(sdk).endsWith(foldName(name));

/** A module may be spelled otherwise in a token, so a resource of the same name may still be meant. */
function isTokenOf(text: string, of: SdkName): Answer {
  const id = idOfToken(text);
  const bare = (name: string): string => foldName(lastName(name)).replace(/output$/, "");
  if (bare(id) !== bare(of.name)) return text.startsWith("pulumi:providers:") ? undefined : false;
  if (!isOfPackage(text.split(":")[0] ?? "", of)) return undefined;
  const [module, own] = [id, of.name].map((name) => foldPath(name).split(".")[0]);
  if (module === own) return true;
  return id.includes(".") && of.name.includes(".") ? false : undefined;
}

export function tokenStartsWith(of: SdkName, prefix: string): Answer {
  const [pkg = "", module, name] = prefix.split(":");
  if (module === undefined || name !== undefined || of.name === "Provider") return undefined;
  if (!isOfPackage(pkg, of)) return false;
  if (module === "") return true;
  if (!/^\w+\/$/.test(module) || !of.name.includes(".")) return undefined;
  return foldName(module) === foldName(of.name.split(".")[0] ?? "");
}

function areSame(a: Value, b: Value): Answer {
  if (a.kind === b.kind && (a === NULL || b === NULL)) return undefined;
  if (a.kind === "absent" || b.kind === "absent") return isAbsent(a.kind === "absent" ? b : a);
  if (a.kind === "token" && b.kind === "literal") return isTokenOf(String(b.value), a.of);
  if (a.kind === "literal" && b.kind === "token") return areSame(b, a);
  if (a.kind !== "literal" || b.kind !== "literal") return undefined;
  // Each language has some values of different types that it holds equal.
  return typeof a.value === typeof b.value ? a.value === b.value : undefined;
}

export function areEqual(first: Value, second: Value): Answer {
  return agreed(first, (a) => agreed(second, (b) => areSame(a, b)));
}

export function contains(holder: Value, item: Value): Answer {
  return agreed(holder, (one) => {
    if (one.kind === "list" || one.kind === "object") one.wasRead = true;
    if (one.kind === "list") {
      const answer = anyHolds(one.items.map((held) => areEqual(held, item)));
      return one.isExact || answer === false ? answer : undefined;
    }
    if (one.kind !== "object" || one.instanceOf || one.inherited || one.isSample) return undefined;
    return agreed(item, (key) => {
      if (key.kind === "token" && !one.openAt) {
        const answers = presentCells(one).map(([text]) => isTokenOf(text, key.of));
        return anyHolds(answers);
      }
      if (key.kind !== "literal") return undefined;
      const held = one.cells.get(String(key.value))?.value;
      if (held && !mayBeMissing(held)) return true;
      return one.openAt || (held && choices(held).length > 1) ? undefined : false;
    });
  });
}

/** A value's type as `typeof` names it, except that a list is a `list`. */
export function typeOf(value: Value): string | undefined {
  if (value.kind === "literal") return typeof value.value;
  if (value.kind === "list") return "list";
  if (value.kind === "closure" || value.kind === "bound") return "function";
  return value.kind === "object" && !value.isSample ? "object" : undefined;
}

const BUILT_IN_TYPES = new Map(
  Object.entries({
    string: "str",
    boolean: "bool",
    list: "list List Array",
    object: "dict Dict Mapping MutableMapping",
  }).flatMap(([type, names]) => names.split(" ").map((name) => [name, type])),
);

function isOfType(value: Value, type: Value): Answer {
  if (type.kind === "list")
    return type.isExact && type.items.every(({ kind }) => kind !== "list")
      ? anyHolds(type.items.map((one) => isOfType(value, one)))
      : undefined;
  const own = typeOf(value);
  if (type.kind === "class") {
    if (value.kind === "object" && value.instanceOf && !value.isSample)
      return value.instanceOf.lineage.includes(type);
    // A literal may be the member of an enum.
    return value.kind === "absent" || value.kind === "list" ? false : undefined;
  }
  if (type.kind !== "external") return undefined;
  if (value.kind === "absent") return type.path === "object";
  const wanted = BUILT_IN_TYPES.get(lastName(type.path));
  if (wanted && own) {
    if (value.kind !== "object" || wanted !== "object") return own === wanted;
    return value.instanceOf ? undefined : !value.madeBy;
  }
  if (value.kind !== "output" || isAbsent(value) !== false || value.use.form === "call")
    return undefined;
  if (wanted) return false;
  return type.package === value.use.package
    ? lastName(type.path) === lastName(value.use.name)
    : undefined;
}

export function isInstance(value: Value, type: Value): Answer {
  return agreed(value, (one) => agreed(type, (option) => isOfType(one, option)));
}
