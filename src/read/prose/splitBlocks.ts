import { SDK_LANGUAGES } from "../../model/language";
import { matchesOf } from "./literals";

/** A run of prose, or one fenced block with its fences. */
export interface DocPiece {
  text: string;
  /** The fence's label, which may be empty. Absent for prose. */
  fence?: string;
  /** One of several translations of the same code, of which each SDK shows its own. */
  translation?: boolean;
}

const ODD_MARK =
  /<!--(?:Start|End) PulumiCodeChooser -->|\{\{% ?\/?examples? ?%\}\}|<break>|\r\n?/g;
const OPENS_CHOOSER = String.raw`<!--Start PulumiCodeChooser -->|\{\{% ?example ?%\}\}`;
const CLOSES_CHOOSER = String.raw`<!--End PulumiCodeChooser -->|\{\{% ?\/example ?%\}\}`;
const CHOOSER_MARK = new RegExp(`^(?:${OPENS_CHOOSER}|${CLOSES_CHOOSER})$`);
/** A line at which a block may start or end. Nearly all of an SDK is the code between two of them. */
const BOUNDARY = new RegExp(
  String.raw`\n(?:[ \t]*(\x60{3,})([^\x60\n]*)|(${OPENS_CHOOSER})|${CLOSES_CHOOSER})(?=\n)`,
  "g",
);

/** Generators glue these marks to fences and prose, so each gets a line of its own. */
function onOwnLine(mark: string): string {
  return CHOOSER_MARK.test(mark) ? `\n${mark}\n` : "\n";
}

const SPACE_AT_LINE_END = /[ \t]\n/;

export function trimLineEnds(text: string): string {
  if (!SPACE_AT_LINE_END.test(text)) return text.trimEnd();
  return text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();
}

/** Without chooser marks, TypeScript and Python side by side still show a set of translations. */
function markUnlabelledTranslations(blocks: readonly DocPiece[]): void {
  let run: DocPiece[] = [];
  for (const block of [...blocks, { text: "" }]) {
    if (block.fence !== undefined) {
      run.push(block);
      continue;
    }
    const labels = new Set(run.map(({ fence }) => fence));
    if (SDK_LANGUAGES.every((language) => labels.has(language))) {
      for (const code of run) code.translation = true;
    }
    run = [];
  }
}

/** Tells prose from code, so that cleaning never touches code. */
export function splitBlocks(markdown: string): DocPiece[] {
  const mayHaveMarks =
    markdown.includes("<") || markdown.includes("%}}") || markdown.includes("\r");
  const plain = mayHaveMarks ? markdown.replace(ODD_MARK, onOwnLine) : markdown;
  if (plain === markdown && !plain.includes("```")) return [{ text: plain }];
  const text = `\n${plain}\n`;
  const blocks: DocPiece[] = [];
  let start = 1;
  let open: { ticks: string; fence: string } | undefined;
  let inChooser = false;

  function endBlock(end: number, closing = ""): void {
    const own = text.slice(start, end) + closing;
    if (open) blocks.push({ text: trimLineEnds(own), fence: open.fence, translation: inChooser });
    else if (own.trim() !== "") blocks.push({ text: own });
    start = end + 1;
    open = undefined;
  }

  for (const { index, 0: line, 1: ticks, 2: label = "", 3: opener } of matchesOf(BOUNDARY, text)) {
    if (ticks === undefined) {
      endBlock(index, open && `\n${open.ticks}`);
      start = index + line.length + 1;
      inChooser = opener !== undefined;
    } else if (!open) {
      endBlock(index);
      open = { ticks, fence: label.trim() };
    } else if (line.trim() === open.ticks) {
      endBlock(index + line.length);
    }
  }
  endBlock(text.length - 1);
  markUnlabelledTranslations(blocks);
  return blocks;
}
