import { spellPath } from "../../languages/names";
import type { UsedReference } from "../../model/exampleUsage";
import type { FieldNode } from "../../model/fieldTree";
import type { Language } from "../../model/language";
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

/** Another member's output. Its placeholder is `<compute.Network.id>`. */
export type OutputRef = Pick<UsedReference, "member" | "output">;

export function referenceText({ member, output }: OutputRef, language: Language): string {
  return `<${member}.${spellPath(output, language)}>`;
}

/** The value that a snippet passes for a field, before it is part of a program. */
export type Value =
  /**
   * With `isChoice`, the value is a placeholder that lists the field's choices. A `reference` may
   * be replaced by a real output.
   */
  | { kind: "scalar"; value: Scalar; isChoice?: boolean; reference?: OutputRef }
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
  node: FieldNode;
  /** The input's path, with an index where it is not in a list's first item. */
  address: string;
  value: Value;
  comments: string[];
}

/** A value's items through its lists and maps, or else itself. */
export function itemsOf(value: Value): Value[] {
  return value.kind === "list" || value.kind === "map" ? value.items.flatMap(itemsOf) : [value];
}

/** Some inputs and all those beneath them, parents first. */
export function inputsWithin(entries: readonly ChosenInput[]): ChosenInput[] {
  return entries.flatMap((entry) => [
    entry,
    ...itemsOf(entry.value).flatMap((item) =>
      item.kind === "object" ? inputsWithin(item.entries) : [],
    ),
  ]);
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
