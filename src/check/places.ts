import { memberName, spellPath } from "../languages/names";
import { NAMING } from "../languages/naming";
import type { Change } from "../model/changes/change";
import { joinPath, qualify, splitId } from "../model/ids";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import { objectsIn } from "../model/typeGraph";
import type { Field, ObjectType, TypeRef, TypeTable } from "../model/types";
import { quote } from "../model/words/quote";
import { type Block, fieldSpelled } from "../program/programInputs";
import {
  optionsOf,
  type OutputValue,
  type ProgramEntry,
  type ProgramValue,
  type Use,
} from "../program/reading";
import { byPosition, type Span } from "../program/span";
import type { About, CallSite } from "./Diagnostic";
import type { MemberUpgrade } from "./Upgrade";

/** A member, or one of its fields, as a message names it. */
export interface NamedPlace extends Pick<Change, "side" | "path"> {
  member: Pick<Member, "kind" | "id" | "module" | "name" | "token">;
  /** The path's last name as the code has it, where that is no field's. */
  key?: string;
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
export function placeText({ member, side, path, key }: NamedPlace, language: Language): string {
  const owner =
    member.kind === "method" ? member.id.slice(0, -member.name.length - 1) : member.module;
  const name = quote(qualify(owner, memberName(member, language)));
  // A key may itself hold a dot.
  const block =
    key && path.endsWith(key)
      ? path.slice(0, -key.length).replace(/\.$/, "")
      : splitId(path).module;
  const spelled =
    key === undefined
      ? spellPath(path, language)
      : joinPath(block && spellPath(block, language), key);
  return side === null ? name : `${name} ${side === "config" ? "setting" : side} ${quote(spelled)}`;
}

/** An object that is shared or spread may have keys for other purposes, which an SDK drops. */
export function isWrittenIn(at: Span, use: Use): boolean {
  const isAfterStart =
    use.firstLine === undefined ? byPosition(at, use.at) >= 0 : at.line >= use.firstLine;
  return at.file === use.at.file && isAfterStart && at.line <= use.lastLine;
}

/** Where a call comes from. A stack's export and its settings files are checked as calls too. */
export function sourceOf(use: Use): "code" | "settings" | "export" {
  return use.package === "" ? "export" : use.lastLine === 0 ? "settings" : "code";
}

/** Whether a block's keys are the keywords of a call or a class, of which a wrong one raises an error. */
export function hasKeywords({ path, object }: Block, { use, language }: CallSite): boolean {
  return (
    NAMING[language].namesClasses && sourceOf(use) === "code" && (path === "" || !!object.madeBy)
  );
}

export interface StrayKey {
  entry: ProgramEntry;
  block: Block;
  place: NamedPlace;
  /** Whether the target has an output of that name. */
  isOutput: boolean;
  /** False for a key of an object that is made elsewhere, and may serve other code too. */
  isInCall: boolean;
}

/** The keys of a call that name no input of the target. */
export function* strayKeys(site: CallSite): Generator<StrayKey> {
  const { next, use, subject } = site;
  if (!subject.after) return;
  for (const block of next.blocks) {
    const { strays, type, path } = block;
    for (const entry of strays) {
      const { key, at, value } = entry;
      const isInCall = isWrittenIn(at, use);
      const isAbsent = isInCall
        ? value.kind === "absent"
        : optionsOf(value).some(({ kind }) => kind === "absent");
      if (isAbsent) continue;
      const output = fieldSpelled(
        type ? (type.output ?? []) : subject.after.outputs,
        key,
        use.spell,
      );
      const named = placeIn(subject.after, "input", joinPath(path, output?.name ?? key));
      yield {
        entry,
        block,
        place: output ? named : { ...named, key },
        isOutput: !!output,
        isInCall,
      };
    }
  }
}

/** The inputs of the target that a call sets. */
export function* setInputs({
  next,
  subject,
}: CallSite): Generator<{ span: Span; place: NamedPlace; field: Field; value: ProgramValue }> {
  if (!subject.after) return;
  for (const { fields, set, path } of next.blocks) {
    for (const field of fields) {
      const entry = set.get(field.name);
      if (entry && entry.value.kind !== "absent")
        yield {
          span: entry.at,
          place: placeIn(subject.after, "input", joinPath(path, field.name)),
          field,
          value: entry.value,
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
