import type { Language } from "../languages/naming";
import type { Member } from "./member";

/** A part of an example's Markdown. */
export interface Passage {
  /** As it is written, with any fences. */
  markdown: string;
  /** Present for a fenced block in the language that was asked for. */
  code?: string;
  /** How many lines of such code come before it. An `ExampleLine` counts through them all. */
  linesBefore: number;
}

const FENCED = /^([ \t]*)(`{3,})(?!`)([^`\n]*)\n([^]*?)^[ \t]*\2[ \t]*$/gm;

/** Cuts an example's Markdown at its blocks of one language's code. */
export function passagesOf(markdown: string, language: Language): Passage[] {
  const passages: Passage[] = [];
  let [from, linesBefore] = [0, 0];
  const addProse = (to: number): void => {
    const prose = markdown.slice(from, to).replace(/^\n+/, "").trimEnd();
    if (prose !== "") passages.push({ markdown: prose, linesBefore });
  };
  for (const match of markdown.matchAll(FENCED)) {
    const [whole, indent = "", , label = "", body = ""] = match;
    if (label.trim() !== language) continue;
    addProse(match.index);
    const lines = body.split("\n").slice(0, -1);
    const code = lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
    passages.push({ markdown: whole, code: code.join("\n"), linesBefore });
    linesBefore += lines.length;
    from = match.index + whole.length;
  }
  addProse(markdown.length);
  return passages;
}

/**
 * The member that an example names from its SDK's root: `compute.getImageOutput`. Examples were
 * generated before some modules lost their capitals, and some name the root module `index`.
 */
export function memberNamed<T extends Partial<Pick<Member, "kind">>>(
  name: string,
  find: (id: string) => T | undefined,
): { member: T; isOutputForm: boolean } | undefined {
  const id = name.replace(/^index\./, "").replace(/^.*\./, (module) => module.toLowerCase());
  const exact = find(name) ?? find(id);
  if (exact) return { member: exact, isOutputForm: false };
  const member = find(id.replace(/Output$/, ""));
  return member?.kind === "function" ? { member, isOutputForm: true } : undefined;
}
