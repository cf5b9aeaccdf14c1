import type { DocPiece } from "./splitBlocks";

/** A heading of a member's docs, with what follows it up to the next. */
export interface Section {
  /** 0 before the first heading. */
  level: number;
  title: string;
  blocks: DocPiece[];
}

const HEADING = /^(#{1,3}) +(\S.*)$/m;

export function splitSections(blocks: readonly DocPiece[]): Section[] {
  let section: Section = { level: 0, title: "", blocks: [] };
  const sections = [section];
  for (const block of blocks) {
    if (block.fence !== undefined || !block.text.includes("# ")) {
      section.blocks.push(block);
      continue;
    }
    const [text = "", ...rest] = block.text.split(HEADING);
    section.blocks.push({ text });
    for (let at = 0; at < rest.length; at += 3) {
      const [hashes = "", title = "", body = ""] = rest.slice(at, at + 3);
      section = { level: hashes.length, title: title.trim(), blocks: [{ text: body }] };
      sections.push(section);
    }
  }
  return sections;
}

const HAS_WORDS = /[\p{L}\p{N}]/u;

function isEmpty({ blocks }: Section): boolean {
  return !blocks.some(({ text }) => HAS_WORDS.test(text));
}

/** Puts sections together again. A heading over nothing is dropped, unless it is a sentence. */
export function joinSections(sections: readonly Section[]): DocPiece[] {
  const joined: DocPiece[][] = [];
  let nextLevel = 0;
  for (const section of sections.toReversed()) {
    const { level, title, blocks } = section;
    if (level === 0) joined.push(isEmpty(section) ? [] : blocks);
    else if (!HAS_WORDS.test(title)) joined.push(blocks);
    else if (!isEmpty(section) || (level > 1 && nextLevel > level)) {
      joined.push([{ text: `${"#".repeat(level)} ${title}` }, ...blocks]);
      nextLevel = level;
    } else if (title.endsWith(".")) joined.push([{ text: title }]);
  }
  return joined.reverse().flat();
}
