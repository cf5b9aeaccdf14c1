import { memberName, spellPath } from "../languages/names";
import type { Change } from "../model/changes/change";
import { joinPath, qualify } from "../model/ids";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import { objectsIn } from "../model/typeGraph";
import type { Field, ObjectType, TypeRef, TypeTable } from "../model/types";
import { quote } from "../model/words/quote";
import { fieldSpelled } from "../program/programInputs";
import type { OutputValue, Use } from "../program/reading";
import type { Span } from "../program/span";
import type { About, CallSite } from "./Diagnostic";
import type { MemberUpgrade } from "./Upgrade";

/** A member, or one of its fields, as a message names it. */
export interface NamedPlace extends Pick<Change, "side" | "path"> {
  member: Pick<Member, "kind" | "id" | "module" | "name" | "token">;
}

export function placeIn(
  { kind, id, module, name, token }: Member,
  side: Change["side"] = null,
  path = "",
): NamedPlace {
  return { member: { kind, id, module, name, token }, side, path };
}

export function aboutPlace(
  { member, side, path }: NamedPlace,
  { owner }: MemberUpgrade,
  kind: About["kind"],
): About {
  return { token: member.token, member: owner, side, path, kind };
}

/** "`storage.Bucket` input `lifecycle_rules`", or the member alone. */
export function placeText({ member, side, path }: NamedPlace, language: Language): string {
  const owner =
    member.kind === "method" ? member.id.slice(0, -member.name.length - 1) : member.module;
  const name = quote(qualify(owner, memberName(member, language)));
  return side === null
    ? name
    : `${name} ${side === "config" ? "setting" : side} ${quote(spellPath(path, language))}`;
}

/** An object that is shared or spread may have keys for other purposes, which an SDK drops. */
export function isWrittenIn(at: Span, use: Use): boolean {
  return at.file === use.at.file && at.line >= use.at.line && at.line <= use.lastLine;
}

/** The keys of a call that name no input of the target, each with the output of that name, if there is one. */
export function* strayKeys({
  next,
  use,
  subject,
}: CallSite): Generator<{ span: Span; place: NamedPlace; isOutput: boolean }> {
  if (!subject.after) return;
  for (const { strays, type, path } of next.blocks) {
    for (const { key, at, value } of strays) {
      if (!isWrittenIn(at, use) || value.kind === "absent") continue;
      const output = fieldSpelled(
        type ? (type.output ?? []) : subject.after.outputs,
        key,
        use.spell,
      );
      const place = placeIn(subject.after, "input", joinPath(path, output?.name ?? key));
      yield { span: at, place, isOutput: output !== undefined };
    }
  }
}

/** The inputs of the target that a call sets. */
export function* setInputs({
  next,
  subject,
}: CallSite): Generator<{ span: Span; place: NamedPlace; field: Field }> {
  if (!subject.after) return;
  for (const { fields, set, path } of next.blocks) {
    for (const field of fields) {
      const entry = set.get(field.name);
      if (entry && entry.value.kind !== "absent")
        yield {
          span: entry.at,
          place: placeIn(subject.after, "input", joinPath(path, field.name)),
          field,
        };
    }
  }
}

export interface OutputField {
  parent: string;
  holders: ObjectType[];
  field: Field;
}

/** The field that a read's last step names. Indexes and a map's keys are passed over. */
export function fieldRead(
  { steps, use }: OutputValue,
  member: Member,
  types: TypeTable,
): OutputField | undefined {
  let [type, path]: [TypeRef | undefined, string] = [member.returns, ""];
  let reached: OutputField | undefined;
  for (const step of steps) {
    reached = undefined;
    if (type?.kind === "map" || type?.kind === "array") {
      if (type.kind === "array" && typeof step === "string") return undefined;
      type = type.items;
      continue;
    }
    // Code that is not yet upgraded, or already is, may index what is no list in this version.
    if (typeof step !== "string") continue;
    const options = type ? objectsIn(type, types) : undefined;
    const lists = options?.map(({ output = [] }) => output) ?? [member.outputs];
    const [field] = lists.flatMap((fields) => fieldSpelled(fields, step, use.spell) ?? []);
    if (!field) return undefined;
    reached = { parent: path, holders: options ?? [], field };
    [type, path] = [field.type, joinPath(path, field.name)];
  }
  return reached;
}
