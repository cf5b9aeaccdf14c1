import type { MentionedField, Trend } from "../mention";
import { resourceOfUrn, rowIn, stepOfMarker, valueIn, type ResourceLine } from "./displayLines";

// What a line of a message or of a program may name. Nothing here knows a package.

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$-]*`;
const SUBSCRIPT = String.raw`\[(?:\d+|\*|"[^"]*"|'[^']*')?\]`;
const PATH = String.raw`${NAME}(?:[?!]?\.[\p{L}\p{N}_$*#%-]+|${SUBSCRIPT})*`;

/** Only quotes or brackets show where a name with spaces ends. */
const URN =
  /(?<=["'=])urn:pulumi:[^:]*::[^:]*::[^\s:]+:\S*?::[^\]'"]*|urn:pulumi:[^:]*::[^:]*::[^\s:]+:\S*?::[^\s\]'"]*?(?=[:,.;)]*(?:[\s\]'"]|$))/;
const TOKEN =
  /(?<![\w:]|\w-)(?:pulumi:providers:[\w-]+|[a-z][\w-]*:[\w./-]*:(?:[A-Z]|[a-z]+[A-Z])\w*)/;

/** The first URN or token of a message. `current` is the name of the resource that it may be about. */
export function resourceIn(line: string, current?: string): ResourceLine | undefined {
  const [urn, token] = [URN.exec(line), TOKEN.exec(line)];
  if (urn && urn.index <= (token?.index ?? Infinity)) {
    const start = urn[0].slice(0, urn[0].length - (resourceOfUrn(urn[0]).name?.length ?? 0));
    const isCurrent = current?.includes(" ") && line.startsWith(start + current, urn.index);
    const whole = isCurrent ? start + current : urn[0];
    return { ...resourceOfUrn(whole), rest: line.replace(whole, "") };
  }
  if (!token) return undefined;
  const after = line.slice(token.index + token[0].length);
  const [naming = "", ...names] = /^ resource '(.+?)'|^ \((.+?)\):/.exec(after) ?? [];
  return { token: token[0], name: names.find(Boolean), rest: line.replace(token[0] + naming, "") };
}

const FIELD = new RegExp(
  String.raw`^(\s*(\+-|[-+~])?\s*)(?:["'\x60](${PATH})["'\x60]|(${PATH}|\[\d+\])|("[^"]*"))\??\s*(?:[:=](?![:=\w./-]*:\S)(.*)|(\{)|\((decreased|increased|unknown)\)|[.,]?)$`,
  "u",
);

export const MESSAGE = /^\s*(?:\w*(?:error|warning|exception)|info|debug)\s*:/i;

export interface FieldLine extends MentionedField {
  /** Where the name starts, which tells how deep it is. */
  column: number;
  text: string;
}

/** `tier: "a"`, `tier = "a"`, `settings {`, a path alone, or a line of an outline: `~ size (decreased)`. */
export function fieldIn(line: string): FieldLine | undefined {
  const [, lead, marker, quoted, bare, key, value, brace, trend] =
    (!MESSAGE.test(line) && FIELD.exec(line)) || [];
  if (lead === undefined || (key !== undefined && value === undefined)) return undefined;
  const text = (value ?? brace ?? "").trim();
  return {
    path: quoted ?? bare ?? `[${key}]`,
    step: stepOfMarker(marker),
    column: lead.length,
    text,
    ...(trend ? { trend: trend as Trend } : valueIn(text)),
  };
}

/** What a message quotes back is the user's value, whatever it looks like. */
const ECHOED =
  /\bgot:? (?!an unexpected).*?(?=\. |$)|\bvalue:? (?:\{.*?\}|"[^"]*"|'[^']*')|\w+:\/\/\S+|\S*\/\S*/g;
const IN_PROSE = new RegExp(
  String.raw`(?<=["'\x60,]|\b(?:property|field|argument|attribute|expected|with) )${PATH}(?=["'\x60,]| |$)|(?<![\p{L}\p{N}_$.-])(?=\w*(?:[._]\w|\[[\d*"]|[a-z][A-Z]))${PATH}`,
  "gu",
);
const STRING = /"[^"]*"|'[^']*'/g;
const KEYWORD = /(?<=[(,{]\s*)\w+(?=\s*[=:])/g;

/** All that may be a path in a message, or a keyword in a call. Most are not: the package decides. */
export function pathsIn(text: string, isCode: boolean): string[] {
  const paths = isCode
    ? text.replace(STRING, "").match(KEYWORD)
    : text.replace(ECHOED, " ").match(IN_PROSE);
  return paths ?? [];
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
const MAX_TYPED_LENGTH = 2000;

/** Whether a text is output or code, and so may hold values, or is a query that someone typed. */
export function isPasted(text: string): boolean {
  const line = text.trim().replace(/(?<=\p{L})'(?=\p{L})/gu, "");
  if (DECORATION.test(line) || /^[+~]/.test(line) || line.includes("urn:pulumi:")) return true;
  return line.length > MAX_TYPED_LENGTH
    ? false
    : rowIn(line)?.operation !== undefined ||
        (/\w\.\w+\[\d|\.\d+\./.test(line) && line.split(" ").length > 3);
}

/** Whether a URL or a title must have only the package's own words of a query. `a:b:C` may be a login. */
export function mayHoldValues({ query, isPaste }: { query: string; isPaste?: boolean }): boolean {
  return isPaste === true || query.includes(":") || isPasted(query);
}
