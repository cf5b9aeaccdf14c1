import type { CodeReader } from "../../src/program/evaluate/instructions";
import { readProgram } from "../../src/program/evaluate/readProgram";
import type { Gap, OutputValue, ProgramValue } from "../../src/program/reading";

const outputText = ({ use, steps }: OutputValue) =>
  `${use.name} ${steps.map((step) => step ?? "*").join(".")}`;

function valueText(value: ProgramValue): string {
  switch (value.kind) {
    case "literal":
      return JSON.stringify(value.value);
    case "absent":
      return "none";
    case "unknown": {
      const parts = value.parts?.map((part) =>
        typeof part === "string" ? part : part ? valueText(part) : "?",
      );
      return parts ? `\`${parts.join("")}\`` : "?";
    }
    case "output":
      return `<${outputText(value)}>`;
    case "either":
      return value.options.map(valueText).join("|");
    case "list":
      return `[${value.items.map(valueText).join(",")}]`;
    case "object": {
      const entries = value.entries.map((entry) => `${entry.key}:${valueText(entry.value)}`);
      return `${value.madeBy?.name ?? ""}{${[...entries, ...(value.openAt ? ["..."] : [])].join(",")}}`;
    }
  }
}

function gapTexts(gap: Gap): string[] {
  if (gap.why === "arguments") return gap.keys.map(({ path }) => `passed ${path.join(".")}`);
  return [gap.why === "spent" ? gap.why : `${gap.why} ${gap.reaches.name}`.trim()];
}

/** Reads some files, in which `acme` is the provider, and puts the result in short texts. */
export function readingOf(files: Record<string, string>, reader: CodeReader) {
  const { uses, reads, mentions, gaps, unread } = readProgram(
    {
      files: Object.keys(files),
      read: (file) => files[file] ?? "",
      isProvider: (name) => name.endsWith("acme"),
    },
    reader,
  );
  return {
    uses: uses.map((use) => `${use.name} ${valueText(use.inputs)}`),
    reads: reads.map(outputText),
    mentions: mentions.map(({ name }) => name),
    gaps: gaps.flatMap(gapTexts),
    unread: unread.map(({ file, line }) => `${file}:${line}`),
  };
}
