import type { TypeSpelling } from "../languages/declaredType";
import { DECLARERS, declaringLanguage } from "../languages/declarers";
import { rootNodes, rulesOf, typeRootNodes, type FieldNode } from "../model/fieldTree";
import type { Language } from "../model/language";
import { fieldsOn, type Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import { effectiveType } from "../model/rules/nodeFacts";
import { enumsIn, objectsIn } from "../model/typeGraph";
import type { Field, NamedType, Side, TypeRef, TypeTable } from "../model/types";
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

/** The fields with the types that the tree shows, where the provider's rules tell integers apart. */
function asInTree(nodes: readonly FieldNode[]): Field[] {
  return nodes.map((node) => ({ ...node.field, type: effectiveType(node), rules: rulesOf(node) }));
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
    : declarer.object(
        { ...type, [context.side]: asInTree(typeRootNodes(type, context.side)) },
        spelling,
      );
}

/** A member's own arguments, or its own outputs. */
export function declareMember(member: Member, context: DeclarationContext): string {
  const declarer = DECLARERS[declaringLanguage(context.language)];
  const spelling = spellingFor(context, member.kind === "function");
  const typed = {
    ...member,
    inputs: asInTree(rootNodes(member, "input")),
    outputs: asInTree(rootNodes(member, "output")),
  };
  return context.side === "input"
    ? declarer.inputs(typed, spelling)
    : declarer.outputs(typed, spelling);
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
