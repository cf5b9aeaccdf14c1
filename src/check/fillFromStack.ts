import type { StackResource } from "../model/changes/stack";
import { findInEither } from "../model/handWritten";
import { groupBy } from "../model/plainData";
import type { Use } from "../program/reading";
import type { Span } from "../program/span";
import { stackUse } from "../program/stackUse";
import {
  type Checking,
  type Diagnostic,
  isFinding,
  isUnread,
  type UnreadPlace,
} from "./Diagnostic";
import { checkCall, type CheckedCall } from "./checkCall";

/** A resource of a stack, with the line of the export that has it. */
export interface PlacedResource extends StackResource {
  at: Span;
}

function nameOf({ positional: [name] }: Use): string | undefined {
  return name?.kind === "literal" ? String(name.value) : undefined;
}

type Gap = UnreadPlace & { path: string };

const isGap = (one: Diagnostic): one is Gap => isUnread(one) && one.path !== undefined;

const isBeneath = (path: string, gap: Gap): boolean =>
  gap.path === "" || path === gap.path || path.startsWith(`${gap.path}.`);

/** The stack's values fill in a call's unread inputs. Elsewhere the code counts, since it is newer. */
function fill(call: CheckedCall, deployed: readonly CheckedCall[]): CheckedCall {
  const gaps = call.diagnostics.filter(isGap);
  const gapOf = (path: string): Gap | undefined => gaps.findLast((gap) => isBeneath(path, gap));
  function placed(one: Diagnostic): Diagnostic[] {
    if (isGap(one)) {
      // An encrypted secret hides the value just as the code did, so the gap stays.
      const gap = gapOf(one.path);
      return gap ? [{ ...one, span: gap.span }] : gaps.filter(({ path }) => isBeneath(path, one));
    }
    if (!isFinding(one)) return [];
    const [path] = one.paths ?? [];
    const gap = one.change
      ? gaps.findLast(({ mightApply }) => mightApply.some(({ change }) => change === one.change))
      : path !== undefined && !call.paths.includes(path) && gapOf(path);
    return gap ? [{ ...one, span: gap.span, edits: undefined }] : [];
  }
  return {
    ...call,
    diagnostics: [
      ...call.diagnostics.filter((one) => !isGap(one)),
      ...deployed.flatMap((one) => one.diagnostics).flatMap(placed),
    ],
    paths: [...call.paths, ...deployed.flatMap((one) => one.paths)],
  };
}

/**
 * Fills the gaps in a program's calls from the resources that they made, which are matched by name,
 * or else by type. A resource that no call accounts for, as a library's, is checked by itself.
 */
export function fillFromStack(
  checking: Checking,
  checks: readonly CheckedCall[],
  resources: readonly PlacedResource[],
): CheckedCall[] {
  const { upgrade } = checking;
  const creating = checks.filter(({ use }) => use.form === "create");
  const byName = groupBy(creating, ({ use, subject }) =>
    JSON.stringify([subject.owner, nameOf(use)]),
  );
  const deployed = new Map<CheckedCall[], CheckedCall[]>();
  const unaccounted: CheckedCall[] = [];
  for (const [type, alike] of groupBy(resources, (resource) => resource.type)) {
    const name = findInEither(upgrade.before.pkg, upgrade.after.pkg, type)?.id;
    const subject = name === undefined ? undefined : upgrade.subjectOf({ name, form: "create" });
    if (!subject || name === undefined) continue;
    for (const { urn = "", inputs, isDefaultProvider, at } of alike) {
      // A default provider only repeats the stack's settings, whose own files are checked.
      if (isDefaultProvider) continue;
      const check = checkCall(checking, subject, stackUse(inputs, subject.member, at));
      const own = urn.split("::").slice(3).join("::");
      const makers =
        byName.get(JSON.stringify([subject.owner, own])) ??
        byName.get(JSON.stringify([subject.owner, undefined]));
      if (!makers) unaccounted.push(check);
      else if (inputs) deployed.set(makers, [...(deployed.get(makers) ?? []), check]);
    }
  }
  const filled = new Map(
    [...deployed].flatMap(([makers, own]) =>
      makers
        .filter(({ diagnostics }) => diagnostics.some(isGap))
        .map((check) => [check, fill(check, own)]),
    ),
  );
  return [...checks.map((check) => filled.get(check) ?? check), ...unaccounted];
}
