import { resolveMember } from "../../languages/spellings";
import type { Change } from "../../model/changes/change";
import type { Comparison, Narrowing } from "../../model/changes/comparison";
import { providerVersions, type Stack, type StackResource } from "../../model/changes/stack";
import { findInEither, type MemberList } from "../../model/handWritten";
import { type Heading, type Member, withConfig } from "../../model/member";
import type { Package } from "../../model/package";
import { typeTable } from "../../model/types";
import { programInputs, type ProgramInputs } from "../../program/programInputs";
import { lineStart } from "../../program/span";
import { stackUse } from "../../program/stackUse";
import { toRows } from "../report/rows";
import { meetsInputs } from "./meetsInputs";

/** Whether a change is of a member, by either version's name. */
export function isChangeOf(change: Pick<Change, "member" | "newMember">, id: string): boolean {
  return change.member === id || change.newMember === id;
}

/** A member of either version, in any spelling. */
export function resolveInEither<T extends Heading>(
  before: MemberList<T>,
  after: MemberList<T>,
  text: string,
): T | Member | undefined {
  return (
    findInEither(before, after, text) ??
    resolveMember(before.members, text) ??
    resolveMember(after.members, text)
  );
}

const countOf = (changes: Change[]): number =>
  toRows(changes.filter(({ severity }) => severity !== "docs")).length;

function narrowed(
  whole: Comparison,
  changes: Change[],
  scope: Omit<Narrowing, "elsewhere">,
): Comparison {
  const elsewhere = (whole.scope?.elsewhere ?? 0) + countOf(whole.changes) - countOf(changes);
  const handWritten = whole.handWritten.filter((id) =>
    scope.members.some(({ member }) => member === id),
  );
  return { ...whole, changes, handWritten, scope: { ...scope, elsewhere } };
}

export function narrowToMembers(comparison: Comparison, ids: readonly string[]): Comparison {
  const changes = comparison.changes.filter((change) => ids.some((id) => isChangeOf(change, id)));
  const members = comparison.scope?.members.filter(({ member }) => ids.includes(member));
  return narrowed(comparison, changes, {
    stack: comparison.scope?.stack,
    isChosen: true,
    members: members ?? ids.map((member) => ({ member, urns: [] })),
  });
}

/** Narrows a stack's comparison to the changes that meet the stack's inputs. */
export function narrowToDirect(comparison: Comparison): Comparison {
  const { scope, changes } = comparison;
  if (!scope?.stack) return comparison;
  const hits = changes.filter(({ direct }) => direct);
  return narrowed(comparison, hits, { ...scope, stack: { ...scope.stack, onlyDirect: true } });
}

interface Instance extends Pick<StackResource, "urn" | "isDefaultProvider"> {
  inputs: ProgramInputs | undefined;
}

function isDirect(change: Change, { inputs }: Instance): boolean {
  if (change.severity === "docs" || change.method !== undefined) return false;
  if (change.side === null) return change.severity !== "safe";
  return change.side !== "output" && inputs !== undefined && meetsInputs(change, inputs);
}

const urnsOf = (instances: Instance[]): string[] => [
  ...new Set(instances.flatMap(({ urn }) => urn ?? [])),
];

/** Keeps the changes to the stack's types, with those that meet its inputs first. */
export function narrowToStack(
  comparison: Comparison,
  stack: Stack,
  before: Package,
  after: Package,
): Comparison {
  const types = typeTable(before.types);
  const found = new Map<string, Member | undefined>();
  const instances = new Map<string, Instance[]>();
  for (const { type, urn, inputs, isDefaultProvider } of stack.resources) {
    if (!found.has(type)) found.set(type, resolveInEither(before, after, type));
    const member = found.get(type);
    if (!member) continue;
    const own = instances.get(member.id) ?? [];
    const settable = withConfig(member);
    const set = inputs && programInputs(stackUse(inputs, settable, lineStart("")), settable, types);
    own.push({ urn, isDefaultProvider, inputs: set });
    instances.set(member.id, own);
  }

  const changes = comparison.changes.flatMap((change): Change[] => {
    const own = instances.get(change.member) ?? instances.get(change.newMember ?? change.member);
    if (!own) return [];
    const met = own.filter((instance) => isDirect(change, instance));
    // A program cannot read a default provider, so only the settings that it is given matter.
    if (met.length === 0 && own.every(({ isDefaultProvider }) => isDefaultProvider)) return [];
    const urns = urnsOf(met.length > 0 ? met : own);
    return [
      { ...change, urns: urns.length > 0 ? urns : undefined, direct: met.length > 0 || undefined },
    ];
  });

  const strays = stack.resources.filter(
    ({ type, guessedAtLine }) =>
      !found.get(type) && (type.includes(":") ? type.startsWith(`${after.name}:`) : !guessedAtLine),
  );
  changes.sort((a, b) => Number(!a.direct) - Number(!b.direct));
  return narrowed(comparison, changes, {
    members: [...instances].map(([member, own]) => ({ member, urns: urnsOf(own) })),
    stack: {
      versions: providerVersions(stack, after.name),
      unknown: [
        ...new Set(strays.flatMap(({ type, guessedAtLine }) => (guessedAtLine ? [] : type))),
      ],
      unknownAtLines: [...new Set(strays.flatMap(({ guessedAtLine }) => guessedAtLine ?? []))],
      knowsInputs: stack.isExport,
    },
  });
}
