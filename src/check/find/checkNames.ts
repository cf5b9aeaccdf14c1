import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import { lastName, splitId, tokenOfId } from "../../model/ids";
import type { NamedType } from "../../model/types";
import { foldName } from "../../model/words/nameForms";
import { quote } from "../../model/words/quote";
import type { Position, SdkName, Use } from "../../program/reading";
import type { Findings, Found } from "../Findings";
import type { MemberUpgrade } from "../Upgrade";
import { placeText } from "../wording";

const breaksItsName = ({ side, kind, severity }: Change): boolean =>
  side === null && severity === "breaking" && (kind === "removed" || kind === "renamed");

/** Some statements hold for one language alone. */
function holdsIn({ language }: Findings, { says }: Change): boolean {
  const onlyIn = "onlyIn" in says ? says.onlyIn : undefined;
  return [undefined, language].includes(onlyIn);
}

/** What has happened to a member as a whole, told where it is created or called. */
export function checkMember(
  findings: Findings,
  subject: MemberUpgrade,
  { at, form }: Pick<Use, "at" | "form">,
): void {
  const { after, changes, hasOldName, isHandWritten, member, owner } = subject;
  const own = changes.filter(
    (change) =>
      change.path === "" &&
      holdsIn(findings, change) &&
      change.kind !== "not-compared" &&
      (hasOldName || !breaksItsName(change)) &&
      (form !== "lookup" || change.kind !== "guide-note"),
  );
  for (const change of own) findings.addChange(at, subject, change);
  const place = placeText(member, null, "", findings.language);
  if (isHandWritten && after) {
    findings.addUnread(at, `${place} is hand-written in the SDK, so its inputs are not compared.`);
  }
  if (
    after?.deprecated === undefined ||
    own.some(({ kind }) => kind === "deprecated" || kind === "renamed")
  )
    return;
  const message = `${place}: Deprecated${after.deprecated.trim() && `: ${quote(after.deprecated)}`}.`;
  const { token } = after;
  findings.add(at, {
    token,
    member: owner,
    side: null,
    path: "",
    kind: "deprecated",
    severity: "risky",
    message,
    isChange: false,
  });
}

function addGone(
  findings: Findings,
  at: Position,
  id: string,
  message: string,
  more: Partial<Found> = {},
): void {
  const token = tokenOfId(findings.upgrade.before.pkg.name, id);
  findings.add(at, {
    token,
    member: "",
    side: null,
    path: "",
    kind: "removed",
    severity: "breaking",
    message,
    isChange: false,
    ...more,
  });
}

function checkGoneType(findings: Findings, { name, at }: SdkName, type: NamedType): void {
  const successor = findings.upgrade.successorOf(type.id);
  if (!successor) return addGone(findings, at, type.id, `${quote(name)}: Removed.`);
  const { token, member, side, path, kind } = successor.change;
  const renamed = quote(lastName(name).replace(type.name, () => successor.name));
  addGone(findings, at, type.id, `${quote(name)}: Renamed. Write ${renamed} instead.`, {
    token,
    member,
    side,
    path,
    kind,
  });
}

function checkEnumMember(
  findings: Findings,
  { name, at }: SdkName,
  old: NamedType,
  next: NamedType,
): void {
  if (old.kind !== "enum" || next.kind !== "enum") return;
  const named = ({ values }: typeof old): (typeof old.values)[number] | undefined =>
    values.find(
      (value) =>
        foldName(value.nameIn?.python ?? "") === foldName(lastName(name)) ||
        foldName(value.name) === foldName(lastName(name)),
    );
  const was = named(old);
  if (!was || named(next)) return;
  const heir = next.values.find(({ value }) => value === was.value);
  const spelled = heir && (NAMING[findings.language].enumMember(heir) ?? heir.name);
  const says = spelled ? `Renamed. Write ${quote(spelled)} instead` : "Removed from the enum";
  addGone(findings, at, old.id, `${quote(name)}: ${says}.`, { kind: "values-changed" });
}

/** `gcp.config.region` reads a setting of the provider. */
function checkSetting(findings: Findings, { name, at }: SdkName): void {
  const subject = findings.upgrade.subjectOf({ name: "Provider", form: "create" });
  const { spell } = NAMING[findings.language];
  for (const change of subject?.changes ?? []) {
    const isGone =
      change.side !== "output" && (change.kind === "removed" || change.kind === "renamed");
    if (subject && isGone && spell(change.path) === lastName(name))
      findings.addChange(at, subject, change);
  }
}

/** A class, type, enum member, module or setting that the program names must still be there. */
export function checkMention(findings: Findings, mention: SdkName): void {
  const { upgrade } = findings;
  const { name, at } = mention;
  if (splitId(name).module === "config") return checkSetting(findings, mention);
  const [old, next] = [upgrade.before.meaningOf(name), upgrade.after.meaningOf(name)];
  if (!old) return;
  if ("member" in old) {
    const subject = upgrade.subjectOf({ name, form: "create" });
    for (const change of subject?.changes ?? []) {
      if (subject && breaksItsName(change) && holdsIn(findings, change))
        findings.addChange(at, subject, change);
    }
  } else if ("module" in old) {
    if (!next) addGone(findings, at, old.module, `The module ${quote(name)}: Removed.`);
  } else if (old.inner === undefined) {
    if (!next) checkGoneType(findings, mention, old.type);
  } else if (next && "type" in next) checkEnumMember(findings, mention, old.type, next.type);
}
