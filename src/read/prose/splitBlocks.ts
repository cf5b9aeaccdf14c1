/** A run of prose, or one fenced block with its fences. */
export interface Block {
  text: string;
  /** The fence's label, which may be empty. Absent for prose. */
  fence?: string;
  /** One of several translations of the same code, of which each SDK shows its own. */
  translation?: boolean;
}

const CHOOSER_MARK =
  /<!--(?:Start|End) PulumiCodeChooser -->|\{\{% ?\/?examples? ?%\}\}|<break>|\r\n?/g;
const OPENS_CHOOSER = /^(?:<!--Start PulumiCodeChooser -->|\{\{% ?example ?%\}\})$/;
const CLOSES_CHOOSER = /^(?:<!--End PulumiCodeChooser -->|\{\{% ?\/example ?%\}\})$/;
const OPENING_FENCE = /^[ \t]*(`{3,})(?!`)([^`]*)$/;

function isChooserMark(line: string): boolean {
  return OPENS_CHOOSER.test(line) || CLOSES_CHOOSER.test(line);
}

/** Generators glue these marks to fences and prose, so each gets a line of its own. */
function onOwnLine(mark: string): string {
  return isChooserMark(mark) ? `\n${mark}\n` : "\n";
}

/** Without chooser marks, TypeScript and Python side by side still show a set of translations. */
function markUnlabelledTranslations(blocks: readonly Block[]): void {
  let run: Block[] = [];
  for (const block of [...blocks, { text: "" }]) {
    if (block.fence !== undefined) {
      run.push(block);
      continue;
    }
    const labels = new Set(run.map(({ fence }) => fence));
    if (labels.has("typescript") && labels.has("python")) {
      for (const code of run) code.translation = true;
    }
    run = [];
  }
}

/** Tells prose from code, so that cleaning never touches code. */
export function splitBlocks(markdown: string): Block[] {
  const text = markdown.replace(CHOOSER_MARK, onOwnLine);
  if (text === markdown && !text.includes("```")) return [{ text }];
  const blocks: Block[] = [];
  let lines: string[] = [];
  let open: { ticks: string; fence: string } | undefined;
  let inChooser = false;

  function flush(): void {
    const joined = lines.join("\n");
    if (open) blocks.push({ text: joined, fence: open.fence, translation: inChooser });
    else if (joined.trim() !== "") blocks.push({ text: joined });
    lines = [];
    open = undefined;
  }

  for (const line of text.split("\n")) {
    if (isChooserMark(line)) {
      if (open) lines.push(open.ticks);
      flush();
      inChooser = OPENS_CHOOSER.test(line);
    } else if (open) {
      lines.push(line.trimEnd());
      if (line.trim() === open.ticks) flush();
    } else {
      const [, ticks, label = ""] = OPENING_FENCE.exec(line) ?? [];
      if (ticks !== undefined) {
        flush();
        open = { ticks, fence: label.trim() };
      }
      lines.push(line);
    }
  }
  flush();
  markUnlabelledTranslations(blocks);
  return blocks;
}
