import { ALL_LANGUAGES, type Language } from "../../model/languages";
import type { Member } from "../../model/member";
import type { Example } from "../../model/prose";
import { proseOf } from "./proseOf";
import { splitBlocks, type Block } from "./splitBlocks";

interface Section {
  /** 0 before the first heading. */
  level: number;
  title: string;
  blocks: Block[];
}

const HEADING = /^(#{2,3}) +(\S.*)$/m;
const EXAMPLES_TITLE = /^Examples?(?: Usages?)?\b[\s:–-]*/i;
const IMPORT_TITLE = /^Import(?:ing)?$/i;

function splitSections(blocks: readonly Block[]): Section[] {
  let section: Section = { level: 0, title: "", blocks: [] };
  const sections = [section];
  for (const block of blocks) {
    const [text = "", ...rest] =
      block.fence === undefined ? block.text.split(HEADING) : [block.text];
    section.blocks.push({ ...block, text });
    for (let at = 0; at < rest.length; at += 3) {
      const [hashes = "", title = "", body = ""] = rest.slice(at, at + 3);
      section = { level: hashes.length, title: title.trim(), blocks: [{ text: body }] };
      sections.push(section);
    }
  }
  return sections;
}

function withHeading({ level, title, blocks }: Section): Block[] {
  return level === 0 ? blocks : [{ text: `${"#".repeat(level)} ${title}` }, ...blocks];
}

function languagesOf({ blocks }: Section): Language[] {
  return ALL_LANGUAGES.filter((language) => blocks.some(({ fence }) => fence === language));
}

function toExample(section: Section): Example[] {
  const body = proseOf(section.blocks);
  if (!body) return [];
  const title = proseOf([{ text: section.title.replace(EXAMPLES_TITLE, "") }])?.text;
  return [{ ...(title && { title }), body, languages: languagesOf(section) }];
}

/** Some of gcp's pages hold all their examples twice. */
function withoutRepeats(examples: readonly Example[]): Example[] {
  const keyOf = ({ title = "", body }: Example): string =>
    `${title}\n${body.text}${body.python ?? ""}`;
  return [...new Map(examples.map((example) => [keyOf(example), example])).values()];
}

/** Cleans the description of a resource or function, and splits out its examples and import docs. */
export function cleanMemberDocs(
  raw: string,
): Pick<Member, "description" | "examples" | "importDocs"> {
  const parts: Record<"description" | "examples" | "import", Section[]> = {
    description: [],
    examples: [],
    import: [],
  };
  let part: keyof typeof parts = "description";
  for (const section of splitSections(splitBlocks(raw))) {
    if (section.level === 2 && IMPORT_TITLE.test(section.title)) {
      part = "import";
      parts.import.push({ ...section, level: 0 });
      continue;
    }
    if (EXAMPLES_TITLE.test(section.title)) part = "examples";
    else if (section.level === 2) part = "description";
    // gcp's IAM resources put their examples under headings of other names.
    const isStrayExample =
      part === "description" && section.level > 0 && languagesOf(section).length > 0;
    parts[isStrayExample ? "examples" : part].push(section);
  }
  const description = proseOf(parts.description.flatMap(withHeading));
  const examples = withoutRepeats(parts.examples.flatMap(toExample));
  const importDocs = proseOf(parts.import.flatMap(withHeading));
  return {
    ...(description && { description }),
    ...(examples.length > 0 && { examples }),
    ...(importDocs && { importDocs }),
  };
}
