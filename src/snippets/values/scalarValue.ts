import { secrecyOf } from "../../model/fieldTree";
import type { Primitive, TypeRef } from "../../model/types";
import type { Choice } from "./chooseValues";
import { erasesData, isHarmful } from "./harm";
import { portableItems } from "./readExamples";
import { CAUTION, documentedValues, suggestScalar, type Wanted } from "./suggestScalar";
import type { Value } from "./value";

/** Stands in where the source cannot tell, so that no snippet invites a password in plain text. */
const SECRET_NAME = /(?:password|passphrase|(?:client|shared)Secret|privateKey|accessToken)$/i;

interface Surroundings {
  inSecret: boolean;
  /** Whether the place refuses Outputs. */
  plain: boolean;
  /** Collects the comments on the field's entry. */
  comments: string[];
}

/** A literal, or a setting of the stack where a literal would do harm. */
export function scalarValue(
  wanted: Wanted,
  type: Primitive,
  { inSecret, plain, comments }: Surroundings,
  { member, knows }: Choice,
): Value {
  const { node, pick, position } = wanted;
  const { field } = node;
  const secrecy = secrecyOf(node, member.kind, knows);
  const isNamedSo = (secrecy === null || field.rules !== undefined) && SECRET_NAME.test(field.name);
  const isSuspect = (inSecret || isNamedSo) && type === "string";
  if (secrecy || (isSuspect && documentedValues(field, type).length === 0)) {
    if (pick?.value !== undefined)
      comments.push("This is a secret, so its value is left to config.");
    return { kind: "config", node, type, secret: !plain };
  }

  if (pick?.value !== undefined && position === 0) return { kind: "scalar", value: pick.value };
  if (type === "boolean" && pick) {
    if (erasesData(node)) {
      comments.push("When true, this lets data be deleted, so each stack decides.");
      return { kind: "config", node, type, secret: false };
    }
    if (isHarmful(node, true)) comments.push(CAUTION);
    return { kind: "scalar", value: true };
  }
  const { value, comment } = suggestScalar(wanted, type);
  if (comment) comments.push(comment);
  return { kind: "scalar", value };
}

/** A map with the keys and values of an example, where one has any that would serve. */
export function usualMap({ node, usage }: Wanted, { kind }: TypeRef): Value | undefined {
  const items = portableItems(node, usage).filter(
    ({ value }) => (kind === "any" || kind === typeof value) && !isHarmful(node, value),
  );
  if (items.length === 0) return undefined;
  return {
    kind: "map",
    keys: items.map(({ key = "" }) => key),
    items: items.map(({ value }) => ({ kind: "scalar", value })),
  };
}
