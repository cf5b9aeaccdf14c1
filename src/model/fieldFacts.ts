import type { Field } from "./types";

/** All that a field has besides its name, type and description. */
export type FactName = Exclude<keyof Field, "name" | "type" | "description">;

export type FieldFacts = Pick<Field, FactName>;

interface Fact<Value> {
  /**
   * As much of the value as search needs, which every search then downloads. The rest is stored
   * among a graph's details, which only comparing loads.
   */
  outline: (value: Value) => Value | undefined;
}

const inOutline = { outline: <Value>(value: Value): Value => value };
const inDetails = { outline: (): undefined => undefined };

const withoutWords = (text: string | undefined): string | undefined => text?.slice(0, 0);

/** A new key of `Field` needs a row here, and is then stored, read back and compared for equality. */
const FIELD_FACTS: { [Name in FactName]: Fact<NonNullable<Field[Name]>> } = {
  required: inOutline,
  requiredIn: inOutline,
  plain: inDetails,
  secret: inOutline,
  deprecated: { outline: () => "" },
  replaces: inOutline,
  constant: inDetails,
  default: inDetails,
  environment: inDetails,
  facts: {
    outline: ({ outputOnly, replaces, possibleValues }) =>
      (outputOnly ?? replaces ?? possibleValues) === undefined
        ? undefined
        : {
            outputOnly: withoutWords(outputOnly),
            replaces: withoutWords(replaces),
            possibleValues,
          },
  },
  rules: {
    outline: ({
      outputOnly,
      replaces,
      replacesWhen,
      secret,
      integer,
      values,
      unknown,
      terraformName,
    }) => ({
      outputOnly,
      replaces,
      replacesWhen,
      secret,
      integer,
      values,
      unknown,
      terraformName,
    }),
  },
};

export const FACT_NAMES = Object.keys(FIELD_FACTS) as FactName[];

export function outlineOf<Name extends FactName>(
  name: Name,
  value: NonNullable<Field[Name]>,
): Field[Name] | undefined {
  return FIELD_FACTS[name].outline(value);
}
