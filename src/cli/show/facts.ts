import { evidenceLabel, factSheet } from "../../languages/factSheet";
import { memberName, spellPath } from "../../languages/names";
import { spellProse } from "../../languages/spellProse";
import { typeText } from "../../languages/typeText";
import type { FieldNode } from "../../model/fieldTree";
import type { Language } from "../../model/language";
import { effectiveType, knowsIntegers } from "../../model/rules/nodeFacts";
import { datingText, type Dates } from "../../model/rules/lifetimes";
import { TRIGGER_WORDS } from "../../model/rules/replacementWords";
import { replacingInputs } from "../../model/rules/replacingInputs";
import type { Scalar } from "../../model/types";
import { codeSpan, quote } from "../../model/words/quote";
import { upperFirst } from "../../model/words/text";
import type { Shown } from "./subject";

export interface Fact {
  name: string;
  /** One line of Markdown. */
  text: string;
  /** The fact's source, in words. */
  evidence?: string;
}

/** Past this, a list says how many more it has. */
const LIST_LENGTH = 40;

function listOf(items: readonly string[], length = LIST_LENGTH): string {
  const rest = items.length > length ? ` and ${items.length - length} more` : "";
  return [...items].slice(0, length).join(", ") + rest;
}

const quoted = (values: readonly Scalar[]): string => listOf(values.map(quote));

export function typeOf(node: FieldNode, subject: Shown, language: Language): string {
  const { info, types, member } = subject;
  return typeText(effectiveType(node), {
    ...{ language, types, side: node.side, sdk: info.sdk },
    inFunction: member.kind !== "resource",
    knowsIntegers: knowsIntegers(node, info.knows),
  });
}

function deprecation(message: string | undefined, subject: Shown, language: Language): Fact[] {
  if (message === undefined) return [];
  const text = spellProse({ text: message }, language, subject).replace(/\s+/g, " ");
  return [{ name: "Deprecated", text: text || "Yes" }];
}

function fieldFacts(node: FieldNode, subject: Shown, language: Language): Fact[] {
  const { info, member, usageOf } = subject;
  const sheet = factSheet(node, { ...subject, language }).map((line): Fact => {
    const items = line.values ?? line.paths?.map((path) => spellPath(path, language));
    const text = [items && quoted(items), line.text].filter(Boolean).join(". ");
    return { name: line.name, text, evidence: line.from && evidenceLabel(line.from, info) };
  });
  const usage = usageOf(member.id)?.fields.find(({ path }) => path === node.path);
  const given = (usage?.values ?? []).map(
    ({ key, value, count }) =>
      `${key === undefined ? "" : `${quote(key)}: `}${quote(value)} (${count}×)`,
  );
  const passed = (usage?.references ?? []).map(
    ({ member: other, output }) => `${codeSpan(other)} ${codeSpan(spellPath(output, language))}`,
  );
  return [
    { name: "Type", text: codeSpan(typeOf(node, subject, language)) },
    ...deprecation(node.field.deprecated, subject, language),
    ...sheet,
    { name: "Examples give it", text: listOf(given, 8) },
    { name: "Takes", text: listOf(passed, 8), evidence: "the examples" },
  ];
}

function replacedBy({ member, types, info }: Shown, language: Language): Fact[] {
  if (member.kind !== "resource" || member.role) return [];
  const { groups, caveats } = replacingInputs(member, types, info.knows);
  return [
    ...groups.map(({ trigger, from, nodes }) => ({
      name: TRIGGER_WORDS[trigger].heading,
      text: quoted(nodes.map(({ path }) => spellPath(path, language))),
      evidence: evidenceLabel(from, info),
    })),
    { name: "Replacement", text: caveats.join(" ") },
  ];
}

function memberFacts(subject: Shown, language: Language): Fact[] {
  const { member, usageOf } = subject;
  const usage = usageOf(member.id);
  const references = (usage?.fields ?? []).flatMap((field) => field.references);
  const others = (list: { member: string; count: number }[]): string => {
    const ids = list.toSorted((a, b) => b.count - a.count).map((other) => codeSpan(other.member));
    return listOf([...new Set(ids)], 8);
  };
  return [
    ...deprecation(member.deprecated, subject, language),
    ...replacedBy(subject, language),
    {
      name: "Terraform",
      text: member.terraformName === undefined ? "" : codeSpan(member.terraformName),
    },
    {
      name: "Methods",
      text: quoted((member.methods ?? []).map((one) => memberName(one, language))),
    },
    { name: "Refers to", text: others(references), evidence: "the examples" },
    { name: "Referred to by", text: others(usage?.referrers ?? []), evidence: "the examples" },
  ];
}

function history({ added, deprecated, removed }: Dates): Fact {
  const turns = [added, deprecated, removed].filter((turn) => turn !== undefined);
  return {
    name: "History",
    text: upperFirst(turns.map((turn) => `${turn.what} ${datingText(turn)}`).join(", ")),
  };
}

/** The facts of a member or a field, as the page's details have them. */
export function factsOf(subject: Shown, language: Language): Fact[] {
  const { node } = subject;
  const facts = node ? fieldFacts(node, subject, language) : memberFacts(subject, language);
  return [...facts, history(subject.dates)].filter(({ text }) => text !== "");
}
