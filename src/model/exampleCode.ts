import type { Language } from "./language";
import type { Member } from "./member";
import { splitAtFences } from "./words/fences";

/** A part of an example's Markdown. */
export interface Passage {
  /** The passage as it is written, with any fences. */
  markdown: string;
  /** Present for a fenced block in the language that was asked for. */
  code?: string;
  /**
   * Lines of that language's code in earlier passages. An `ExampleLine` counts through them all.
   */
  linesBefore: number;
}

/** Cuts an example's Markdown at its blocks of one language's code. */
export function passagesOf(markdown: string, language: Language): Passage[] {
  const passages: Passage[] = [];
  let [prose, linesBefore] = ["", 0];
  const endProse = (): void => {
    const trimmed = prose.replace(/^\n+/, "").trimEnd();
    if (trimmed !== "") passages.push({ markdown: trimmed, linesBefore });
    prose = "";
  };
  for (const piece of splitAtFences(markdown)) {
    const { fenced } = piece;
    if (fenced?.label !== language || fenced.missingFence) {
      prose += piece.markdown;
      continue;
    }
    endProse();
    passages.push({ markdown: piece.markdown, code: fenced.lines.join("\n"), linesBefore });
    linesBefore += fenced.lines.length;
  }
  endProse();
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
