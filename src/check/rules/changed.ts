// The upgrade's changes that bear on a line: to a member as a whole, to an input that a call sets
// or leaves out, to an output that is read, and to a setting that is named.

import { messageOf } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import { joinPath, lastName, splitId } from "../../model/ids";
import type { Language } from "../../model/language";
import { fieldReplacement } from "../../model/rules/nodeFacts";
import { foldName } from "../../model/words/nameForms";
import type { Edit } from "../../program/edits";
import type { ProgramValue } from "../../program/reading";
import type { Span } from "../../program/span";
import type { CallSite, Checking, Finding, ReadSite, Rule } from "../Diagnostic";
import type { MemberUpgrade } from "../Upgrade";
import { type Advice, adviceOn, wordAdvice } from "../advice";
import { isWrittenIn, type NamedPlace, placeIn, placeText } from "../places";

export interface ChangeData extends Pick<Change, "says" | "inOptions"> {
  place: NamedPlace;
  advice: Advice[];
  /** A change of the input's value replaces the resource, and `says` does not tell that. */
  replaces: boolean;
}

type Subject = Checking & { subject: MemberUpgrade };

/** `path` is where the program meets the change, which may have several. */
export function changeAt(
  span: Span,
  { upgrade, subject }: Subject,
  change: Change,
  path = change.path,
): Finding<ChangeData> {
  const { token, side, kind, says, inOptions } = change;
  const fields = upgrade.inputsChangedBy(subject, change);
  const saysSo = says.what === "nowReplaces" || (says.what === "addedWithDefault" && says.replaces);
  const replaces =
    change.severity === "risky" &&
    subject.member.kind === "resource" &&
    !saysSo &&
    fields[1] !== undefined &&
    fieldReplacement(fields[1], upgrade.after.pkg.knows).answer === "yes";
  return {
    rule: changed.name,
    span,
    data: {
      place: placeIn(subject.member, side, path),
      says,
      inOptions,
      advice: adviceOn(change, fields),
      replaces,
    },
    severity: change.severity === "breaking" ? "breaking" : "risky",
    about: { token, member: subject.owner, side, path, kind },
    change,
  };
}

/** A rename is made only where it is certain, as a respelling is, and nothing else of the field has changed. */
function renaming(span: Span, { says, path }: Change, language: Language): Edit[] | undefined {
  if (says.what !== "fieldRenamed" || says.types || says.hasOtherFields) return undefined;
  if (says.likely && foldName(lastName(path)) !== foldName(says.to)) return undefined;
  const { spell } = NAMING[language];
  return [{ kind: "rename", span, from: spell(lastName(path)), to: spell(lastName(says.to)) }];
}

function quoting(value: ProgramValue, { advice }: ChangeData): Edit[] | undefined {
  const isAsked = advice.length === 1 && advice[0]?.do === "quote";
  if (!isAsked || value.kind !== "literal") return undefined;
  return [{ kind: "literal", span: value.at, from: value.value, to: String(value.value) }];
}

const breaksItsName = ({ side, kind, severity }: Change): boolean =>
  side === null && severity === "breaking" && (kind === "removed" || kind === "renamed");

/** Some statements hold for one language alone. */
function holdsIn({ language }: Checking, { says }: Change): boolean {
  const onlyIn = "onlyIn" in says ? says.onlyIn : undefined;
  return [undefined, language].includes(onlyIn);
}

/** What has happened to a member as a whole. */
export function memberChanges(site: CallSite): Change[] {
  const { changes, hasOldName } = site.subject;
  return changes.filter(
    (change) =>
      change.path === "" &&
      holdsIn(site, change) &&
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
    const { use, language } = site;
    for (const change of memberChanges(site)) yield changeAt(use.at, site, change);
    for (const { at, change, path, value, isCertain } of site.hits) {
      if (!isCertain) continue;
      const finding = changeAt(at, site, change, path);
      const edits = renaming(at, change, language) ?? quoting(value, finding.data);
      // Code outside the call may be shared with another.
      yield {
        ...finding,
        edits: edits?.every(({ span }) => isWrittenIn(span, use)) ? edits : undefined,
      };
    }
  },

  *read(site) {
    const { read, subject, old, language } = site;
    for (const change of outputChanges(site)) {
      const path = joinPath(old?.parent ?? "", lastName(change.path));
      yield {
        ...changeAt(read.at, site, change, path),
        edits: renaming(read.at, change, language),
      };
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
        : breaksItsName(change) && holdsIn(site, change);
    if (subject)
      yield* subject.changes
        .filter(isNamed)
        .map((change) => changeAt(at, { ...site, subject }, change));
  },

  word: ({ place, advice, replaces, ...change }, language) =>
    `${[
      `${placeText(place, language)}: ${messageOf(change, language)}`,
      ...advice.map((one) => wordAdvice(one, language)),
      ...(replaces ? ["A change of its value replaces the resource"] : []),
    ].join(". ")}.`,
};
