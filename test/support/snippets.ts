import { typeTable } from "../../src/model/types";
import { writeSnippet } from "../../src/snippets/writeSnippet";
import { demoPackage } from "./models";

export function snippetOf(member, types = [], rest = {}) {
  const request = { info: demoPackage([]), form: "typescript", fields: "required", ...rest };
  return writeSnippet({ member, types: typeTable(types), ...request });
}

/** The code without its layout. */
export const squeezed = (...args) =>
  snippetOf(...args)
    .code.replace(/,?\n\s*(?=[)\]}])|(?<=[([{])\n\s*/g, "")
    .replace(/\s+/g, " ");

/** What stands between the braces of a TypeScript constructor. */
export const argumentsOf = (...args) => /", \{(.*)\}\);/.exec(squeezed(...args))[1];

const firstOf = (length) => Array.from({ length }, (_, at) => at);

/** Each path has a count, or else values and references, the most frequent first. */
export function usageOf(instances, paths) {
  const fields = Object.entries(paths).map(([path, use]) => {
    const {
      count = 1,
      values = [],
      references = [],
      seenIn = firstOf(count),
    } = typeof use === "number" ? { count: use } : use;
    return {
      path,
      count,
      ownCount: count,
      seenIn,
      values: values.map((value) => ({
        count: 1,
        seenIn,
        ...(value.value === undefined ? { value } : value),
      })),
      references: references.map((reference) => ({ count: 1, seenIn, ...reference })),
    };
  });
  return {
    instances,
    ownInstances: instances,
    ownPositions: firstOf(instances),
    fields,
    referrers: [],
  };
}
