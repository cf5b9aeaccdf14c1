import type { Field } from "../../../model/types";
import type { Attribute } from "../terraform/declared";

/** Pairs of a Pulumi name and the Terraform name that the bridge was told to replace with it. */
export type Renames = readonly (readonly [pulumi: string, terraform: string])[];

export function fold(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, "");
}

const IRREGULAR_PLURALS: [RegExp, string][] = [
  [/y$/, "ies"],
  [/[ei]x$/, "ices"],
  [/is$/, "es"],
  [/fe?$/, "ves"],
  [/(um|on)$/, "a"],
  [/us$/, "i"],
  [/child$/, "children"],
  [/person$/, "people"],
];

function pluralsOf(name: string): string[] {
  const irregular = IRREGULAR_PLURALS.map(([ending, plural]) => name.replace(ending, plural));
  return [`${name}s`, `${name}es`, ...irregular];
}

/**
 * Which attribute each field was made from. The bridge writes a name in camel case, and makes it
 * plural if it is a list's.
 */
export function matchNames(
  fields: readonly Field[],
  attributes: readonly Attribute[],
  renames: Renames,
): Map<string, Attribute> {
  const free = new Map(attributes.map((attribute) => [fold(attribute.name), attribute]));
  const matched = new Map<string, Attribute>();
  function pass(find: (field: Field) => Attribute | undefined): void {
    for (const field of fields) {
      const attribute = matched.has(field.name) || free.size === 0 ? undefined : find(field);
      if (!attribute) continue;
      matched.set(field.name, attribute);
      free.delete(fold(attribute.name));
    }
  }
  pass(({ name }) => free.get(fold(name)));
  pass(({ name, type }) => {
    const isList = type.kind === "array";
    const key = isList && [...free.keys()].find((one) => pluralsOf(one).includes(fold(name)));
    return key ? free.get(key) : undefined;
  });
  pass(({ name }) => free.get(fold(renames.find(([pulumi]) => pulumi === name)?.[1] ?? "")));
  return matched;
}
