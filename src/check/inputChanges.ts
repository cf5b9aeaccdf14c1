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
import { misfits } from "./changes/misfits";

export interface Hit {
  at: Span;
  change: Change;
  path: string;
  block: Block;
  /** The key as it is written. Absent where the call leaves the input out. */
  key?: string;
  value: ProgramValue;
  /** False where the hit depends on a value that is not known. */
  isCertain: boolean;
}

/** The block's entry for a changed field. A new field is among the old version's stray keys. */
function entryFor(block: Block, change: Change, language: Language): ProgramEntry | undefined {
  const name = lastName(change.path);
  const names = change.kind === "renamed" ? [name] : [name, lastName(change.newPath ?? name)];
  const keys = names.flatMap((one) => [one, NAMING[language].spell(one)]);
  return block.set.get(name) ?? block.strays.find(({ key }) => keys.includes(key));
}

/** Some statements hold for one language alone. */
export function holdsIn(language: Language, { says }: Change): boolean {
  const onlyIn = "onlyIn" in says ? says.onlyIn : undefined;
  return [undefined, language].includes(onlyIn);
}

/** Whether a value must become a map or stop being one, and so be rewritten with all beneath it. */
export function isRewritten(
  { upgrade, subject }: Pick<CallSite, "upgrade" | "subject">,
  { change, isCertain }: Hit,
): boolean {
  if (change.kind !== "type-changed" || !isCertain) return false;
  const [was, is] = upgrade.inputsChangedBy(subject, change).map((field) => field?.type.kind);
  return was !== is && (was === "map" || is === "map");
}

/** The changes that bear on what a call sets, or leaves unset in a block that it has. */
export function inputChanges(site: Omit<CallSite, "hits">): Hit[] {
  const { upgrade, language, subject, old, next } = site;
  const isSetAt = presenceIn(next);
  const hits = old.blocks.flatMap((block) =>
    upgrade
      .changesIn(subject, "input", block.path, block.type ? [block.type] : [])
      .flatMap((change): Hit[] => {
        if (!holdsIn(language, change)) return [];
        const entry = entryFor(block, change, language);
        // A field that an unread part of the block may set is reported with that unread place.
        if (!entry && block.object.openAt) return [];
        const value = entry?.value ?? { kind: "absent" };
        // A language may spell both names alike.
        const newName = change.says.what === "fieldRenamed" && !change.says.types && change.says.to;
        if (newName && entry?.key === NAMING[language].spell(newName)) return [];
        // A compiler refuses a key that is gone, whatever its value.
        const isGone = entry && (change.kind === "removed" || change.kind === "renamed");
        let answer = isGone ? "yes" : meets(change, value, isSetAt);
        if (answer === "yes" && change.kind === "type-changed")
          answer = misfits(site, subject, change, value);
        if (answer === "no") return [];
        const path = joinPath(block.path, lastName(change.path));
        const [at, key] = [entry?.at ?? block.at, entry?.key];
        return [{ at, change, path, block, key, value, isCertain: answer === "yes" }];
      }),
  );
  const rewritten = hits.filter((hit) => isRewritten(site, hit));
  return hits.filter(({ path }) => !rewritten.some((above) => path.startsWith(`${above.path}.`)));
}

/** The changes that may bear on a block that is only partly known. */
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
