import { argsClassName, objectTypeName, pythonModule } from "../../languages/names";
import type { Language } from "../../languages/naming";
import type { Finding } from "../../model/changes/change";
import type { Evidence } from "../../model/changes/comparison";
import { qualify } from "../../model/ids";
import type { Member } from "../../model/member";
import type { Named, ObjectType } from "../../model/types";
import type { Context, Setting } from "../pair/evidence";
import { finding } from "./finding";

/** A class's module, in the languages whose programs name classes. TypeScript's write bare objects. */
const MODULE_OF_CLASS: Record<Language, ((named: Named) => string) | undefined> = {
  typescript: undefined,
  python: pythonModule,
};

function renamedClass(from: string, to: string, isGone: boolean): Finding[] {
  if (from === to) return [];
  return [finding(isGone ? "breaking" : "risky", { rule: "classRenamed", from, to }, from, to)];
}

/** Of the class in which a program gives a block. */
export function compareBlockClass(
  before: ObjectType,
  after: ObjectType,
  { written, side, newTypes }: Context,
  { inFunction }: Setting,
): Finding[] {
  const moduleOf = written && MODULE_OF_CLASS[written.language];
  if (!moduleOf || side !== "input") return [];
  const { language, sdks } = written;
  const nameOf = (type: ObjectType, version: keyof typeof sdks): string =>
    qualify(
      moduleOf(type),
      objectTypeName(type, { language, side, inFunction, sdk: sdks[version] }),
    );
  // A class that lives on, as another field's, still imports.
  const namesake = newTypes.get(before.id);
  const isGone = namesake?.kind !== "object" || !namesake.input || namesake === after;
  return renamedClass(nameOf(before, "before"), nameOf(after, "after"), isGone);
}

/** Of the class of a resource's own arguments, which a nested type may come to claim. */
export function compareArgsClass(before: Member, after: Member, { written }: Evidence): Finding[] {
  const moduleOf = written && MODULE_OF_CLASS[written.language];
  if (!moduleOf || before.id !== after.id) return [];
  const [was, is] = [before, after].map((member) => argsClassName(member, written.language));
  if (was === undefined || is === undefined) return [];
  return renamedClass(qualify(moduleOf(before), was), qualify(moduleOf(after), is), true);
}
