import { argsClassName, moduleName, objectTypeName } from "../../languages/names";
import type { Difference } from "../../model/changes/change";
import { qualify } from "../../model/ids";
import type { Language } from "../../model/language";
import type { Member } from "../../model/member";
import type { ObjectType } from "../../model/types";
import type { Context, HolderContext } from "../pair/evidence";
import { finding } from "./finding";

function renamedClass(from: string, to: string, onlyIn: Language, isGone: boolean): Difference[] {
  if (from === to) return [];
  return [
    finding(isGone ? "breaking" : "risky", { what: "classRenamed", from, to, onlyIn }, from, to),
  ];
}

/** Compares the name of the class in which a program gives a block. */
export function compareBlockClass(
  before: ObjectType,
  after: ObjectType,
  { classesIn, sdks, side, newTypes }: Context,
  { inFunction }: HolderContext,
): Difference[] {
  if (side !== "input") return [];
  // A class that another field still uses can still be imported.
  const namesake = newTypes.get(before.id);
  const isGone = namesake?.kind !== "object" || !namesake.input || namesake === after;
  return classesIn.flatMap((language) => {
    const nameOf = (type: ObjectType, version: keyof typeof sdks): string =>
      qualify(
        moduleName(type, language),
        objectTypeName(type, { language, side, inFunction, sdk: sdks[version] }),
      );
    return renamedClass(nameOf(before, "before"), nameOf(after, "after"), language, isGone);
  });
}

/** Compares the name of a resource's `…Args` class, which a nested type may come to claim. */
export function compareArgsClass(
  before: Member,
  after: Member,
  classesIn: readonly Language[],
): Difference[] {
  if (before.id !== after.id) return [];
  return classesIn.flatMap((language) => {
    const [was, is] = [before, after].map((member) => {
      const name = argsClassName(member, language);
      return name && qualify(moduleName(member, language), name);
    });
    return was && is ? renamedClass(was, is, language, true) : [];
  });
}
