import type { Change } from "../../model/changes/change";
import { lastName } from "../../model/ids";
import type { Scalar } from "../../model/types";
import type { ProgramInputs } from "../../program/programInputs";
import { optionsOf, type ProgramValue } from "../../program/reading";
import { type InputUse, reaches } from "./reaches";

export type Likelihood = "yes" | "maybe" | "no";

function itemsOrSelf(value: ProgramValue): ProgramValue[] {
  return optionsOf(value).flatMap((one) =>
    one.kind === "list" ? one.items.flatMap(optionsOf) : one,
  );
}

/** Gives a test of whether a path is set, which answers `undefined` where it cannot tell. */
export function presenceIn({ settings }: ProgramInputs): (path: string) => boolean | undefined {
  return (path) => {
    const own = settings.filter((setting) => setting.path === path);
    if (own.length > 0) return own.some(({ isCertain }) => isCertain) || undefined;
    const isHidden = settings.some(
      (one) => one.isOpen && (one.path === "" || path.startsWith(`${one.path}.`)),
    );
    return isHidden ? undefined : false;
  };
}

/** Whether a change bears on an input: "yes" only if it does whatever the unknown values are. */
export function meets(
  change: Change,
  value: ProgramValue,
  isSetAt: InputUse["isSetAt"],
): Likelihood {
  const options = optionsOf(value);
  const leaves = itemsOrSelf(value).filter(({ kind }) => kind !== "absent");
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
    // A default applies on the runs that leave the input out.
    return change.severity === "risky" ? "yes" : "maybe";
  }
  return reaches(change, { ...use, scalars: scalars.length < leaves.length ? undefined : scalars })
    ? "maybe"
    : "no";
}

/** Whether a change to an input meets, or may meet, what a stack's resource sets. */
export function meetsInputs(change: Change, inputs: ProgramInputs): boolean {
  if (change.kind === "added" && change.severity === "safe") return false;
  if (inputs.settings.some(({ isOpen, path }) => isOpen && change.path.startsWith(`${path}.`)))
    return true;
  const everywhere = change.places !== undefined || change.recursive;
  return inputs.blocks.some(({ path, type, object }) => {
    if (type === undefined ? change.holders : !change.holders?.includes(type.id)) return false;
    const prefix = path === "" ? "" : `${path}.`;
    const beneath = change.path.startsWith(prefix) ? change.path.slice(prefix.length) : undefined;
    const name = everywhere ? lastName(change.path) : beneath;
    const value = object.entries.find(({ key }) => key === name)?.value ?? { kind: "absent" };
    return name !== undefined && meets(change, value, presenceIn(inputs)) !== "no";
  });
}
