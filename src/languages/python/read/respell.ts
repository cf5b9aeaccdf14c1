import { pythonPlainSyntax } from "./pythonPlainSyntax";

type Rewrite = (found: string) => string;

const spaces: Rewrite = (found) => found.replace(/[^\n]/g, " ");
const as =
  (text: string): Rewrite =>
  (found) =>
    text + spaces(found.slice(text.length));
const within =
  (pattern: RegExp, rewrite: Rewrite): Rewrite =>
  (found) =>
    found.replace(pattern, rewrite);

/** Valid Python that Lezer's grammar lacks, each with a same-length spelling that Lezer parses. */
const SPELLINGS: [RegExp, Rewrite][] = [
  [/\byield(?=[ \t]*(?:[);\r\n]|$))/g, as("None")],
  [/\bprint\b/g, as("prinT")],
  [/\\\r\n/g, () => " \\\n"],
  // A number that ends in a dot: `1.`
  [/(?<=(?<![\w.])\d[\d_]{0,40})\.(?!\d)/g, as("0")],
  // A template string is read as a formatted one.
  [/\b(?:r?t|tr)(?=\0)/gi, within(/t/i, as("f"))],
  // `with (a / b).open() as f:`, and targets that are no plain names.
  [/\bwith (?=\((?:[^()]|\([^()]*\)){0,2000}\)[ \t]*[^:\s])/g, as("with+")],
  [
    /^[ \t]*(?:async )?with\b.*|\) as .*/gm,
    within(/(?<=\bas )(?:\([\w, *()]*\)|\[[\w, *]*\]|\w+(?:\.\w+|\[[^\]]*\])+)/g, as("_")),
  ],
  [
    /\bwith ?\([^]{0,4000}?\)[ \t]*:/g,
    within(/^with ?\(|(?:,\s*)?\)(?=[ \t]*:$)|[\r\n]/g, (found) =>
      (found.startsWith("with") ? "with" : "").padEnd(found.length),
    ),
  ],
  // A decorator that is more than a dotted name and its arguments becomes a statement.
  [/(?<=^[ \t]{0,80})@(?![ \t]*[\w.]+[ \t]*(?:\((?!.*\)[.[])|\r?$))/gm, as("~")],
  [
    /^[ \t]*match\b.*,.*:[ \t\r]*$/gm,
    (line) =>
      /^\s*match\s*[([{]|=|\w\(/.test(line)
        ? line
        : line.replace(/,(?=\s*:)/, " ").replaceAll(",", "*"),
  ],
  [
    /^[ \t]*case\b[^:{\n]*(?:\{.*\}[^:\n]*)?:/gm,
    (line) =>
      line
        .replace(/(?<=\w)\(\s*\)/g, spaces)
        .replace(/\[\s*\]|\(\s*\)|\{\s*\}/g, as(" _"))
        .replace(/(?<=[{,]\s*)[\w.]+(?=\s*:.*\})/g, within(/\./g, as("_"))),
  ],
  [/\blambda\b[^:\n]*:/g, within(/,\s*\/|,(?=\s*:)/g, spaces)],
  // Unpacking that has no brackets around it, in a subscript, or in an annotation.
  [
    /\bfor\b.*\bin\b.*:/g,
    (line) => (/\bin\b[^([]*\*/.test(line) ? line.replace(/(?<=(?:\bin|,) )\*/g, "+") : line),
  ],
  [/(?<=\w\[(?:[\w., ]{0,200}, )?|\*\w{1,80}: )\*(?=\w)/g, as("+")],
  [/(?<=\bfor (?:\w{1,80}, ){0,9})\*(?=\w)/g, as("+")],
  [/\b(?:def|class|type) \w+\[[^\]\n]*=.*?\](?=[(:]| =)/g, within(/\[.*/, spaces)],
  [/\bexcept\*? [\w.]+(?:, *[\w.]+)+/g, within(/,/g, as("|"))],
  [/\{(?=\w+ :=)[^{}\n]*\}/g, (found) => `[${found.slice(1, -1)}]`],
];

/** Respells a text outside its strings and comments. Every offset stays, so names are read from the original. */
export function respelled(text: string): string {
  const { prose } = pythonPlainSyntax;
  const bare = text.replace(prose, (found) => (found.startsWith("#") ? spaces(found) : found));
  // A string leaves a mark, so that a keyword before it is not taken to stand alone.
  const code = bare.replace(prose, (found) => `\0${spaces(found.slice(1))}`);
  const changed = SPELLINGS.reduce(
    (sum, [pattern, rewrite]) => sum.replace(pattern, rewrite),
    code,
  );
  return Array.from({ length: text.length }, (_, at) =>
    changed[at] === code[at] ? bare[at] : changed[at],
  ).join("");
}
