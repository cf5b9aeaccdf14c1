import { reaches, type InputUse } from "../../compare/narrow/reaches";
import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import { joinPath, lastName } from "../../model/ids";
import type { Language } from "../../model/language";
import type { Scalar } from "../../model/types";
import { foldName } from "../../model/words/nameForms";
import type { Block, ProgramInputs } from "../../program/programInputs";
import {
  optionsOf,
  type Position,
  type ProgramEntry,
  type ProgramValue,
} from "../../program/reading";
import type { Findings } from "../Findings";
import type { MemberUpgrade } from "../Upgrade";
import { misfits, type Likelihood } from "./misfits";

export interface Hit {
  at: Position;
  change: Change;
  path: string;
  /** False where it turns on a value that is not known. */
  isCertain: boolean;
}

function leavesOf(value: ProgramValue): ProgramValue[] {
  return optionsOf(value).flatMap((one) =>
    one.kind === "list" ? one.items.flatMap(optionsOf) : one,
  );
}

/** Undefined where it cannot be told. */
function presenceIn({ settings }: ProgramInputs): (path: string) => boolean | undefined {
  return (path) => {
    const own = settings.filter((setting) => setting.path === path);
    if (own.length > 0) return own.some(({ isCertain }) => isCertain) || undefined;
    const isHidden = settings.some(
      (one) => one.isOpen && (one.path === "" || path.startsWith(`${one.path}.`)),
    );
    return isHidden ? undefined : false;
  };
}

/** A change is certain to bear on an input if it does so whatever is unknown turns out to be. */
function meets(change: Change, value: ProgramValue, isSetAt: InputUse["isSetAt"]): Likelihood {
  const options = optionsOf(value);
  const leaves = leavesOf(value).filter(({ kind }) => kind !== "absent");
  const scalars = leaves.flatMap((leaf): Scalar[] => (leaf.kind === "literal" ? [leaf.value] : []));
  const items = value.kind === "list" && value.isExact ? value.items.length : undefined;
  const isSet = options.some(({ kind }) => kind !== "absent");
  const use = { isSet, scalars, items, isSetAt };
  const isCertain = [true, false].every((guess) =>
    reaches(change, {
      ...use,
      items: items ?? (guess ? Infinity : 0),
      isSetAt: (path) => isSetAt(path) ?? guess,
    }),
  );
  if (isCertain) return "yes";
  if (
    isSet &&
    options.some(({ kind }) => kind === "absent") &&
    reaches(change, { ...use, isSet: false })
  ) {
    // A default applies on the runs that leave it out.
    return change.severity === "risky" ? "yes" : "maybe";
  }
  return reaches(change, { ...use, scalars: scalars.length < leaves.length ? undefined : scalars })
    ? "maybe"
    : "no";
}

/** A field that is new has no place among the old version's. */
function entryFor(block: Block, change: Change, language: Language): ProgramEntry | undefined {
  const name = lastName(change.path);
  const names = change.kind === "renamed" ? [name] : [name, lastName(change.newPath ?? name)];
  const keys = names.flatMap((one) => [one, NAMING[language].spell(one)]);
  return block.set.get(name) ?? block.strays.find(({ key }) => keys.includes(key));
}

/** The changes that bear on what a call sets, or leaves unset in a block that it has. */
export function inputChanges(
  findings: Findings,
  subject: MemberUpgrade,
  old: ProgramInputs,
  next: ProgramInputs,
): Hit[] {
  const { upgrade, language } = findings;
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
          answer = misfits(findings, subject, change, value);
        if (answer === "no") return [];
        const path = joinPath(block.path, lastName(change.path));
        return [{ at: entry?.at ?? block.at, change, path, isCertain: answer === "yes" }];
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
