import type { GoModule, Located } from "./GoModule";
import type { TypeMember } from "./syntax";
import { tableOf, type Struct } from "./values";

// The fields and methods that the source's named structs and interfaces declare or embed.

/** A type may embed itself through a pointer. */
const MAX_EMBEDDING = 8;

interface Member extends Omit<TypeMember, "type"> {
  /** The import path and name of its type, where that has a name. */
  typeName?: string;
}

/** Nothing where the source declares no such type. */
function membersOf(
  module: GoModule,
  typeName: string | undefined,
  kind: "struct" | "interface",
): Member[] | undefined {
  const [pkg, own] = module.splitTypeName(typeName ?? "");
  const { type, file } = (pkg && module.typeIn(pkg, own)) ?? {};
  if (!file || type?.kind !== kind) return undefined;
  return type.members.map((member) => ({
    ...member,
    typeName: module.resolveType(member.type, file).name,
  }));
}

/** A field that is itself one of the source's structs. One that was left out is an empty one. */
export function structField(module: GoModule, holder: Struct, name: string): Struct | undefined {
  const given = holder.fields.entries.get(name);
  if (given !== undefined) {
    return typeof given === "object" && given?.kind === "struct" ? given : undefined;
  }
  const [pkg, own] = module.splitTypeName(holder.type);
  const { type, file } = (pkg && module.typeIn(pkg, own)) ?? {};
  const member = type?.kind === "struct" && type.members.find((one) => one.name === name);
  const { name: typeName, isPointer } = member && file ? module.resolveType(member.type, file) : {};
  if (typeName === undefined || isPointer || !membersOf(module, typeName, "struct"))
    return undefined;
  return {
    kind: "struct",
    type: typeName,
    fields: tableOf([], holder.fields.isOpen),
    isPointer: false,
  };
}

export interface Method {
  located: Located;
  /** The struct itself, or the embedded one whose method it is. */
  receiver: Struct;
}

export function methodOf(
  module: GoModule,
  receiver: Struct,
  name: string,
  depth = 0,
): Method | undefined {
  const [pkg, own] = module.splitTypeName(receiver.type);
  const located = pkg?.functions.get(`${own}.${name}`);
  if (located) return { located, receiver };
  const members = depth < MAX_EMBEDDING ? membersOf(module, receiver.type, "struct") : undefined;
  for (const member of members ?? []) {
    const inner = member.isEmbedded && structField(module, receiver, member.name);
    const found = inner && methodOf(module, inner, name, depth + 1);
    if (found) return found;
  }
  return undefined;
}

/** Whether a struct implements one of the source's interfaces. Nothing where that cannot be told. */
export function implementsInterface(
  module: GoModule,
  value: Struct,
  typeName: string | undefined,
  depth = 0,
): boolean | undefined {
  const [wanted, own] = [
    membersOf(module, typeName, "interface"),
    membersOf(module, value.type, "struct"),
  ];
  if (!wanted || !own || depth > MAX_EMBEDDING) return undefined;
  const embedsOthers = own.some(
    ({ name, isEmbedded }) => isEmbedded && !structField(module, value, name),
  );
  const answers = wanted.map((member) => {
    if (member.isEmbedded) return implementsInterface(module, value, member.typeName, depth + 1);
    return methodOf(module, value, member.name) !== undefined || (embedsOthers && undefined);
  });
  if (answers.includes(false)) return false;
  return answers.includes(undefined) ? undefined : true;
}
