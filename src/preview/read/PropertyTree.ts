import type { MentionedField } from "../mention";
import { MARKER, stepOfMarker, valueIn } from "./displayLines";

//   ~ lifecycleRules: [            lifecycleRules
//       ~ [0]: {                   lifecycleRules[0]
//               ~ age: 30 => 60    lifecycleRules[0].age
//   ~ script:                      script
//       - zone: a                  a line of its text, and no field

const PROPERTY = new RegExp(
  String.raw`^(\s*(?:(${MARKER})\s+)?)(\S.*?)(?: *:(?: +(.*))?| \(hidden\))$`,
);
const PRINTED_VALUE =
  /^(?:$|["{[(<]|-?\d[\d.e+]*(?: =>|$)|(?:true|false|undefined)\b|output<|asset\(|archive\()/;
/** A text, a document within a text, or an archive: what lies beneath is no field. */
const OPAQUE = /^(?:$|\((?:json|yaml)\b.*[{[]$|(?:asset|archive)\(.*\{$)/;
const CLOSER = /^[\s+~-]*[}\]]$/;

interface OpenProperty {
  path: string;
  /** Where its name starts. */
  column: number;
  isOpaque: boolean;
}

/** Follows the nesting of one resource's properties in the output of `--diff`. */
export class PropertyTree {
  private readonly open: OpenProperty[] = [];

  /** A chat or a web page may have dropped the indents, and then the brackets tell the nesting. */
  constructor(private readonly isIndented: boolean) {}

  /** Whether a line is a part of some property's value. */
  isWithinValue(line: string): boolean {
    const last = this.open.at(-1);
    return this.isIndented && last?.isOpaque === true && line.search(/[^\s+~!-]|$/) > last.column;
  }

  /** Undefined where the line is no property. */
  read(line: string): MentionedField | undefined {
    const { open, isIndented } = this;
    if (CLOSER.test(line)) {
      if (!isIndented) open.pop();
      return undefined;
    }
    const [, lead, marker, key = "", text = ""] = PROPERTY.exec(line) ?? [];
    if (lead === undefined || (!marker && !PRINTED_VALUE.test(text))) return undefined;
    while (isIndented && (open.at(-1)?.column ?? -1) >= lead.length) open.pop();
    const parent = open.at(-1);
    const path = (parent?.path ?? "") + segmentOf(key, parent === undefined);
    const isHidden = line.endsWith("(hidden)");
    const isOpaque = parent?.isOpaque === true || (OPAQUE.test(text) && !isHidden);
    if (/[{[]$/.test(text) || (isOpaque && isIndented))
      open.push({ path, column: lead.length, isOpaque });
    return parent?.isOpaque ? undefined : { path, step: stepOfMarker(marker), ...valueIn(text) };
  }
}

function segmentOf(key: string, isFirst: boolean): string {
  if (isFirst || /^\[\d+\]$/.test(key)) return key;
  return /^\w+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}
