import { joinPath } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import type { SdkName } from "../reading";
import { locator, type Span } from "../span";
import type { CodeReader } from "./instructions";

export interface Swept extends SdkName {
  isCalled: boolean;
}

/** Blanks what a pattern matches, and keeps every offset and line. */
const blanked = (text: string, prose: RegExp): string =>
  text.replace(prose, (found) => found.replace(/[^\n]/g, " "));

const CHAIN =
  /(?<![\w$.])(?<!\b(?:def|function|class) )([A-Za-z_$][\w$]*)((?:\s*\??\.\s*[\w$]+)*)(\s*\()?/g;

const placeOf = ({ file, line, column }: Span): string => `${file}:${line}:${column}`;

/**
 * Finds each mention of an SDK in a file's plain text, with no help from its parser, and strikes
 * out those that the evaluator visits. What is left lies in syntax that was not read.
 */
export class Sweep {
  /** By the name that the mention starts with, and then by that name's place. */
  private readonly pending = new Map<string, Map<string, Swept>>();

  add(text: string, file: string, reader: CodeReader, isProvider: (name: string) => boolean): void {
    if (!reader.plain) return;
    const code = blanked(text, reader.plain.prose);
    const roots = new Map(
      reader.plain.importsIn(code, text).flatMap(({ local, specifier, name = "" }) => {
        const { package: sdk, path } = reader.split(specifier);
        return sdk !== "" && isProvider(sdk)
          ? [[local, { sdk, path: joinPath(path, name) }] as const]
          : [];
      }),
    );
    if (roots.size === 0) return;
    const locate = locator(text, file);
    for (const { 1: first = "", 2: rest = "", 3: bracket, index } of code.matchAll(CHAIN)) {
      const root = roots.get(first);
      const before = root ? code.slice(Math.max(index - 7, 0), index) : "";
      if (!root || (!rest && !bracket) || /\b(from|import) $/.test(before)) continue;
      const at = locate(index, index + first.length + rest.length);
      const name = joinPath(root.path, rest.replace(/[\s?]/g, "").slice(1));
      const mention = { package: root.sdk, name, at, isCalled: bracket !== undefined };
      getOrMake(this.pending, first, () => new Map<string, Swept>()).set(placeOf(at), mention);
    }
  }

  visit(name: string, at: Span): void {
    this.pending.get(name)?.delete(placeOf(at));
  }

  unvisited(): Swept[] {
    return [...this.pending.values()].flatMap((mentions) => [...mentions.values()]);
  }
}
