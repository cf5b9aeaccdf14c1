import { argsClassName, moduleName, objectTypeName } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import type { Difference } from "../../model/changes/change";
import type { Evidence } from "../../model/changes/comparison";
import { qualify } from "../../model/ids";
import type { Member } from "../../model/member";
import type { ObjectType } from "../../model/types";
import type { Context, HolderContext } from "../pair/evidence";
import { finding } from "./finding";

function renamedClass(from: string, to: string, isGone: boolean): Difference[] {
  if (from === to) return [];
  return [finding(isGone ? "breaking" : "risky", { what: "classRenamed", from, to }, from, to)];
}

/** Of the class in which a program gives a block. */
export function compareBlockClass(
  before: ObjectType,
  after: ObjectType,
  { written, side, newTypes }: Context,
  { inFunction }: HolderContext,
): Difference[] {
  if (!written || !NAMING[written.language].namesClasses || side !== "input") return [];
  const { language, sdks } = written;
  const nameOf = (type: ObjectType, version: keyof typeof sdks): string =>
    qualify(
      moduleName(type, language),
      objectTypeName(type, { language, side, inFunction, sdk: sdks[version] }),
    );
  // A class that lives on, as another field's, still imports.
  const namesake = newTypes.get(before.id);
  const isGone = namesake?.kind !== "object" || !namesake.input || namesake === after;
  return renamedClass(nameOf(before, "before"), nameOf(after, "after"), isGone);
}

/** Of the class of a resource's own arguments, which a nested type may come to claim. */
export function compareArgsClass(
  before: Member,
  after: Member,
  { written }: Evidence,
): Difference[] {
  if (!written || !NAMING[written.language].namesClasses || before.id !== after.id) return [];
  const [was, is] = [before, after].map((member) => argsClassName(member, written.language));
  if (was === undefined || is === undefined) return [];
  return renamedClass(
    qualify(moduleName(before, written.language), was),
    qualify(moduleName(after, written.language), is),
    true,
  );
}
