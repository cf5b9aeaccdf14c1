import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import { joinPath, lastName } from "../../model/ids";
import type { Member } from "../../model/member";
import { objectsIn } from "../../model/typeGraph";
import type { Field, ObjectType, TypeRef, TypeTable } from "../../model/types";
import { quote } from "../../model/words/quote";
import { fieldSpelled } from "../../program/programInputs";
import type { OutputValue, ProgramReading } from "../../program/reading";
import type { Findings } from "../Findings";
import type { MemberUpgrade } from "../Upgrade";
import { placeText } from "../wording";

interface Reached {
  parent: string;
  holders: ObjectType[];
  field: Field;
}

/** The field that a read's last step names. Indexes and a map's keys are passed over. */
function fieldRead(
  { steps, use }: OutputValue,
  member: Member,
  types: TypeTable,
): Reached | undefined {
  let [type, path]: [TypeRef | undefined, string] = [member.returns, ""];
  let reached: Reached | undefined;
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
    const [field] = lists.flatMap((fields) => fieldSpelled(fields, step, use.language) ?? []);
    if (!field) return undefined;
    reached = { parent: path, holders: options ?? [], field };
    [type, path] = [field.type, joinPath(path, field.name)];
  }
  return reached;
}

const bearsOnReaders = ({ side, kind }: Change): boolean => side === "output" && kind !== "added";

export function checkRead(findings: Findings, subject: MemberUpgrade, read: OutputValue): void {
  const { before, after } = findings.upgrade;
  const old = subject.before && fieldRead(read, subject.before, before.types);
  const changes = old
    ? findings.upgrade
        .changesIn(subject, "output", old.parent, old.holders)
        .filter((change) => bearsOnReaders(change) && lastName(change.path) === old.field.name)
    : [];
  for (const change of changes)
    findings.addChange(
      read.at,
      subject,
      change,
      joinPath(old?.parent ?? "", lastName(change.path)),
    );

  if (!subject.after && old?.parent === "") {
    for (const change of subject.changes)
      if (change.kind === "removed") findings.addChange(read.at, subject, change);
  }

  const next = subject.after && fieldRead(read, subject.after, after.types);
  const note = next?.field.deprecated;
  if (
    !subject.after ||
    !next ||
    note === undefined ||
    changes.some(({ kind }) => kind === "deprecated")
  )
    return;
  const path = joinPath(next.parent, next.field.name);
  const place = placeText(subject.after, "output", path, findings.language);
  findings.add(read.at, {
    token: subject.after.token,
    member: subject.owner,
    side: "output",
    path,
    kind: "deprecated",
    severity: "risky",
    message: `${place}: Deprecated${note.trim() && `: ${quote(note)}`}.`,
    isChange: false,
  });
}

/** A property that is read from who knows what may be a broken output of a member that is used. */
export function checkLooseReads(
  findings: Findings,
  subject: MemberUpgrade,
  looseReads: ProgramReading["looseReads"],
): void {
  for (const change of subject.changes) {
    // Names deeper down, such as `name` and `key`, are too common to mean anything.
    if (!bearsOnReaders(change) || change.severity !== "breaking" || change.path.includes("."))
      continue;
    const name = NAMING[findings.language].spell(change.path);
    const reason = `${quote(name)} is read from a value whose origin the code does not show.`;
    for (const at of looseReads.get(name) ?? []) findings.addUnread(at, reason, subject, [change]);
  }
}
