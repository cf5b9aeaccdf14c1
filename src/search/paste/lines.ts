import { tokenOfUrn } from "../../model/ids";

// What one line of a preview, an error or a program says. Nothing here knows a package.

export const STEPS = ["create", "update", "replace", "delete"] as const;

/** What a preview does to a resource or a field. */
export type Step = (typeof STEPS)[number];

export const MARKERS: Record<Step, string> = {
  create: "+",
  update: "~",
  replace: "+-",
  delete: "-",
};

/** The two halves of a replacement are `++` and `--`. */
function stepOf(marker: string | undefined): Step | undefined {
  return marker?.length === 2 || marker === "-/+"
    ? "replace"
    : STEPS.find((step) => MARKERS[step] === marker);
}

export interface NamedPath {
  /** As it was written, with its indexes and map keys. */
  path: string;
  step?: Step;
  /** A compiler says that there is no such field, so the nearest name is meant. */
  isMisspelt?: true;
}

const MAX_LINE_LENGTH = 2000;
// eslint-disable-next-line no-control-regex -- A terminal's colours.
const ESCAPE = /\x1b\[[\d;?]*[A-Za-z]/g;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]+Z /;

export function linesOf(text: string): string[] {
  return text
    .replace(ESCAPE, "")
    .split(/\r\n?|\n/)
    .map((line) => line.slice(0, MAX_LINE_LENGTH).replace(TIMESTAMP, "").trimEnd())
    .filter((line) => line.trim() !== "");
}

const MARKER = String.raw`(\+-|\+\+|--|-/\+|[-+~])?`;
const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$-]*`;
const SUBSCRIPT = String.raw`\[(?:\d+|\*|"[^"]*"|'[^']*')?\]`;
const PATH = String.raw`${NAME}(?:[?!]?\.[\p{L}\p{N}_$*#%-]+|${SUBSCRIPT})*`;

const URN = /urn:pulumi:[^:]*::[^:]*::[^\s:]+:\S*?::([^\]'"]*)/;
const TOKEN =
  /(?<![\w:]|\w-)(?:pulumi:providers:[\w-]+|[a-z][\w-]*:[\w./-]*:(?:[A-Z]|[a-z]+[A-Z])\w*)/;
const LEADING_MARKER = new RegExp(String.raw`^\s*${MARKER}`);
const STEP_WORD =
  /(?:^|[\s(])(replac|creat|updat|delet)(?:e|ed|ing|ement)\b(-replacement|-replaced| replacement| original)?/;
const RESOURCE_NAME =
  /^ \((.+?)\):|^ resource '(.+?)'|^\s+(\S.*?)(?:\s\s|\s+\**(?:replac|creat|updat|delet)(?:e|ed|ing)\b|$)/;

export interface ResourceLine {
  token: string;
  /** The user's own name for it. */
  name: string | undefined;
  step: Step | undefined;
  /** What follows the token or the URN's type. */
  rest: string;
}

function stepIn(rest: string): Step | undefined {
  const [, verb, half] = STEP_WORD.exec(rest.split(/\[diff|error:|warning:/)[0] ?? "") ?? [];
  return half ? "replace" : STEPS.find((step) => verb !== undefined && step.startsWith(verb));
}

/** The first URN or token of a line. */
export function resourceIn(line: string): ResourceLine | undefined {
  const [urn, token] = [URN.exec(line), TOKEN.exec(line)];
  const marked = stepOf(LEADING_MARKER.exec(line)?.[1]);
  if (urn && urn.index <= (token?.index ?? Infinity)) {
    const rest = line.slice(urn.index + urn[0].length - (urn[1]?.length ?? 0));
    return { token: tokenOfUrn(urn[0]) ?? "", name: urn[1], step: marked, rest };
  }
  if (!token) return undefined;
  const rest = line.slice(token.index + token[0].length);
  const name = RESOURCE_NAME.exec(rest)?.slice(1).find(Boolean);
  return { token: token[0], name, step: marked ?? stepIn(rest.replace(name ?? "", "")), rest };
}

const SUMMARY = /\[diff: ([^\]]*)/;

/** The fields of `[diff: +a-b~c,d]`. */
export function summaryIn(line: string): NamedPath[] | undefined {
  const summary = SUMMARY.exec(line)?.[1];
  if (summary === undefined) return undefined;
  return [...summary.matchAll(/([-+~])([^-+~]+)/g)].flatMap(([, marker, names = ""]) =>
    (names.match(/\w+/g) ?? []).map((path) => ({ path, step: stepOf(marker) })),
  );
}

const FIELD = new RegExp(
  String.raw`^(\s*${MARKER}\s*)(?:["'\x60](${PATH})["'\x60]|(${PATH}|\[\d+\])|("[^"]*"))\??\s*(?:[:=](?![:=\w./-]*:\S)(.*)|(\{)|[.,]?)$`,
  "u",
);
const MESSAGE = /^\s*(?:\w*(?:error|warning|exception)|info|debug)\s*:/i;

export interface FieldLine extends NamedPath {
  /** Where the name starts, which tells how deep it is. */
  column: number;
  value: string;
}

/** `~ tier  : "a" => "b"`, `tier = "a"`, `settings {`, or a path alone. */
export function fieldIn(line: string): FieldLine | undefined {
  const [, lead, marker, quoted, bare, key, value, brace] =
    (!MESSAGE.test(line) && FIELD.exec(line)) || [];
  if (lead === undefined || (key !== undefined && value === undefined)) return undefined;
  const path = quoted ?? bare ?? `[${key}]`;
  return { path, step: stepOf(marker), column: lead.length, value: (value ?? brace ?? "").trim() };
}

/** What a message quotes back is the user's value, whatever it looks like. */
const ECHOED =
  /\bgot:? (?!an unexpected).*?(?=\. |$)|\bvalue:? (?:\{.*?\}|"[^"]*"|'[^']*')|\w+:\/\/\S+|\S*\/\S*/g;
const IN_PROSE = new RegExp(
  String.raw`(?<=["'\x60,]|\b(?:property|field|argument|attribute|expected|with) )${PATH}(?=["'\x60,]| |$)|(?<![\p{L}\p{N}_$.-])(?=\w*(?:[._]\w|\[[\d*"]|[a-z][A-Z]))${PATH}`,
  "gu",
);
const REFUSED =
  /(?:keyword argument|no attribute|properties, (?:and|but)|^Property|: Property) ['"]+(\w+)/;
const STRING = /"[^"]*"|'[^']*'/g;
const KEYWORD = /(?<=[(,{]\s*)\w+(?=\s*[=:])/g;

/** All that may be a path in a message, or a keyword in a call. Most are not: the package decides. */
export function pathsIn(text: string, isCode: boolean): NamedPath[] {
  const paths = isCode
    ? text.replace(STRING, "").match(KEYWORD)
    : text.replace(ECHOED, " ").match(IN_PROSE);
  const refused = REFUSED.exec(text)?.[1];
  return (paths ?? []).map((path) => ({ path, isMisspelt: path === refused || undefined }));
}

const CLASS = new RegExp(
  [
    // Qualified, or with a suffix that only an SDK writes.
    String.raw`\b(?:\w+\.)+(?:[A-Z]|get[A-Z_])\w*`,
    String.raw`\b[A-Z]\w*(?:Args(?:Dict)?\b|(?=\._))`,
    // Quoted or wrapped, or in the provider's "Error creating Bucket".
    String.raw`(?<=['"<[]|(?:creating|updating|reading|deleting) )[A-Z][a-z]\w*`,
    // Terraform's names.
    String.raw`(?<=\b(?:resource|data) ")\w+|\b(?:data\.)?[a-z\d]+_\w+(?=\.[\w-])`,
  ].join("|"),
  "g",
);

/** All that may name a member or a type as code does. */
export function classesIn(line: string): { name: string; isCalled: boolean }[] {
  return [...line.matchAll(CLASS)].map(({ 0: name, index }) => ({
    name: line.endsWith('data "', index) ? `data.${name}` : name,
    isCalled: /^(?:\(|" ")/.test(line.slice(index + name.length)),
  }));
}

const DECORATION = /["'`=<>{}\n\r│├└]|\bOptional\[|\[diff|:\s|:$|^\s*[-+~]+\s/;

/** Whether a text is output or code, and so may hold values, or is a query that someone typed. */
export function isPasted(text: string): boolean {
  const line = text.trim().replace(/(?<=\p{L})'(?=\p{L})/gu, "");
  if (DECORATION.test(line) || /^[+~]/.test(line) || line.includes("urn:pulumi:")) return true;
  return line.length > MAX_LINE_LENGTH
    ? false
    : resourceIn(line)?.step !== undefined ||
        (/\w\.\w+\[\d|\.\d+\./.test(line) && line.split(" ").length > 3);
}
