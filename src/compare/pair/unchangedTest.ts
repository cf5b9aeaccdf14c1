import { sameData } from "../../model/plainData";
import type { Field, NamedType, TypeRef, TypeTable } from "../../model/types";

/** Whether two fields are identical, with everything beneath them. */
export type IsUnchanged = (before: Field, after: Field) => boolean;

/** Whether two references are identical, and every named type in them passes `accept`. */
function sameRef(a: TypeRef, b: TypeRef, accept: (id: string) => boolean): boolean {
  switch (a.kind) {
    case "named":
      return b.kind === "named" && a.id === b.id && accept(a.id);
    case "array":
    case "map":
      return (
        b.kind === a.kind && a.plainItems === b.plainItems && sameRef(a.items, b.items, accept)
      );
    case "union":
      return (
        b.kind === "union" &&
        a.options.length === b.options.length &&
        a.options.every((option, at) => sameRef(option, b.options[at] ?? option, accept))
      );
    case "resource":
    case "external":
      return sameData(a, b);
    default:
      return a.kind === b.kind;
  }
}

function sameField(a: Field, b: Field | undefined, accept: (id: string) => boolean): boolean {
  return b !== undefined && sameData(a, b, "type") && sameRef(a.type, b.type, accept);
}

/** Whether two fields are identical, whatever became of the types that they name. */
export function isIdentical(before: Field, after: Field): boolean {
  return sameField(before, after, () => true);
}

function sameFields(a: Field[] = [], b: Field[] = [], accept: (id: string) => boolean): boolean {
  return a.length === b.length && a.every((field, at) => sameField(field, b[at], accept));
}

function sameType(
  a: NamedType,
  b: NamedType | undefined,
  accept: (id: string) => boolean,
): boolean {
  if (a.kind === "enum")
    return b?.kind === "enum" && a.base === b.base && sameData(a.values, b.values);
  return (
    b?.kind === "object" &&
    sameFields(a.input, b.input, accept) &&
    sameFields(a.output, b.output, accept)
  );
}

/**
 * Finds, in one pass, the types that kept their id and all that they reach. They are nearly all of
 * a package, and need none of the comparer's rules.
 */
export function unchangedTest(oldTypes: TypeTable, newTypes: TypeTable): IsUnchanged {
  const changed = new Set<string>();
  const holders = new Map<string, string[]>();
  let holder = "";
  const noteHolder = (id: string): boolean => {
    const known = holders.get(id);
    if (!known) holders.set(id, [holder]);
    else if (known.at(-1) !== holder) known.push(holder);
    return true;
  };
  for (const type of oldTypes.values()) {
    holder = type.id;
    if (!sameType(type, newTypes.get(holder), noteHolder)) changed.add(holder);
  }
  // A Set's iterator also visits what is added meanwhile.
  for (const id of changed) for (const above of holders.get(id) ?? []) changed.add(above);

  const isKept = (id: string): boolean => !changed.has(id);
  return (before, after) => sameField(before, after, isKept);
}
