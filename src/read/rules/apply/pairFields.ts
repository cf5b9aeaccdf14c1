import { joinPath } from "../../../model/ids";
import type { Member } from "../../../model/member";
import { objectsIn } from "../../../model/typeGraph";
import type { Field, TypeTable } from "../../../model/types";
import type { Attribute } from "../terraform/declared";
import { matchNames, type Renames } from "./matchNames";

/** A field at one path, with the attribute that it was made from. */
export interface Pair {
  /** The input, or else an output that has no input at its path. */
  field: Field;
  isInput: boolean;
  path: string;
  /** Both are absent where the provider has no such attribute. */
  attribute?: Attribute;
  terraformPath?: string;
  /** The member's attributes end above it. */
  isBeyond?: boolean;
}

interface Level {
  inputs: readonly Field[];
  outputs: readonly Field[];
  attributes: readonly Attribute[];
  parent?: Pair;
}

/** Walks a member and a Terraform schema together. Where the schema ends, each type comes once. */
export function pairFields(
  member: Pick<Member, "inputs" | "outputs">,
  attributes: readonly Attribute[],
  types: TypeTable,
  renames: Renames,
): Pair[] {
  const pairs: Pair[] = [];
  const unmatched = new Set<readonly Field[]>();
  const isFirstVisit = (fields: readonly Field[]): boolean =>
    unmatched.size < unmatched.add(fields).size;
  const levels: Level[] = [{ inputs: member.inputs, outputs: member.outputs, attributes }];
  // An array's iterator also visits what is pushed meanwhile.
  for (const { inputs, outputs, attributes: declared, parent } of levels) {
    const outputByName = new Map(outputs.map((field) => [field.name, field]));
    const inputNames = new Set(inputs.map(({ name }) => name));
    const fields = [...inputs, ...outputs.filter(({ name }) => !inputNames.has(name))];
    const matched = matchNames(fields, declared, renames);
    for (const field of fields) {
      const [isInput, attribute] = [inputNames.has(field.name), matched.get(field.name)];
      const path = joinPath(parent?.path ?? "", field.name);
      const terraformPath = attribute && joinPath(parent?.terraformPath ?? "", attribute.name);
      const isBeyond = attributes.length > 0 && declared.length === 0;
      const pair: Pair = { field, isInput, path, attribute, terraformPath, isBeyond };
      pairs.push(pair);

      const beneath = (own: Field | undefined, side: "input" | "output"): Field[] =>
        (own ? objectsIn(own.type, types) : [])
          .map((type) => type[side] ?? [])
          .filter((list) => attribute?.attributes ?? isFirstVisit(list))
          .flat();
      const level: Level = {
        inputs: beneath(isInput ? field : undefined, "input"),
        outputs: beneath(outputByName.get(field.name), "output"),
        attributes: attribute?.attributes ?? [],
        parent: pair,
      };
      if (level.inputs.length + level.outputs.length > 0) levels.push(level);
    }
  }
  return pairs;
}
