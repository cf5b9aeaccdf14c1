import { BASE_LANGUAGE } from "../../model/language";
import { knowsIntegers, effectiveType } from "../../model/rules/nodeFacts";
import { leavesOf } from "../../model/typeGraph";
import type { Primitive, Scalar, TypeRef } from "../../model/types";
import type { Choice } from "./chooseValues";
import { isSecretInput } from "./fieldKinds";
import { erasesData, isHarmful } from "./harm";
import { portableItems, portableKeys } from "./readExamples";
import { CAUTION, suggestScalar, type Wanted } from "./suggestScalar";
import { referenceText, type Value } from "./value";

interface Surroundings {
  /** Whether the place refuses Outputs. */
  plain: boolean;
  /** Whether the program is a reference of all fields, which is not meant to be deployed. */
  withOptional: boolean;
  /** Collects the comments on the field's entry. */
  comments: string[];
}

/** A given placeholder, such as `<compute.Network.id>`, stands for that output as a suggested one does. */
function givenScalar(value: Scalar, { node, language }: Wanted, { examples }: Choice): Value {
  const reference = examples
    .usageOf(node)
    ?.references.find((one) =>
      [BASE_LANGUAGE, language].some((each) => referenceText(one, each) === value),
    );
  return {
    kind: "scalar",
    value: reference ? referenceText(reference, language) : value,
    reference,
  };
}

/** A literal, or a setting of the stack where a literal would do harm. */
export function scalarValue(
  wanted: Wanted,
  type: Primitive,
  { plain, withOptional, comments }: Surroundings,
  choice: Choice,
): Value {
  const { node, isAsked, position } = wanted;
  const given = wanted.given[position]?.value;
  if (isSecretInput(node, choice)) {
    if (isAsked && given !== undefined)
      comments.push("This is a secret, so its value is left to config.");
    return { kind: "config", node, type, secret: !plain };
  }
  if (given !== undefined) {
    if (isHarmful(node, given) && (type === "boolean" || wanted.choices)) comments.push(CAUTION);
    return plain ? { kind: "scalar", value: given } : givenScalar(given, wanted, choice);
  }
  if (type === "boolean" && isAsked) {
    if (erasesData(node)) {
      comments.push("When true, this lets data be deleted, so each stack decides.");
      return { kind: "config", node, type, secret: false };
    }
    if (isHarmful(node, true)) comments.push(CAUTION);
    return { kind: "scalar", value: true };
  }
  // A flag that a rule or a ticked block brought in means nothing unless it is on.
  if (type === "boolean" && !node.field.required && !withOptional && !wanted.usage?.values.length)
    return { kind: "scalar", value: !isHarmful(node, true) };
  const { comment, isInvented, ...suggested } = suggestScalar(wanted, type);
  // A made-up 1 would be a disk of 1 GB, or data that is kept for one day.
  if (isInvented && !node.field.required && !withOptional) {
    const isFloat =
      knowsIntegers(node, choice.knows) && leavesOf(effectiveType(node))[0]?.kind === "number";
    return { kind: "config", node, type: isFloat ? "number" : "integer", secret: false };
  }
  if (comment) comments.push(comment);
  return { kind: "scalar", ...suggested, ...(plain && { reference: undefined }) };
}

/** A map with the keys and values of an example, where one has any that would serve. */
export function usualMap({ node, usage }: Wanted, { kind }: TypeRef): Value | undefined {
  const items = portableItems(node, usage).filter(
    ({ value }) => (kind === "any" || kind === typeof value) && !isHarmful(node, value),
  );
  const entries = new Map<string, Scalar>(items.map(({ key = "", value }) => [key, value]));
  if (entries.size === 0 && kind === "string")
    for (const key of portableKeys(node, usage)) entries.set(key, `<${key}>`);
  if (entries.size === 0) return undefined;
  return {
    kind: "map",
    keys: [...entries.keys()],
    items: Array.from(entries.values(), (value) => ({ kind: "scalar", value })),
  };
}
