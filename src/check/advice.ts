import { spellPath } from "../languages/names";
import { NAMING } from "../languages/naming";
import type { Change } from "../model/changes/change";
import { lastName } from "../model/ids";
import type { Language } from "../model/language";
import type { Field, Scalar } from "../model/types";
import { quote } from "../model/words/quote";
import { upperFirst } from "../model/words/text";

/** What to write instead, where a change's own words do not say it. */
export type Advice =
  | { do: "write" | "read"; name: string }
  | { do: "giveAs"; type: string }
  | { do: "keep"; value: Scalar; isFlag: boolean }
  | { do: keyof typeof PLAIN_ADVICE };

const PLAIN_ADVICE = {
  unwrap: "Give one value, not a list",
  wrap: "Put the value in a list",
  quote: "Write the number as a string",
  stopReading: "Stop reading it",
  stopSetting: "Stop setting it",
  checkTaker: "Check the code that takes it",
  handleAbsence: "Handle its absence",
  set: "Set it",
  decide: "It is not set here: set it, or accept the default",
};

type FieldPair = [before: Field | undefined, after: Field | undefined];

function reshaping([before, after]: FieldPair): Advice | undefined {
  const [was, is] = [before?.type.kind, after?.type.kind];
  if (!was || !is || was === is) return undefined;
  if (was === "array") return { do: "unwrap" };
  if (is === "array") return { do: "wrap" };
  return was === "number" && is === "string" ? { do: "quote" } : undefined;
}

export function adviceOn({ says, side }: Change, fields: FieldPair): Advice[] {
  if (side === null) return [];
  const isRead = side === "output";
  const isFlag = fields[1]?.type.kind === "boolean";
  switch (says.what) {
    case "fieldRenamed": {
      const reshape = reshaping(fields);
      return [
        { do: isRead ? "read" : "write", name: lastName(says.to) },
        ...(reshape ? [reshape] : []),
      ];
    }
    case "fieldRemoved":
      return [{ do: isRead ? "stopReading" : "stopSetting" }];
    case "typeChanged":
      return [
        isRead ? { do: "checkTaker" } : (reshaping(fields) ?? { do: "giveAs", type: says.to }),
      ];
    case "mayBeAbsent":
      return [{ do: "handleAbsence" }];
    case "addedRequired":
    case "nowRequired":
      return [{ do: "set" }];
    case "defaultChanged":
      return [{ do: "keep", value: says.from, isFlag }];
    case "defaultRemoved":
      return [{ do: "keep", value: says.value, isFlag }];
    case "defaultAdded":
    case "addedWithDefault":
    case "addedProtection":
      return [{ do: "decide" }];
    default:
      return [];
  }
}

export function wordAdvice(advice: Advice, language: Language): string {
  switch (advice.do) {
    case "write":
    case "read":
      return `${upperFirst(advice.do)} ${quote(spellPath(advice.name, language))} instead`;
    case "giveAs":
      return `Give it as ${quote(advice.type)}`;
    case "keep": {
      // A default from the docs is text, whatever the field's type.
      const { value, isFlag } = advice;
      return `Set it to ${quote(isFlag ? NAMING[language].flag(/^true$/i.test(String(value))) : value)} to keep what you have`;
    }
    default:
      return PLAIN_ADVICE[advice.do];
  }
}
