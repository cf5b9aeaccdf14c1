import { toRows } from "../compare/report/rows";
import type { Change } from "../model/changes/change";
import type { Comparison } from "../model/changes/comparison";
import { childNodes, nearestNode, rootNodes } from "../model/fieldTree";
import { lastName, qualify, shortToken, splitId } from "../model/ids";
import { type Member, withConfig } from "../model/member";
import type { Excerpt } from "../model/package";
import { getOrMake, groupBy } from "../model/plainData";
import { objectsIn } from "../model/typeGraph";
import type { Field, ObjectType, Side, TypeTable } from "../model/types";
import { foldName } from "../model/words/nameForms";
import type { Use } from "../program/reading";
import { SdkIndex } from "./SdkIndex";
import { worthTelling } from "./changes/worthTelling";

/** A member that a program uses, in each version that has it. */
export interface MemberUpgrade {
  before: Member | undefined;
  after: Member | undefined;
  /** Either `before` or `after`. */
  member: Member;
  /** The id of a method's resource, or the member's own. */
  owner: string;
  isHandWritten: boolean;
  /** The member's changes that are worth telling to a program that meets them. */
  changes: Change[];
  /** False where the program already has the member's new name. */
  hasOldName: boolean;
}

function inputAt(member: Member | undefined, path: string, types: TypeTable): Field | undefined {
  const node = member && nearestNode(rootNodes(member, "input"), path, types);
  return node?.path === path ? node.field : undefined;
}

/** The inputs in the same block as a path, whether or not the path itself is an input. */
function inputsBeside(member: Member | undefined, path: string, types: TypeTable): Field[] {
  const { module: block } = splitId(path);
  if (!member || block === "") return member?.inputs ?? [];
  const node = nearestNode(rootNodes(member, "input"), block, types);
  return node?.path === block ? childNodes(node, types).map(({ field }) => field) : [];
}

/** Groups a member's changes by side, and then by the block's path or by a type's id. */
function placeChanges(
  { changes, before }: MemberUpgrade,
  types: TypeTable,
): Map<string, { change: Change }[]> {
  const renames = changes.filter(
    ({ kind, newPath }) => kind === "renamed" && newPath !== undefined,
  );
  const placed = changes.flatMap((change): { change: Change; key: string }[] => {
    if (change.side === null || change.path === "" || !before) return [];
    const side = change.side === "output" ? "output" : "input";
    let parent = splitId(change.path).module;
    if (change.kind === "added") {
      // A new field has its new path, which differs beneath a block that was renamed.
      const rename = renames.findLast(({ newPath }) => `${parent}.`.startsWith(`${newPath}.`));
      if (rename) parent = rename.path + parent.slice(rename.newPath?.length);
    }
    if (change.places === undefined && !change.recursive)
      return [{ change, key: `${side} at ${parent}` }];
    const node = nearestNode(rootNodes(before, side), parent, types);
    return (node ? objectsIn(node.field.type, types) : []).map(({ id }) => ({
      change,
      key: `${side} in ${id}`,
    }));
  });
  return groupBy(placed, ({ key }) => key);
}

/** Two versions of a provider and their changes, arranged for look-up by a program's names. */
export class Upgrade {
  readonly before: SdkIndex;
  readonly after: SdkIndex;
  readonly changes: Change[];
  private readonly byMember: Map<string, Change[]>;
  private readonly oldIds = new Map<string, string>();
  private readonly subjects = new Map<string, MemberUpgrade | undefined>();
  private readonly placed = new Map<MemberUpgrade, ReturnType<typeof placeChanges>>();
  private readonly inputs = new Map<Change, [Field | undefined, Field | undefined]>();
  private readonly classChanges: Change[];
  private rowCount: number | undefined;

  constructor(
    before: Excerpt,
    after: Excerpt,
    { changes, classChanges = {} }: Pick<Comparison, "changes" | "classChanges">,
  ) {
    this.classChanges = Object.values(classChanges).flat();
    this.before = new SdkIndex(before);
    this.after = before === after ? this.before : new SdkIndex(after);
    this.changes = changes.filter(({ severity }) => severity !== "docs");
    this.byMember = groupBy(this.changes, ({ member }) => member);
    for (const { member, newMember } of this.changes)
      if (newMember) this.oldIds.set(newMember, member);
  }

  /** How many changes the upgrade has besides the `touched` ones, counted as rows. */
  countBesides(touched: Iterable<Change>): number {
    this.rowCount ??= toRows(this.changes).length;
    return this.rowCount - toRows([...touched]).length;
  }

  /** The changes to the fields of one block of the old version, found by its path or its types. */
  changesIn(
    subject: MemberUpgrade,
    side: Side,
    path: string,
    holders: readonly ObjectType[],
  ): Change[] {
    if (subject.changes.length === 0) return [];
    const placed = getOrMake(this.placed, subject, () => placeChanges(subject, this.before.types));
    return [`${side} at ${path}`, ...holders.map(({ id }) => `${side} in ${id}`)]
      .flatMap((key) => placed.get(key) ?? [])
      .map(({ change }) => change)
      .filter(
        ({ inOptions }) => !inOptions || holders.some(({ name }) => inOptions.includes(name)),
      );
  }

  /** The input that a change concerns, in each version that has it. */
  inputsChangedBy(
    { before, after }: MemberUpgrade,
    change: Change,
  ): [Field | undefined, Field | undefined] {
    if (change.side !== "input" && change.side !== "config") return [undefined, undefined];
    return getOrMake(this.inputs, change, () => [
      inputAt(before, change.path, this.before.types),
      inputAt(after, change.newPath ?? change.path, this.after.types),
    ]);
  }

  /**
   * The siblings of the field that a change removed: its block's fields, or the member's outputs.
   */
  fieldsBeside(
    { before, after }: MemberUpgrade,
    { side, path }: Change,
  ): [old: Field[], next: Field[]] {
    if (side === "output")
      return path.includes(".") ? [[], []] : [before?.outputs ?? [], after?.outputs ?? []];
    return [
      inputsBeside(before, path, this.before.types),
      inputsBeside(after, path, this.after.types),
    ];
  }

  private changesToTell(changes: Change[], after: Member | undefined): Change[] {
    return worthTelling(changes, ({ path, newPath = path }) =>
      inputAt(after, newPath, this.after.types),
    );
  }

  /** Whether the provider is a Terraform provider behind Pulumi's bridge, whose tokens name their own file. */
  get isBridged(): boolean {
    return this.after.pkg.headings.some(({ token }) => shortToken(token) !== token);
  }

  subjectOf({ name, form }: Pick<Use, "name" | "form">): MemberUpgrade | undefined {
    return getOrMake(this.subjects, `${form === "method"} ${name}`, () =>
      form === "method" ? this.methodSubject(name) : this.memberSubject(name),
    );
  }

  private memberSubject(name: string): MemberUpgrade | undefined {
    const [old, next] = [this.before, this.after].map((index) => {
      const meaning = index.meaningOf(name);
      return meaning && "member" in meaning ? meaning : undefined;
    });
    const id = old?.member.id ?? this.oldIds.get(next?.member.id ?? "");
    const all = this.byMember.get(id ?? "") ?? [];
    const before = withConfig(id === undefined ? undefined : this.before.member(id));
    const newId = all.find(({ newMember }) => newMember)?.newMember ?? id;
    const after = withConfig(
      next?.member ?? (newId === undefined ? undefined : this.after.member(newId)),
    );
    const member = before ?? after;
    if (!member) return undefined;
    const changes = this.changesToTell(
      all.filter(({ method }) => method === undefined),
      after,
    );
    const isHandWritten = old?.isHandWritten ?? next?.isHandWritten ?? false;
    return {
      before,
      after,
      member,
      owner: member.id,
      isHandWritten,
      changes,
      hasOldName: old !== undefined,
    };
  }

  private methodSubject(name: string): MemberUpgrade | undefined {
    const { module: resource, name: spelled } = splitId(name);
    const owner = this.memberSubject(resource);
    const [before, after] = [owner?.before, owner?.after].map((one) =>
      one?.methods?.find((method) => foldName(method.name) === foldName(spelled)),
    );
    const member = before ?? after;
    if (!owner || !member) return undefined;
    const all = this.byMember.get(owner.owner) ?? [];
    const changes = this.changesToTell(
      all.filter(({ method }) => method === member.name),
      after,
    );
    return { ...owner, before, after, member, changes, hasOldName: before !== undefined };
  }

  /**
   * The type that replaces one that is gone, with the change that says so. The successor is certain
   * unless the old type served several fields, which now differ.
   */
  successorOf(typeId: string): { change: Change; name: string; isCertain: boolean } | undefined {
    // Class changes break only some languages, but they pair old and new types for all.
    const bare = (name: unknown): string => lastName(String(name)).replace(/Args$/, "");
    const own = this.classChanges.filter(
      ({ module, before }) => qualify(module, bare(before)) === typeId,
    );
    const [change] = own;
    if (!change) return undefined;
    const isInModule =
      splitId(String(change.before)).module === splitId(String(change.after)).module;
    const isCertain = isInModule && own.every(({ after }) => after === change.after);
    return { change, name: bare(change.after), isCertain };
  }
}
