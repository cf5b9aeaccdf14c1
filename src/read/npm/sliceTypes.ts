// An SDK keeps every nested type in three huge files. They are cut into one slice for each type,
// without being parsed, so that a member is read with its own types alone.

import { asLatin1 } from "../sdk/bytes";
import { Cursor } from "./syntax/Cursor";

export const INPUT_TYPES = "types/input.d.ts";
export const OUTPUT_TYPES = "types/output.d.ts";
export const NESTED_DEFAULTS = "types/input.js";

/** One interface with its docs, or the function that fills in its defaults. */
export interface Slice {
  path: string;
  namespace: string;
  name: string;
  bytes: Uint8Array;
}

const IMPORTS = /(?:import [^\n]*\n)*/y;
const NAMESPACE = / *(?:export declare )?namespace (\w+) \{\n/y;
const NAMESPACE_END = / *\}\n/y;
const INTERFACE = /(?<=\n( *)|^)(?:export )?interface (\w+) \{(?=\n)/y;
const IDLE = /(?:export \{\};|(?:export declare )?function \w+ProvideDefaults\([^\n]*;)\n/y;

/** Gives nothing for a file that is not laid out as tsc leaves it. `texts` has each slice's text. */
export function sliceInterfaces(
  path: string,
  bytes: Uint8Array = new Uint8Array(),
): { imports: string; texts: Map<Slice, string> } | undefined {
  const cursor = new Cursor(asLatin1(bytes));
  const { text } = cursor;
  const imports = cursor.take(IMPORTS)?.[0] ?? "";
  const texts = new Map<Slice, string>();
  const namespaces: string[] = [];
  for (;;) {
    const start = cursor.at;
    const opened = cursor.take(NAMESPACE)?.[1];
    if (opened !== undefined) namespaces.push(opened);
    if (opened !== undefined || (cursor.skip(NAMESPACE_END) && namespaces.pop())) continue;
    cursor.at = start;
    cursor.skipToCode();
    if (cursor.isAtEnd) return namespaces.length === 0 ? { imports, texts } : undefined;
    if (cursor.skip(IDLE)) continue;
    const [, indent = "", name] = cursor.take(INTERFACE) ?? [];
    const close = `\n${indent}}\n`;
    const closeAt = text.indexOf(close, cursor.at);
    if (name === undefined || closeAt < 0) return undefined;
    const end = (cursor.at = closeAt + close.length);
    const slice = {
      path,
      namespace: namespaces.join("."),
      name,
      bytes: bytes.subarray(start, end),
    };
    texts.set(slice, text.slice(start, end));
  }
}

/** A namespace compiles to a function whose one parameter bears its name. */
const OPENING =
  /^([ \t]*)(?:(?:\(function \(|export namespace )(\w+?)(?:_\d+)?\)? \{|(?:export )?function (\w+)ProvideDefaults\(.*)/gm;

/** The `…ProvideDefaults` functions, whose namespaces the compiler's indentation shows. */
export function sliceDefaults(bytes: Uint8Array = new Uint8Array()): Slice[] {
  const text = asLatin1(bytes);
  const slices: Slice[] = [];
  let open: { depth: number; name: string }[] = [];
  for (const { 0: line, 1: indent = "", 2: opened, 3: name = "", index } of text.matchAll(
    OPENING,
  )) {
    open = open.filter(({ depth }) => depth < indent.length);
    if (opened !== undefined) {
      open.push({ depth: indent.length, name: opened });
      continue;
    }
    const close = line.endsWith("}") ? line : `\n${indent}}`;
    slices.push({
      path: NESTED_DEFAULTS,
      namespace: open.map((one) => one.name).join("."),
      name,
      bytes: bytes.subarray(index, text.indexOf(close, index) + close.length),
    });
  }
  return slices;
}
