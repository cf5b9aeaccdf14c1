// The upgrade's changes that bear on a line: to a member as a whole, to an input that a call sets
// or leaves out, to an output that is read, and to a setting that is named.

import { messageOf } from "../../languages/messageOf";
import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import { joinPath, lastName, splitId } from "../../model/ids";
import { fieldReplacement } from "../../model/rules/nodeFacts";
import { fieldTrigger, TRIGGER_WORDS, type Trigger } from "../../model/rules/replacementWords";
import type { ProgramValue, SdkName } from "../../program/reading";
import type { Span } from "../../program/span";
import type { CallSite, Checking, Finding, ReadSite, Rule } from "../Diagnostic";
import type { MemberUpgrade } from "../Upgrade";
import { type Advice, adviceOn, wordAdvice } from "../changes/advice";
import { canKeep } from "../changes/canKeep";
import { inputEdits, memberEdits, readEdits } from "../changes/mendings";
import { fitsOnceConverted } from "../changes/misfits";
import { alwaysConverts } from "../conversions";
import { type Hit, holdsIn } from "../inputChanges";
import { type NamedPlace, placeIn, placeText } from "../places";

export interface ChangeData extends Pick<Change, "says" | "inOptions"> {
  place: NamedPlace;
  advice: Advice[];
  /** Which changes of the input's value replace the resource, where `says` does not tell that. */
  replaces?: Trigger;
  /** The value is of the old type, and works because the provider converts it. */
  isConverted: boolean;
}

type Subject = Checking & { subject: MemberUpgrade };

/** A scalar of the wrong type stops only a type checker, since a bridged provider converts it. */
function converts(site: Subject, { file }: Span, change: Change, value?: ProgramValue): boolean {
  const { upgrade, subject, isTypeChecked } = site;
  if (change.says.what !== "typeChanged" || (isTypeChecked?.(file) ?? true)) return false;
  const [was, is] = upgrade.inputsChangedBy(subject, change);
  if (!was || !is || !upgrade.isBridged) return false;
  return alwaysConverts(was.type, is.type) || (!!value && fitsOnceConverted(site, value, is.type));
}

/** `path` is where the program meets the change, which may have several. */
export function changeAt(
  span: Span,
  site: Subject,
  change: Change,
  path = change.path,
  value?: ProgramValue,
): Finding<ChangeData> {
  const { upgrade, subject } = site;
  const isConverted = converts(site, span, change, value);
  const { token, side, kind, says, inOptions } = change;
  const fields = upgrade.inputsChangedBy(subject, change);
  const saysSo = says.what === "nowReplaces" || (says.what === "addedWithDefault" && says.replaces);
  const input =
    change.severity === "risky" && subject.member.kind === "resource" && !saysSo
      ? fields[1]
      : undefined;
  const { pkg, types } = upgrade.after;
  const replaces = input && fieldTrigger(input, fieldReplacement(input, pkg.knows), types);
  return {
    rule: changed.name,
    span,
    data: {
      place: placeIn(subject.member, side, path),
      says,
      inOptions,
      advice: adviceOn(upgrade, subject, change),
      replaces,
      isConverted,
    },
    severity: change.severity === "breaking" && !isConverted ? "breaking" : "risky",
    about: { token, member: subject.owner, side, path, kind },
    change,
  };
}

/** Advice is given only where the target's rules let the call follow it. */
function findingsOn(site: CallSite, hit: Hit): Finding<ChangeData>[] {
  const { at, change, path, value } = hit;
  const finding = changeAt(at, site, change, path, value);
  const [advice] = finding.data.advice;
  if (advice?.do !== "keep")
    return [{ ...finding, edits: inputEdits(site, hit, finding.data.advice) }];
  const [, field] = site.upgrade.inputsChangedBy(site.subject, change);
  const answer = canKeep(site, change.newPath ?? path, field, advice.value);
  if (answer === "no") finding.data.advice = [{ do: "preview" }];
  return answer === "moot" ? [] : [finding];
}

function replacingText(trigger: Trigger): string {
  if (trigger === "always") return "A change of its value replaces the resource";
  return TRIGGER_WORDS[trigger].sentence.replace(/\..*/, "");
}

const breaksItsName = ({ side, kind, severity }: Change): boolean =>
  side === null && severity === "breaking" && (kind === "removed" || kind === "renamed");

/** Whether a change outdates the name as written. Lookup finds a module in any spelling. */
function isOutdated({ language }: Checking, { name }: SdkName, change: Change): boolean {
  const { says } = change;
  return (
    holdsIn(language, change) &&
    (says.what !== "moduleRespelled" || !name.startsWith(`${says.to}.`))
  );
}

/** The changes to a member as a whole. */
export function memberChanges(site: CallSite): Change[] {
  const { changes, hasOldName } = site.subject;
  return changes.filter(
    (change) =>
      change.path === "" &&
      isOutdated(site, site.use, change) &&
      change.kind !== "not-compared" &&
      (hasOldName || !breaksItsName(change)) &&
      (site.use.form !== "lookup" || change.kind !== "guide-note"),
  );
}

export const bearsOnReaders = ({ side, kind }: Change): boolean =>
  side === "output" && kind !== "added";

export function outputChanges({ upgrade, subject, old }: ReadSite): Change[] {
  if (!old) return [];
  return upgrade
    .changesIn(subject, "output", old.parent, old.holders)
    .filter((change) => bearsOnReaders(change) && lastName(change.path) === old.field.name);
}

export const changed: Rule<ChangeData> = {
  name: "changed",

  *call(site) {
    const { use } = site;
    for (const change of memberChanges(site)) {
      const edits =
        use.form === "call" || use.form === "create" ? memberEdits(site, use, change) : undefined;
      yield { ...changeAt(use.at, site, change), edits };
    }
    for (const hit of site.hits) if (hit.isCertain) yield* findingsOn(site, hit);
  },

  *read(site) {
    const { read, subject, old, next } = site;
    for (const change of outputChanges(site)) {
      // A language may spell both names alike.
      if (change.says.what === "fieldRenamed" && !change.says.types && next) continue;
      const path = joinPath(old?.parent ?? "", lastName(change.path));
      yield { ...changeAt(read.at, site, change, path), edits: readEdits(site, change) };
    }
    if (subject.after || old?.parent !== "") return;
    for (const change of subject.changes)
      if (change.kind === "removed") yield changeAt(read.at, site, change);
  },

  *mention(site) {
    const { name, at } = site.mention;
    // `gcp.config.region` reads a setting of the provider.
    const isSetting = splitId(name).module === "config";
    if (!isSetting && !("member" in (site.upgrade.before.meaningOf(name) ?? {}))) return;
    const subject = site.upgrade.subjectOf({ name: isSetting ? "Provider" : name, form: "create" });
    const isNamed = (change: Change): boolean =>
      isSetting
        ? change.side !== "output" &&
          (change.kind === "removed" || change.kind === "renamed") &&
          NAMING[site.language].spell(change.path) === lastName(name)
        : breaksItsName(change) && isOutdated(site, site.mention, change);
    if (!subject) return;
    for (const change of subject.changes.filter(isNamed)) {
      const named = { ...site, subject };
      yield { ...changeAt(at, named, change), edits: memberEdits(named, site.mention, change) };
    }
  },

  word: ({ place, advice, replaces, isConverted, ...change }, language) =>
    `${[
      `${placeText(place, language)}: ${messageOf(change, language)}`,
      ...(isConverted ? ["The provider still converts the value"] : []),
      ...advice.map((one) => wordAdvice(one, language)),
      ...(replaces ? [replacingText(replaces)] : []),
    ].join(". ")}.`,
};
