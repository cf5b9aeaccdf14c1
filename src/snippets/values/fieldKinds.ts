import type { FieldUsage } from "../../model/exampleUsage";
import { lineageOf, secrecyOf, type FieldNode } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import type { Knowledge } from "../../model/package";
import { defaultOf, valuesOf } from "../../model/rules/nodeFacts";
import { leavesOf, objectsIn } from "../../model/typeGraph";
import type { Scalar, TypeTable } from "../../model/types";
import { mentionedValues } from "./readDocs";
import { portableValues } from "./readExamples";

/** Flags and choices are *switches*: they change what a resource does, and are set only for a reason. */
export type FieldKind = "block" | "flag" | "choice" | "number" | "text";

/** Protobuf's zero values, which APIs list first and then refuse. */
const MEANINGLESS = /(?:^|_)(?:UNSPECIFIED|UNKNOWN)(?:_|$)|^(?:NotSpecified)?$/i;
const CONSTANT = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)*$/;
const PLACE = /(?:location|region|zone)s?$/i;
/** Stands in where the source cannot tell, so that no snippet invites a password in plain text. */
const SECRET_NAME = /(?:password|passphrase|(?:client|shared)Secret|privateKey|accessToken)$/i;

export const isMeaningful = (value: Scalar): boolean => !MEANINGLESS.test(String(value));

export const isSwitch = (kind: FieldKind): boolean => kind === "flag" || kind === "choice";

/** Whether a field says where a resource is. */
export const isPlace = ({ field }: FieldNode): boolean => PLACE.test(field.name);

export function isSettable({ field, outputOnly }: FieldNode): boolean {
  return !outputOnly && field.deprecated === undefined;
}

/** A field's default, where that is known and means something. */
export function knownDefault(node: FieldNode): Scalar | undefined {
  const value = defaultOf(node)?.value;
  return value !== undefined && isMeaningful(value) ? value : undefined;
}

export interface Choices {
  options: Scalar[];
  /** Only the provider's rules and the schema list every value. */
  isComplete: boolean;
}

/** The values to choose among, where a field takes one of a few words. */
export function choicesOf(
  node: FieldNode,
  types: TypeTable,
  usage?: FieldUsage,
): Choices | undefined {
  const listed = valuesOf(node, types);
  const options = listed?.value.filter(isMeaningful) ?? [];
  if (options.length > 0) return { options, isComplete: listed?.from !== "docs" };
  if (isPlace(node) || !leavesOf(node.field.type).some(({ kind }) => kind === "string"))
    return undefined;
  const used = portableValues(node, usage).map(({ value }) => String(value));
  const isVocabulary =
    used.length === usage?.values.length && used.every((value) => CONSTANT.test(value));
  const mentioned = mentionedValues(node.field.description?.text ?? "").filter(isMeaningful);
  const known = [...new Set([...mentioned, ...(isVocabulary ? used : [])])];
  return known.length > 0 ? { options: known, isComplete: false } : undefined;
}

export function kindOf(node: FieldNode, types: TypeTable, usage?: FieldUsage): FieldKind {
  if (objectsIn(node.field.type, types).length > 0) return "block";
  const kinds = leavesOf(node.field.type).map(({ kind }) => kind);
  if (kinds[0] === "boolean") return "flag";
  if (choicesOf(node, types, usage)) return "choice";
  return kinds[0] === "number" || kinds[0] === "integer" ? "number" : "text";
}

/** Whether a field's value must come from config, and stay out of code and links. */
export function isSecretInput(
  node: FieldNode,
  { member, knows, types }: { member: Pick<Member, "kind">; knows: Knowledge; types: TypeTable },
): boolean {
  const { field } = node;
  const secrecy = secrecyOf(node, member.kind, knows);
  if (secrecy) return true;
  const isNamedSo = (secrecy === null || field.rules !== undefined) && SECRET_NAME.test(field.name);
  const isSuspect = isNamedSo || lineageOf(node).some((above) => above.field.secret);
  return isSuspect && kindOf(node, types) === "text" && knownDefault(node) === undefined;
}
