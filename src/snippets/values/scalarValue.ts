import { secrecyOf } from "../../model/fieldTree";
import type { Primitive } from "../../model/types";
import type { Choice } from "./chooseValues";
import { erasesData, isHarmful } from "./harm";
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
  { member, knows, picks }: Choice,
): Value {
  const { node } = wanted;
  const { field, path } = node;
  const secrecy = secrecyOf(node, member.kind, knows);
  const isNamedSo = (secrecy === null || field.rules !== undefined) && SECRET_NAME.test(field.name);
  const isSuspect = (inSecret || isNamedSo) && type === "string";
  if (secrecy || (isSuspect && documentedValues(field, type).length === 0)) {
    return { kind: "config", node, type, secret: !plain };
  }

  if (type === "boolean" && picks.some((pick) => pick.isAsked && pick.path === path)) {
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
