import { memberName, messageOf, spellPath } from "../languages/names";
import { NAMING } from "../languages/naming";
import type { Change } from "../model/changes/change";
import { lastName, qualify } from "../model/ids";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import { getOrMake } from "../model/plainData";
import { brokenRuleMessage, type BrokenRule } from "../model/rules/brokenRules";
import { fieldReplacement } from "../model/rules/nodeFacts";
import type { Field, Scalar } from "../model/types";
import { quote, quoteList } from "../model/words/quote";
import { boundsText } from "../model/words/text";
import type { MemberUpgrade, Upgrade } from "./Upgrade";

// Messages quote what a provider declares, and never a value of the program's.

/** "`storage.Bucket` input `lifecycle_rules`", or the member alone. */
export function placeText(
  member: Member,
  side: Change["side"],
  path: string,
  language: Language,
): string {
  const owner =
    member.kind === "method" ? member.id.slice(0, -member.name.length - 1) : member.module;
  const name = quote(qualify(owner, memberName(member, language)));
  return side === null
    ? name
    : `${name} ${side === "config" ? "setting" : side} ${quote(spellPath(path, language))}`;
}

function reshaping(before: Field | undefined, after: Field | undefined): string | undefined {
  const [was, is] = [before?.type.kind, after?.type.kind];
  if (!was || !is || was === is) return undefined;
  if (was === "array") return "Give one value, not a list";
  if (is === "array") return "Put the value in a list";
  return was === "number" && is === "string" ? "Write the number as a string" : undefined;
}

/** What to write instead, where the change's own words do not say it. */
function advice(
  change: Change,
  fields: [Field | undefined, Field | undefined],
  language: Language,
): string | undefined {
  const { says, side } = change;
  if (side === null) return undefined;
  const isRead = side === "output";
  const keep = (value: Scalar): string => {
    // A default from the docs is text, whatever the field's type.
    const isFlag = fields[1]?.type.kind === "boolean";
    const written = isFlag ? NAMING[language].flag(/^true$/i.test(String(value))) : value;
    return `Set it to ${quote(written)} to keep what you have`;
  };
  switch (says.what) {
    case "fieldRenamed": {
      const write = `${isRead ? "Read" : "Write"} ${quote(spellPath(lastName(says.to), language))} instead`;
      return [write, isRead ? undefined : reshaping(...fields)].filter(Boolean).join(". ");
    }
    case "fieldRemoved":
      return isRead ? "Stop reading it" : "Stop setting it";
    case "typeChanged":
      return isRead
        ? "Check the code that takes it"
        : (reshaping(...fields) ?? `Give it as ${quote(says.to)}`);
    case "mayBeAbsent":
      return "Handle its absence";
    case "addedRequired":
    case "nowRequired":
      return "Set it";
    case "defaultChanged":
      return keep(says.from);
    case "defaultRemoved":
      return keep(says.value);
    case "defaultAdded":
    case "addedWithDefault":
    case "addedProtection":
      return "It is not set here: set it, or accept the default";
    default:
      return undefined;
  }
}

const messages = new WeakMap<Change, Map<string, string>>();

export function changeMessage(
  change: Change,
  path: string,
  subject: MemberUpgrade,
  upgrade: Upgrade,
  language: Language,
): string {
  const known = getOrMake(messages, change, () => new Map<string, string>());
  return getOrMake(known, `${language} ${path}`, () => {
    const [before, after] = upgrade.inputsChangedBy(subject, change);
    const says = messageOf(change, language);
    const replaces =
      change.severity === "risky" &&
      subject.member.kind === "resource" &&
      !says.includes("replaces the resource") &&
      after !== undefined &&
      fieldReplacement(after, upgrade.after.pkg.knows).answer === "yes";
    const sentences = [
      `${placeText(subject.member, change.side, path, language)}: ${says}`,
      advice(change, [before, after], language),
      replaces ? "A change of its value replaces the resource" : undefined,
    ];
    return `${sentences.filter(Boolean).join(". ")}.`;
  });
}

export function ruleSentence(broken: BrokenRule, language: Language): string {
  switch (broken.rule) {
    case "values":
      return `The value must be one of ${quoteList(broken.values)}.`;
    case "range":
      return `The value must be ${boundsText(broken.min, broken.max)}.`;
    case "items":
      return `The number of items must be ${boundsText(broken.min, broken.max)}.`;
    default:
      return brokenRuleMessage(broken, (path) => spellPath(path, language));
  }
}
