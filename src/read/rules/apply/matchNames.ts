import type { Field } from "../../../model/types";
import { foldName, pluralsOf } from "../../../model/words/nameForms";
import type { Attribute } from "../terraform/declared";

/** Pairs of a Pulumi name and the Terraform name that the bridge was told to replace with it. */
export type Renames = readonly (readonly [pulumi: string, terraform: string])[];

/**
 * Which attribute each field was made from. The bridge writes a name in camel case, and makes it
 * plural if it is a list's.
 */
export function matchNames(
  fields: readonly Field[],
  attributes: readonly Attribute[],
  renames: Renames,
): Map<string, Attribute> {
  const free = new Map(attributes.map((attribute) => [foldName(attribute.name), attribute]));
  const matched = new Map<string, Attribute>();
  function pass(find: (field: Field) => Attribute | undefined): void {
    for (const field of fields) {
      const attribute = matched.has(field.name) || free.size === 0 ? undefined : find(field);
      if (!attribute) continue;
      matched.set(field.name, attribute);
      free.delete(foldName(attribute.name));
    }
  }
  pass(({ name }) => free.get(foldName(name)));
  pass(({ name, type }) => {
    const isList = type.kind === "array";
    const key = isList && [...free.keys()].find((one) => pluralsOf(one).includes(foldName(name)));
    return key ? free.get(key) : undefined;
  });
  for (const [pulumi, terraform] of renames) {
    pass(({ name }) => (name === pulumi ? free.get(foldName(terraform)) : undefined));
  }
  return matched;
}
