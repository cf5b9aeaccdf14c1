import type { FieldNode } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import type {
  EnumType,
  EnumValue,
  ExternalRef,
  ObjectType,
  Primitive,
  Scalar,
  TypeRef,
} from "../../model/types";

export type ResourceRef = Extract<TypeRef, { kind: "resource" }> | ExternalRef;

/** What a snippet passes for a field, before it is part of a program. */
export type Value =
  | { kind: "scalar"; value: Scalar }
  /** `open` where the field also takes the enum's base type. */
  | { kind: "enum"; type: EnumType; member: EnumValue; open: boolean }
  | { kind: "config"; node: FieldNode; type: Primitive | "object"; secret: boolean }
  | { kind: "asset" | "archive"; path: string }
  | { kind: "resource"; ref: ResourceRef }
  | { kind: "list"; items: Value[] }
  | { kind: "map"; items: Value[]; keys?: string[] }
  /** `alternative` where the field takes other object types too. */
  | { kind: "object"; type: ObjectType; entries: ChosenInput[]; alternative: boolean };

export interface ChosenInput {
  name: string;
  path: string;
  value: Value;
  comments: string[];
}

/** The key of a map's item. Keys are data, so it is the same in every language. */
export function mapKey(at: number): string {
  return at === 0 ? "key" : `key${at + 1}`;
}

/**
 * Whether a snippet calls `getXOutput`, which takes other resources' outputs as arguments. Without
 * arguments it gains nothing, and older SDKs do not declare it.
 */
export function usesOutputForm(member: Member): boolean {
  if (member.kind === "method") return false;
  if (member.onlyForm) return member.onlyForm === "output";
  return member.inputs.length > 0 && (member.outputs.length > 0 || member.returns !== undefined);
}

/** Whether the call that a snippet makes gives an Output. A method's one form does. */
export function givesOutput(member: Member): boolean {
  return member.kind !== "function" || usesOutputForm(member);
}
