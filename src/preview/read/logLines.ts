import { OPERATIONS } from "./displayLines";

// A log puts its own text before each line of the engine's:
//   Step #2 - "preview": +-gcp:storage/bucket:Bucket: (replace)
//   Step #2 - "preview":   ~ location: "US" => "EU"
// The first line is plainly the engine's from `+-` on, so what stands before that is a prefix. It is
// then taken from every line that starts alike, whatever its digits: they may be a time.

const MAX_LINE_LENGTH = 2000;
/** A log's lines may have several prefixes, such as one for each step of a job. */
const MAX_PREFIXES = 8;

// eslint-disable-next-line no-control-regex -- A terminal's colours and links, also as `gh` spells them out.
const ESCAPE = /(?:\x1b|\^\[)\[[\d;?]*[A-Za-z]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\ufeff/g;

/** What only the engine, or a language that it runs, starts a line with. */
const LINE_START = new RegExp(
  [
    String.raw`(?:[-+]{1,2}|~)\s*[^\s:]+:\S+: \((?:${OPERATIONS})\b`,
    String.raw`(?<=\s)(?:[-+]{1,2}|~)\s+[│├└─ ]*[\w-]+:\S*:\S+ `,
    String.raw`(?<=\s)pulumi:pulumi:Stack(?::| \()`,
    String.raw`(?<=\s)[\w-]+:\S*:\w+ \(.+\):$`,
    String.raw`(?<=\s)\[(?:urn=urn:|id=|provider[=:] ?urn:)`,
    String.raw`(?<=\s)~ \w+ *: .* => `,
    String.raw`(?<=\s)(?:Previewing \w+ \(|Diagnostics:$|Traceback \(most|"(?:steps": \[|urn": "urn:))`,
  ].join("|"),
);

/** A pattern for the lines that start as a text does. */
function shapeOf(prefix: string): string {
  return prefix
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\d+/g, "\\d+")
    .replace(/\s+/g, "\\s+");
}

/** The prefixes that stand before the engine's lines. Undefined where no line is plainly the engine's. */
function prefixesBeforeEngine(lines: readonly string[]): string[] | undefined {
  const counts = new Map<string, number>();
  for (const line of lines) {
    const start = LINE_START.exec(` ${line}`)?.index;
    if (start === undefined) continue;
    const shape = shapeOf(` ${line}`.slice(0, start).trim());
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  if (counts.size === 0) return undefined;
  // A value may quote the engine, but less often than the engine itself speaks.
  const bare = counts.get("") ?? 0;
  return [...counts]
    .filter(([shape, count]) => shape !== "" && count >= bare)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_PREFIXES)
    .map(([shape]) => shape)
    .filter((shape) => {
      const pattern = new RegExp(`^\\s*${shape}`);
      const sharing = lines.filter((line) => pattern.test(line)).length;
      return (
        sharing >= Math.min(2, lines.length - 1) && (lines.length > 1 || !/[:=] *"/.test(shape))
      );
    });
}

/** The start that all lines share, if it ends as a log's prefix does and not as code. */
function sharedPrefix(lines: readonly string[]): string[] {
  const [first = "", ...others] = lines.map((line) => `${line.replace(/\d+/g, "0")} `);
  let length = others.length > 0 ? first.length : 0;
  for (const line of others) while (!line.startsWith(first.slice(0, length))) length--;
  const prefix = /^.*(?:[|\]>]|0[A-Z]?|[":]\S*:)(?=\s)/.exec(first.slice(0, length))?.[0];
  return prefix === undefined ? [] : [shapeOf(prefix.trim())];
}

/** The lines of a text as the engine printed them, without colours, a log's prefix or blank lines. */
export function logLines(text: string): string[] {
  const whole = text
    .replace(ESCAPE, "")
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .filter((line) => line !== "");
  const starts = whole.map((line) => line.slice(0, MAX_LINE_LENGTH / 4));
  const shapes = prefixesBeforeEngine(starts) ?? sharedPrefix(starts);
  if (shapes.length === 0) return whole;
  const prefix = new RegExp(`^\\s*(?:${shapes.sort((a, b) => b.length - a.length).join("|")})`);
  return whole.map((line) => line.replace(prefix, "")).filter((line) => line !== "");
}

/** A line short enough to read by patterns. Its end is kept, since a new value or a path is there. */
export function shortened(line: string): string {
  const half = MAX_LINE_LENGTH / 2;
  return line.length > MAX_LINE_LENGTH ? line.slice(0, half) + line.slice(-half) : line;
}
