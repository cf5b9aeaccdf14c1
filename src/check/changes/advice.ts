import { spellPath } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import type { NumberKind } from "../../model/changes/statements";
import { lastName } from "../../model/ids";
import type { Language } from "../../model/language";
import { objectsIn } from "../../model/typeGraph";
import type { Field, Scalar, TypeRef } from "../../model/types";
import { foldName } from "../../model/words/nameForms";
import { quote } from "../../model/words/quote";
import { upperFirst } from "../../model/words/text";
import type { MemberUpgrade, Upgrade } from "../Upgrade";
import { nearestName } from "../nearestName";

/** What to write instead, where a change's own words do not say it. */
export type Advice =
  /** The same field has a new name. */
  | { do: "write" | "read"; name: string }
  /** Other fields do the old field's job, perhaps with other values. */
  | { do: "use"; names: string[] }
  | { do: "lookAt"; name: string }
  | { do: "giveAs"; type: string; numberIs?: NumberKind }
  | { do: "writeMap"; keyedBy?: string }
  | { do: "keep"; value: Scalar; kind: TypeRef["kind"] | undefined }
  | { do: keyof typeof PLAIN_ADVICE };

const PLAIN_ADVICE = {
  unwrap: "Give one value, not a list",
  wrap: "Put the value in a list",
  quote: "Write the number as a string",
  stopReading: "Stop reading it",
  stopSetting: "Stop setting it",
  move: "Use that in its place",
  checkTaker: "Check the code that takes it",
  handleAbsence: "Handle its absence",
  set: "Set it",
  decide: "It is not set here: set it, or accept the default",
  preview: "It is not set here: see in a preview whether it changes",
};

const isNumeric = ({ kind }: TypeRef): boolean => kind === "number" || kind === "integer";

/** For a list that became a map: the field that its items lost, which is now the map's key. */
function keyOf(was: TypeRef, is: TypeRef, { before, after }: Upgrade): string | undefined {
  const [old, next] = [objectsIn(was, before.types)[0], objectsIn(is, after.types)[0]];
  const lost = old?.input?.filter(
    ({ name, type }) => type.kind === "string" && !next?.input?.some((one) => one.name === name),
  );
  return next && lost?.length === 1 ? lost[0]?.name : undefined;
}

function reshaping(upgrade: Upgrade, [before, after]: (Field | undefined)[]): Advice | undefined {
  const [was, is] = [before?.type, after?.type];
  if (!was || !is || was.kind === is.kind) return undefined;
  if (was.kind === "array" && was.items.kind === is.kind) return { do: "unwrap" };
  if (is.kind === "array" && is.items.kind === was.kind) return { do: "wrap" };
  if (is.kind === "map") return { do: "writeMap", keyedBy: keyOf(was, is, upgrade) };
  return isNumeric(was) && is.kind === "string" ? { do: "quote" } : undefined;
}

const POINTS_ON = /\b(?:use|using|instead|replaced|superseded|favou?r|migrate|switch)\b/i;
/** A plain word names a field only where the sentence points at it: "Use domain instead". */
const FIELD_WORD = /(?<![\w.])(?:(?<=['"`]|\b(?:[Uu]se|by|favou?r of) )[a-z]\w*|[a-z]+[A-Z_]\w*)/g;

/** A field's deprecation mostly names its successor, and else a new field may have nearly its name. */
function afterRemoval(
  upgrade: Upgrade,
  subject: MemberUpgrade,
  change: Change,
  farewell = "",
): Advice {
  const [olds, news] = upgrade.fieldsBeside(subject, change);
  if (POINTS_ON.test(farewell)) {
    const words = new Set(farewell.match(FIELD_WORD)?.map(foldName));
    const names = news.map(({ name }) => name).filter((name) => words.has(foldName(name)));
    return names.length > 0 ? { do: "use", names } : { do: "move" };
  }
  const added = news.filter(({ name }) => !olds.some((old) => old.name === name));
  const name = nearestName(
    lastName(change.path),
    added.map((one) => one.name),
  );
  if (name !== undefined) return { do: "lookAt", name };
  return { do: change.side === "output" ? "stopReading" : "stopSetting" };
}

export function adviceOn(upgrade: Upgrade, subject: MemberUpgrade, change: Change): Advice[] {
  const { says, side, guide } = change;
  if (side === null) return [];
  const fields = upgrade.inputsChangedBy(subject, change);
  const isRead = side === "output";
  const kind = fields[1]?.type.kind;
  // The old default is written in the type that the input has now.
  const keep = (value: Scalar): Advice => ({
    do: "keep",
    value: kind === "string" ? String(value) : value,
    kind,
  });
  switch (says.what) {
    case "fieldRenamed": {
      const reshape = reshaping(upgrade, fields);
      return [
        { do: isRead ? "read" : "write", name: lastName(says.to) },
        ...(reshape ? [reshape] : []),
      ];
    }
    case "fieldRemoved": {
      const farewell = says.deprecated?.trim() ? says.deprecated : says.successor;
      return [afterRemoval(upgrade, subject, change, farewell)];
    }
    case "typeChanged":
      if (isRead) return [{ do: "checkTaker" }];
      return [
        reshaping(upgrade, fields) ?? { do: "giveAs", type: says.to, numberIs: says.numberIs },
      ];
    case "mayBeAbsent":
      return [{ do: "handleAbsence" }];
    case "addedRequired":
    case "nowRequired":
      return [{ do: "set" }];
    case "defaultChanged":
      // Docs may only have been corrected, and setting their old value would then be the change.
      return [says.isDeclared || guide ? keep(says.from) : { do: "preview" }];
    case "defaultRemoved":
      return [keep(says.value)];
    case "defaultAdded":
    case "addedWithDefault":
    case "addedProtection":
      return [{ do: "decide" }];
    default:
      return [];
  }
}

export function wordAdvice(advice: Advice, language: Language): string {
  const { flag, spellType } = NAMING[language];
  const named = (name: string): string => quote(spellPath(name, language));
  switch (advice.do) {
    case "write":
    case "read":
      return `${upperFirst(advice.do)} ${named(advice.name)} instead`;
    case "use":
      return `Use ${advice.names.map(named).join(" and ")} instead`;
    case "lookAt":
      return `See whether the new ${named(advice.name)} takes its place`;
    case "giveAs":
      return `Give it as ${quote(spellType?.(advice.type, advice.numberIs) ?? advice.type)}`;
    case "writeMap":
      return `Write a map${advice.keyedBy ? `, with each item's ${named(advice.keyedBy)} as its key` : ""}`;
    case "keep": {
      // A default from the docs is text, whatever the field's type.
      const { value, kind } = advice;
      const needsQuotes = kind === "string" && /^(?:true|false|-?[\d.]+)$/i.test(String(value));
      const written = kind === "boolean" ? flag(/^true$/i.test(String(value))) : value;
      return `Set it to ${quote(needsQuotes ? `"${value}"` : written)} to keep what you have`;
    }
    default:
      return PLAIN_ADVICE[advice.do];
  }
}
