import { splitToken } from "../../model/ids";
import { BASE_LANGUAGE, SDK_LANGUAGES, type Language } from "../../model/language";
import type { Member } from "../../model/member";
import type { Example } from "../../model/prose";
import { withoutMarkup } from "../../model/words/markup";
import { cleanImportDocs } from "./cleanImportDocs";
import { proseOf } from "./proseOf";
import { joinSections, splitSections, type Section } from "./sections";
import { splitBlocks, type DocPiece } from "./splitBlocks";
import { statedSuccessor } from "./statedSuccessor";

const EXAMPLES_TITLE = /^Examples?(?: Usages?)?\b[\s:–-]*/i;
const IMPORT_TITLE = /^Import(?:ing)?$/i;

function languagesOf({ blocks }: Section): Language[] {
  return SDK_LANGUAGES.filter((language) => blocks.some(({ fence }) => fence === language));
}

function titleOf(heading: string): string {
  if (/^[A-Za-z0-9 .]*$/.test(heading)) return heading;
  return withoutMarkup(proseOf([{ text: heading }])?.text ?? "").replace(/:$/, "");
}

function toExample(section: Section): Example[] {
  const body = proseOf(section.blocks);
  if (!body) return [];
  const title = titleOf(section.title.replace(EXAMPLES_TITLE, ""));
  return [{ ...(title && { title }), body, languages: languagesOf(section) }];
}

/** Some pages hold all their examples twice. */
function withoutRepeats(examples: readonly Example[]): readonly Example[] {
  const titles = new Set(examples.map(({ title }) => title));
  if (titles.size === examples.length) return examples;
  const keyOf = ({ title = "", body }: Example): string =>
    `${title}\n${body.text}${Object.values(body.textIn ?? {}).join()}`;
  return [...new Map(examples.map((example) => [keyOf(example), example])).values()];
}

/** A page that several resources share has an example named after each. */
function ownFirst(examples: readonly Example[], token: string): Example[] {
  const ending = `.${splitToken(token).name}`;
  const rank = ({ title }: Example): number => (title?.endsWith(ending) ? 0 : 1);
  return examples.toSorted((a, b) => rank(a) - rank(b));
}

const CONSTRUCTED = /(?<=\bnew )\w+(?:\.\w+)+(?=\()/g;

function isExampleCode({ fence, translation }: DocPiece): boolean {
  return translation === true || SDK_LANGUAGES.some((language) => language === fence);
}

/** Cuts prose before its last paragraph, if that leads to what follows. */
function splitLead(text: string): [rest: string, lead: string] {
  const trimmed = text.trimEnd();
  if (!trimmed.endsWith(":")) return [text, ""];
  const at = trimmed.lastIndexOf("\n\n") + 1;
  return [trimmed.slice(0, at), trimmed.slice(at)];
}

/** Takes the programs out of an introduction, and names each after the last resource that it makes. */
function splitIntroduction(section: Section): { introduction: Section; examples: Section[] } {
  const kept: DocPiece[] = [];
  const examples: Section[] = [];
  section.blocks.forEach((block, at) => {
    if (!isExampleCode(block)) {
      kept.push(block);
      return;
    }
    const previous = section.blocks[at - 1];
    const moved = [block];
    if (previous && previous.fence === undefined) {
      const [rest, lead] = splitLead(previous.text);
      // The opening words describe the member, whatever they lead to.
      if (at > 1 || rest.trim() !== "") {
        kept[kept.length - 1] = { text: rest };
        moved.unshift({ text: lead });
      }
    }
    const last = examples.at(-1);
    // A translation, or code that makes nothing, goes on with the example before it.
    const title =
      (block.fence === BASE_LANGUAGE ? block.text.match(CONSTRUCTED)?.at(-1) : undefined) ??
      last?.title ??
      "";
    if (last?.title === title) last.blocks.push(...moved);
    else examples.push({ level: 2, title, blocks: moved });
  });
  // A lone example needs no name to tell it apart.
  if (examples.length === 1) for (const example of examples) example.title = "";
  return { introduction: { ...section, blocks: kept }, examples };
}

/** Shorter paragraphs, such as "For example:", are repeated for good reason. */
const MIN_REPEAT_LENGTH = 40;

/** Some pages start over halfway, so a paragraph that an earlier section had is dropped. */
function withoutRepeatedParagraphs(sections: readonly Section[]): readonly Section[] {
  if (sections.length < 2) return sections;
  const seen = new Set<string>();
  return sections.map((section) => {
    const own: string[] = [];
    const blocks = section.blocks.map((block) => {
      if (block.fence !== undefined) return block;
      const paragraphs = block.text.split("\n\n").filter((text) => !seen.has(text.trim()));
      own.push(...paragraphs.map((text) => text.trim()));
      return { text: paragraphs.join("\n\n") };
    });
    for (const text of own) if (text.length >= MIN_REPEAT_LENGTH) seen.add(text);
    return { ...section, blocks };
  });
}

type Part = "description" | "examples" | "import";

function sortSections(sections: readonly Section[]): Record<Part, Section[]> {
  const parts: Record<Part, Section[]> = { description: [], examples: [], import: [] };
  let part: Part = "description";
  for (const section of sections) {
    if (section.level === 2 && IMPORT_TITLE.test(section.title)) {
      part = "import";
      parts.import.push({ ...section, level: 0 });
      continue;
    }
    if (EXAMPLES_TITLE.test(section.title)) part = "examples";
    else if (section.level === 2 || (section.level === 1 && part !== "import"))
      part = "description";

    // Examples also stand under headings of other names, or under none.
    if (part !== "description" || languagesOf(section).length === 0) parts[part].push(section);
    else if (section.level > 1) parts.examples.push(section);
    else {
      const { introduction, examples } = splitIntroduction(section);
      parts.description.push(introduction);
      parts.examples.push(...examples);
    }
  }
  return parts;
}

/** Cleans the description of a resource or function, and splits out its examples and import docs. */
export function cleanMemberDocs(
  raw: string,
  token: string,
): Pick<Member, "description" | "successor" | "examples" | "importDocs"> {
  const parts = sortSections(splitSections(splitBlocks(raw)));
  const description = proseOf(joinSections(withoutRepeatedParagraphs(parts.description)));
  const examples = ownFirst(withoutRepeats(parts.examples.flatMap(toExample)), token);
  const importDocs = cleanImportDocs(parts.import, token);
  const successor = description && statedSuccessor(description.text);
  return {
    ...(description && { description }),
    ...(successor && { successor }),
    ...(examples.length > 0 && { examples }),
    ...(importDocs && { importDocs }),
  };
}
