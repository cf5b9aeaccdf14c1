import { spellPath } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import type { FieldNode } from "../../model/fieldTree";
import { BASE_LANGUAGE } from "../../model/language";
import { firstSentence } from "../../model/prose";
import { isRequiredIn } from "../../model/types";
import { codeSpan } from "../../model/words/quote";
import { plural, upperFirst } from "../../model/words/text";
import { remarksOn, type ShownExample } from "../../snippets/examples/exampleAsWritten";
import { typeOf, type Fact } from "./facts";
import { descriptionOf, markersOf } from "./fieldRow";
import type { Showing } from "./showing";

export interface FieldLine {
  path: string;
  type: string;
  markers: string[];
  /** Plain text. */
  summary: string;
}

/** A part of what is shown. Text is Markdown. */
export type OutlinePart =
  | { kind: "heading"; level: number; text: string }
  | { kind: "prose"; text: string }
  | { kind: "facts"; facts: Fact[] }
  | { kind: "fields"; lines: FieldLine[] };

const prose = (text: string | false | undefined): OutlinePart[] =>
  text ? [{ kind: "prose", text }] : [];

function section(text: string, blocks: OutlinePart[], level = 2): OutlinePart[] {
  return blocks.length === 0 ? [] : [{ kind: "heading", level, text }, ...blocks];
}

export function fieldLine(node: FieldNode, { subject, language }: Showing): FieldLine {
  return {
    path: spellPath(node.path, language),
    type: typeOf(node, subject, language),
    markers: markersOf(node, subject, isRequiredIn(language, node.field)),
    summary: firstSentence(descriptionOf(node, subject, language) ?? ""),
  };
}

/** A resource gives every input back as an output, so only its other outputs are listed. */
export function isListed({ side, input }: FieldNode, { subject }: Showing): boolean {
  return side === "input" || !input || subject.member.kind !== "resource";
}

function fieldSections(showing: Showing): OutlinePart[] {
  const { subject, beneath } = showing;
  const table = (side?: FieldNode["side"]): OutlinePart[] => {
    const nodes = beneath.nodes.filter(
      (node) => !side || (node.side === side && isListed(node, showing)),
    );
    return nodes.length === 0
      ? []
      : [{ kind: "fields", lines: nodes.map((node) => fieldLine(node, showing)) }];
  };
  const outputs = subject.member.kind === "resource" ? "Outputs, besides the inputs" : "Outputs";
  return [
    ...(subject.node
      ? section("Fields", table())
      : [...section("Inputs", table("input")), ...section(outputs, table("output"))]),
    ...prose(
      beneath.goesDeeper && "Some of these have fields of their own. Give one's path to see them.",
    ),
  ];
}

function exampleNote(example: ShownExample, { language }: Showing): string | false {
  const base = NAMING[BASE_LANGUAGE].title;
  if (example.translated) return `Translated from the provider's ${base}.`;
  const reason = example.whyNot ? `, because ${example.whyNot}` : "";
  return example.language !== language && `${NAMING[example.language].title} only${reason}.`;
}

export function exampleSections(showing: Showing): OutlinePart[] {
  const blocks = showing.examples.flatMap((example) =>
    section(
      asText(example.title ?? "Example"),
      [
        ...prose(exampleNote(example, showing)),
        ...prose(example.markdown),
        ...remarksOn(example).flatMap(prose),
      ],
      3,
    ),
  );
  const rest =
    showing.moreExamples > 0 && `It has ${plural(showing.moreExamples, "more example")}.`;
  return section("Examples", [...blocks, ...prose(rest)]);
}

/** Escapes plain text for use within Markdown. */
export function asText(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[*[\]<>`|~]|(?<!\w)_|_(?!\w)/g, "\\$&");
}

export function outlineOf(showing: Showing): OutlinePart[] {
  const { subject, language, facts, links } = showing;
  const { info, member, node } = subject;
  const title = [member.id, ...(node ? [spellPath(node.path, language)] : [])]
    .map(codeSpan)
    .join(" ");
  const kind = node ? `${node.side} of the ${member.kind}` : member.kind;
  const version = codeSpan(`${info.name} ${info.version}`);
  return [
    { kind: "heading", level: 1, text: title },
    ...prose(`${upperFirst(kind)} ${codeSpan(member.token)} in ${version}`),
    ...prose(showing.description),
    ...(facts.length > 0 ? [{ kind: "facts", facts } as const] : []),
    ...fieldSections(showing),
    ...exampleSections(showing),
    ...section("Import", prose(showing.importGuide)),
    ...section("Elsewhere", prose(links.map(({ title, url }) => `- ${title}: ${url}`).join("\n"))),
  ];
}
