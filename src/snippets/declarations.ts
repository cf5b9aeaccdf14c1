import type { TypeSpelling } from "../languages/declaredType";
import { DECLARERS, declaringLanguage } from "../languages/declarers";
import type { Language } from "../model/language";
import { fieldsOn, type Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import { enumsIn, objectsIn } from "../model/typeGraph";
import type { NamedType, Side, TypeRef, TypeTable } from "../model/types";
import { byId } from "../model/words/text";

export interface DeclarationContext {
  info: Pick<PackageInfo, "sdk" | "knows">;
  types: TypeTable;
  language: Language;
  side: Side;
}

export interface Declaration {
  /** The type's id, or the empty string for the member's own declaration. */
  id: string;
  text: string;
}

function spellingFor({ info, ...context }: DeclarationContext, inFunction: boolean): TypeSpelling {
  return {
    ...context,
    language: declaringLanguage(context.language),
    sdk: info.sdk,
    knowsIntegers: info.knows.integers,
    inFunction,
  };
}

/** An interface, or an `…Args` class with its TypedDict. Types that functions use are spelt apart. */
export function declareType(
  type: NamedType,
  context: DeclarationContext,
  inFunction = false,
): string {
  const declarer = DECLARERS[declaringLanguage(context.language)];
  const spelling = spellingFor(context, inFunction);
  return type.kind === "enum"
    ? declarer.enumeration(type, spelling)
    : declarer.object(type, spelling);
}

/** A member's own arguments, or its own outputs. */
export function declareMember(member: Member, context: DeclarationContext): string {
  const declarer = DECLARERS[declaringLanguage(context.language)];
  const spelling = spellingFor(context, member.kind === "function");
  return context.side === "input"
    ? declarer.inputs(member, spelling)
    : declarer.outputs(member, spelling);
}

function typesOnSide(member: Member, { types, side }: DeclarationContext): NamedType[] {
  const typesIn = (type: TypeRef): NamedType[] => [
    ...objectsIn(type, types),
    ...enumsIn(type, types),
  ];
  const roots = fieldsOn(member, side).map((field) => field.type);
  if (side === "output" && member.returns) roots.push(member.returns);
  const reached = new Set(roots.flatMap(typesIn));
  for (const type of reached) {
    const fields = type.kind === "object" ? (type[side] ?? []) : [];
    for (const next of fields.flatMap((field) => typesIn(field.type))) reached.add(next);
  }
  return [...reached].sort(byId);
}

/** The member's own declaration on one side, then that of every type it reaches there, by id. */
export function declarationsOf(member: Member, context: DeclarationContext): Declaration[] {
  return [
    { id: "", text: declareMember(member, context) },
    ...typesOnSide(member, context).map((type) => ({
      id: type.id,
      text: declareType(type, context, member.kind === "function"),
    })),
  ];
}
