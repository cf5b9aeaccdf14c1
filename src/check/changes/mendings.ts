// The edits that follow a change and keep a program's meaning. A guess is never made an edit.

import { callNames, memberName, moduleName } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import { lastName, qualify, splitId } from "../../model/ids";
import type { TypeRef, TypeTable } from "../../model/types";
import { foldName, foldPath } from "../../model/words/nameForms";
import type { Edit } from "../../program/edits";
import type { ProgramValue, SdkName } from "../../program/reading";
import type { Span } from "../../program/span";
import type { CallSite, Checking, ReadSite } from "../Diagnostic";
import type { MemberUpgrade } from "../Upgrade";
import { converted } from "../conversions";
import type { Hit } from "../inputChanges";
import { isWrittenIn } from "../places";
import type { Advice } from "./advice";

/** A field's new name, unless the rename is only likely. A mere respelling counts as certain. */
export function certainName({ says, path }: Change): string | undefined {
  if (says.what !== "fieldRenamed" || says.hasOtherFields) return undefined;
  return !says.likely || foldName(lastName(path)) === foldName(says.to) ? says.to : undefined;
}

/** The edit that retypes the literals under a key: its own, its list's, or its map's. */
function retyping(
  span: Span,
  value: ProgramValue,
  type: TypeRef,
  types: TypeTable,
): Edit[] | undefined {
  if (value.kind === "object" && type.kind === "map" && !value.openAt) {
    const edits = value.entries.map((entry) => retyping(entry.at, entry.value, type.items, types));
    return edits.every((one) => one !== undefined) ? edits.flat() : undefined;
  }
  const isList = value.kind === "list" && type.kind === "array";
  const [items, wanted] = isList ? [value.items, type.items] : [[value], type];
  const literals = items.flatMap((item) => {
    const to = item.kind === "literal" ? converted(item.value, wanted, types) : undefined;
    // "007" would come back as "7", and a long number would lose digits.
    return item.kind === "literal" && to !== undefined && String(to) === String(item.value)
      ? { from: item.value, to }
      : [];
  });
  if (literals.length < items.length)
    return value.kind === "unknown" && value.type === type.kind ? [] : undefined;
  return literals.every(({ from, to }) => from === to) ? [] : [{ kind: "retype", span, literals }];
}

function reshaping(span: Span, value: ProgramValue, advice: readonly Advice[]): Edit[] | undefined {
  if (advice.some((one) => one.do === "unwrap")) {
    const isOne = value.kind === "list" && value.isExact && value.items.length === 1;
    return isOne ? [{ kind: "unwrap", span }] : undefined;
  }
  // A value that may be absent must not become a list of nothing.
  const isThere = value.kind === "object" || value.kind === "literal";
  return isThere && advice.some((one) => one.do === "wrap") ? [{ kind: "wrap", span }] : undefined;
}

export function inputEdits(
  site: CallSite,
  hit: Hit,
  advice: readonly Advice[],
): Edit[] | undefined {
  const { upgrade, subject, use } = site;
  const { at: span, change, value, key, block } = hit;
  const { says } = change;
  if (key === undefined) return undefined;
  let edits: Edit[] | undefined;
  if (says.what === "typeChanged") {
    const [, field] = upgrade.inputsChangedBy(subject, change);
    edits =
      reshaping(span, value, advice) ??
      (field && retyping(span, value, field.type, upgrade.after.types));
  } else {
    const name = certainName(change);
    if (name === undefined || says.what !== "fieldRenamed") return undefined;
    if (
      block.object.entries.some(
        (entry) => foldName(entry.key) === foldName(name) && entry.key !== key,
      )
    )
      return undefined;
    // A Python dict may have the schema's spelling, and then keeps it.
    const to = key === use.spell(lastName(change.path)) ? use.spell(name) : name;
    const ofValue = says.types ? reshaping(span, value, advice) : [];
    edits =
      ofValue &&
      (to === key ? ofValue : [{ kind: "rename", role: "key", span, from: key, to }, ...ofValue]);
  }
  // Code outside the call may be shared with another.
  return edits?.length && edits.every((edit) => isWrittenIn(edit.span, use)) ? edits : undefined;
}

export function readEdits({ read, language }: ReadSite, change: Change): Edit[] | undefined {
  const name = certainName(change);
  if (name === undefined || (change.says.what === "fieldRenamed" && change.says.types))
    return undefined;
  const [from, to] = [String(read.steps.at(-1)), NAMING[language].spell(name)];
  return from === to ? undefined : [{ kind: "rename", role: "read", span: read.at, from, to }];
}

/** The edits for a member that has a new name or module, and keeps its resources. */
export function memberEdits(
  { language, subject: { before, after } }: Checking & { subject: MemberUpgrade },
  { name: from, at: span }: SdkName,
  { says }: Change,
): Edit[] | undefined {
  const isCertain =
    says.what === "moduleRespelled" ||
    (says.what === "memberRenamed" && !says.likely && !says.losesState);
  if (!isCertain || !before || !after) return undefined;
  const written = splitId(from);
  // An import from the member's own file names that file too.
  if (foldPath(written.module) !== foldPath(moduleName(before, language))) return undefined;
  const stem = memberName(before, language);
  if (
    !written.name.startsWith(stem) ||
    (before.kind !== "resource" && !callNames(before).includes(written.name))
  )
    return undefined;
  const name = memberName(after, language) + written.name.slice(stem.length);
  return [
    { kind: "rename", role: "member", span, from, to: qualify(moduleName(after, language), name) },
  ];
}
