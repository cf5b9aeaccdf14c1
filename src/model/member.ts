import type { Example, Prose } from "./prose";
import type { GuideNote } from "./rules/rules";
import type { Field, Named, NamedType, Side, TypeRef } from "./types";

export type MemberKind = "resource" | "function" | "method";

/** A resource, a function, or a resource's method. The provider is the resource `Provider`. */
export interface Member extends Named {
  kind: MemberKind;
  token: string;
  /** Sorted by name, without a method's `__self__`. */
  inputs: Field[];
  /** Sorted by name, without a resource's implicit `id` and `urn`. */
  outputs: Field[];
  description?: Prose;
  examples?: Example[];
  importDocs?: Prose;
  /** The deprecation message, which may be empty. */
  deprecated?: string;
  /** The sentence of its docs that says what to use instead. */
  successor?: string;
  /** Written by hand, not generated; `languages` lists the SDKs that have it, if not all do. */
  overlay?: { languages?: string[] };
  /** Known only from a provider's bridge metadata. */
  terraformName?: string;
  /** The provider has code that may replace the resource for reasons that no field declares. */
  hasCustomDiff?: true;
  /** From the guides up to this version's major. */
  guideNotes?: GuideNote[];

  role?: "component" | "provider";
  /** Former tokens. */
  aliases?: string[];
  /**
   * A resource's methods, with ids like `Cluster.getKubeconfig`. Not among the package's members.
   */
  methods?: Member[];
  /** The provider's stack configuration. Its types have an input side. */
  config?: Field[];
  /** A nested type already has the name `…Args`, so the class of the resource's arguments needs another. */
  isArgsNameTaken?: true;

  /** A function's result where it is not an inline object. */
  returns?: TypeRef;
  /** The order of the inputs, where TypeScript takes them as positional parameters. */
  positional?: string[];
  /** Present where a function has just one of its two forms. */
  onlyForm?: "direct" | "output";
}

/** All that finding a member by any of its names needs. It is known before the member is read. */
export interface Heading
  extends Named, Pick<Member, "kind" | "token" | "aliases" | "role" | "terraformName"> {
  methods?: Heading[];
}

export function headingOf(member: Heading): Heading {
  const { kind, id, module, moduleIn, name, token, aliases, role, terraformName } = member;
  const methods = member.methods?.map(headingOf);
  return { kind, id, module, moduleIn, name, token, aliases, role, terraformName, methods };
}

export function fieldsOn(member: Pick<Member, "inputs" | "outputs">, side: Side): Field[] {
  return side === "input" ? member.inputs : member.outputs;
}

/** Flags the resources whose `…Args` name is taken by an input type of their module. */
export function markTakenArgsNames(members: readonly Member[], types: readonly NamedType[]): void {
  const taken = new Set(
    types.filter((type) => type.kind === "object" && type.input).map((type) => type.id),
  );
  for (const member of members) {
    if (member.kind === "resource" && taken.has(member.id)) member.isArgsNameTaken = true;
  }
}

/** The id of the resource that a method belongs to. */
export function resourceOfMethod({ id, name }: Pick<Member, "id" | "name">): string {
  return id.slice(0, -name.length - 1);
}

/** A provider's stack configuration counts as inputs of the provider. */
export function withConfig<T extends Member | undefined>(member: T): T {
  if (!member?.config) return member;
  const more = member.config.filter(
    ({ name }) => !member.inputs.some((input) => input.name === name),
  );
  return { ...member, inputs: [...member.inputs, ...more] };
}
