import { meets, presenceIn } from "../compare/narrow/meetsInputs";
import { NAMING } from "../languages/naming";
import type { Change } from "../model/changes/change";
import { joinPath, lastName } from "../model/ids";
import type { Language } from "../model/language";
import { foldName } from "../model/words/nameForms";
import type { Block } from "../program/programInputs";
import type { ProgramEntry, ProgramValue } from "../program/reading";
import type { Span } from "../program/span";
import type { CallSite } from "./Diagnostic";
import type { MemberUpgrade } from "./Upgrade";
import { misfits } from "./misfits";

export interface Hit {
  at: Span;
  change: Change;
  path: string;
  value: ProgramValue;
  /** False where it turns on a value that is not known. */
  isCertain: boolean;
}

/** A field that is new has no place among the old version's. */
function entryFor(block: Block, change: Change, language: Language): ProgramEntry | undefined {
  const name = lastName(change.path);
  const names = change.kind === "renamed" ? [name] : [name, lastName(change.newPath ?? name)];
  const keys = names.flatMap((one) => [one, NAMING[language].spell(one)]);
  return block.set.get(name) ?? block.strays.find(({ key }) => keys.includes(key));
}

/** The changes that bear on what a call sets, or leaves unset in a block that it has. */
export function inputChanges(site: Omit<CallSite, "hits">): Hit[] {
  const { upgrade, language, subject, old, next } = site;
  const isSetAt = presenceIn(next);
  return old.blocks.flatMap((block) =>
    upgrade
      .changesIn(subject, "input", block.path, block.type ? [block.type] : [])
      .flatMap((change): Hit[] => {
        const entry = entryFor(block, change, language);
        // What an open block may hold is told with that gap.
        if (!entry && block.object.openAt) return [];
        const value = entry?.value ?? { kind: "absent" };
        // A compiler refuses a key that is gone, whatever its value.
        const isGone = entry && (change.kind === "removed" || change.kind === "renamed");
        let answer = isGone ? "yes" : meets(change, value, isSetAt);
        if (answer === "yes" && change.kind === "type-changed")
          answer = misfits(site, subject, change, value);
        if (answer === "no") return [];
        const path = joinPath(block.path, lastName(change.path));
        return [{ at: entry?.at ?? block.at, change, path, value, isCertain: answer === "yes" }];
      }),
  );
}

/** The changes that may bear on a block of which not all is known. */
export function changesBeneath(
  { changes }: MemberUpgrade,
  path: string,
  block: Block | undefined,
): Change[] {
  const prefix = path === "" ? "" : `${path}.`;
  return changes.filter((change) => {
    if ((change.side !== "input" && change.side !== "config") || !change.path.startsWith(prefix))
      return false;
    const [name = ""] = change.path.slice(prefix.length).split(".");
    return (
      !block?.set.has(name) && !block?.strays.some(({ key }) => foldName(key) === foldName(name))
    );
  });
}
