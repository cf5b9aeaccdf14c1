import { splitAtFences } from "../../model/words/fences";
import { withoutMarkup } from "../../model/words/markup";
import { codeSpan } from "../../model/words/quote";
import type { Fact } from "./facts";
import { asText, type FieldLine, type OutlinePart } from "./outline";

/** Rewrites each fenced block, and each line outside them. */
function mapMarkdown(
  markdown: string,
  onProse: (text: string) => string,
  onCode: (block: string, code: string) => string,
): string {
  return splitAtFences(markdown)
    .map(({ markdown: piece, fenced }) =>
      // An open fence must not exempt the rest of the text from what is done to prose.
      fenced && !fenced.missingFence
        ? onCode(piece, `${fenced.lines.join("\n")}\n`)
        : piece.replace(/^.+$/gm, onProse),
    )
    .join("");
}

/** Escapes tags and images, which a Markdown renderer would interpret or fetch. */
function inert(line: string): string {
  return line.replace(/(`+)[^`]*\1|\\.|<(?!https?:\/\/[^\s<>]*>)|!(?=\[)/g, (found) =>
    found.length === 1 ? `\\${found}` : found,
  );
}

const factText = ({ text, evidence }: Fact): string =>
  evidence ? `${text} (from ${evidence})` : text;

function fieldItem({ path, type, markers, summary }: FieldLine): string {
  const head = [`- ${codeSpan(path)} ${codeSpan(type)}`, ...markers].join(", ");
  return summary ? `${head}: ${asText(summary)}` : head;
}

function blockMarkdown(block: OutlinePart): string {
  switch (block.kind) {
    case "heading":
      return `${"#".repeat(block.level)} ${block.text}`;
    case "prose":
      return mapMarkdown(block.text, inert, (whole) => whole);
    case "facts":
      return block.facts.map((fact) => `- **${fact.name}**: ${inert(factText(fact))}`).join("\n");
    case "fields":
      return block.lines.map(fieldItem).join("\n");
  }
}

export function asMarkdown(blocks: readonly OutlinePart[]): string {
  return `${blocks.map(blockMarkdown).join("\n\n")}\n`;
}

/** Cells longer than this do not push the other rows' to the right. */
const COLUMN_WIDTH = 64;

function columns(rows: string[][]): string[] {
  const widthOf = (at: number): number =>
    rows.reduce((most, row) => Math.max(most, Math.min(row[at]?.length ?? 0, COLUMN_WIDTH)), 0);
  const widths = (rows[0] ?? []).map((_, at) => widthOf(at));
  return rows.map((row) =>
    `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd(),
  );
}

/** A terminal cannot follow a link, so its address is shown. */
function proseText(line: string): string {
  const spelledOut = line.replace(
    /\[([^[\]]*)\]\((https?:[^\s()]*)\)/g,
    (_, label: string, url: string) => (label === url ? url : `${label} (${url})`),
  );
  return withoutMarkup(spelledOut.replace(/^#+ /, ""));
}

function blockText(block: OutlinePart): string {
  switch (block.kind) {
    case "heading": {
      const text = withoutMarkup(block.text);
      return `${text}\n${(["=", "-"][block.level - 1] ?? "·").repeat(text.length)}`;
    }
    case "prose":
      return mapMarkdown(block.text, proseText, (_, code) =>
        code.trimEnd().replace(/^(?=.)/gm, "    "),
      );
    case "facts":
      return columns(block.facts.map((fact) => [fact.name, withoutMarkup(factText(fact))])).join(
        "\n",
      );
    case "fields": {
      const rows = columns(
        block.lines.map(({ path, type, markers }) => [path, type, markers.join(", ")]),
      );
      return block.lines
        .map(({ summary }, at) => `${rows[at]}${summary && `\n      ${summary}`}`)
        .join("\n");
    }
  }
}

export function asPlainText(blocks: readonly OutlinePart[]): string {
  return `${blocks.map(blockText).join("\n\n")}\n`;
}
