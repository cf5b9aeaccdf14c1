import { isJsonObject, type StackResource } from "../../model/changes/stack";
import { isSealed, setKeysOf, unseal } from "../../model/changes/stackValues";
import { findInEither } from "../../model/handWritten";
import { groupBy } from "../../model/plainData";
import type { Position, ProgramValue, Use } from "../../program/reading";
import type { Findings } from "../Findings";
import { checkMember } from "./checkNames";
import { checkUse, type Gap, type UseCheck } from "./checkUse";

/** A resource of a stack, with the line of the export that has it. */
export interface PlacedResource extends StackResource {
  at: Position;
}

const MAX_DEPTH = 100;

function valueOf(json: unknown, at: Position, depth = 0): ProgramValue {
  const inner = (held: unknown): ProgramValue => valueOf(held, at, depth + 1);
  if (json === undefined || depth > MAX_DEPTH) return { kind: "unknown", at };
  if (Array.isArray(json)) return { kind: "list", items: json.map(inner), isExact: true, at };
  if (!isJsonObject(json))
    return json === null ? { kind: "absent" } : { kind: "literal", value: json as string, at };
  if (isSealed(json)) return inner(unseal(json));
  return {
    kind: "object",
    entries: setKeysOf(json).map((key) => ({ key, at, value: inner(json[key]) })),
    at,
  };
}

function nameOf({ positional: [name] }: Use): string | undefined {
  return name?.kind === "literal" ? String(name.value) : undefined;
}

const isWithin = (path: string, gap: Gap): boolean =>
  gap.path === "" || path === gap.path || path.startsWith(`${gap.path}.`);

/** What the stack shows within a call's gaps is told there. Elsewhere the code, being newer, counts. */
function fill(check: UseCheck, deployed: readonly UseCheck[]): UseCheck {
  const gapOf = (path: string): Gap | undefined =>
    check.gaps.findLast((gap) => isWithin(path, gap));
  const hits = deployed
    .flatMap((one) => one.hits)
    .flatMap((hit) => {
      const gap = check.gaps.findLast(({ changes }) => changes.includes(hit.change));
      return gap ? { ...hit, at: gap.at } : [];
    });
  const refused = deployed
    .flatMap((one) => one.refused)
    .flatMap((refusal) => {
      const gap = gapOf(refusal.paths[0] ?? "");
      return gap && !check.paths.includes(refusal.paths[0] ?? "") ? { ...refusal, at: gap.at } : [];
    });
  // An encrypted secret hides as much as the code did.
  const gaps = deployed
    .flatMap((one) => one.gaps)
    .flatMap((sealed) => {
      const gap = gapOf(sealed.path);
      return gap
        ? { ...sealed, at: gap.at }
        : check.gaps.filter(({ path }) => isWithin(path, sealed));
    });
  const paths = [...check.paths, ...deployed.flatMap((one) => one.paths)];
  return {
    ...check,
    hits: [...check.hits, ...hits],
    refused: [...check.refused, ...refused],
    gaps,
    paths,
  };
}

/**
 * Fills the gaps in a program's calls from the resources that they made, which are matched by name,
 * or else by type. A resource that no call accounts for, as a library's, is checked by itself.
 */
export function fillFromStack(
  findings: Findings,
  checks: readonly UseCheck[],
  resources: readonly PlacedResource[],
): UseCheck[] {
  const { upgrade, language } = findings;
  const creating = checks.filter(({ use }) => use.form === "create");
  const byName = groupBy(creating, ({ use, subject }) =>
    JSON.stringify([subject.owner, nameOf(use)]),
  );
  const deployed = new Map<UseCheck[], UseCheck[]>();
  const unaccounted: UseCheck[] = [];
  for (const [type, alike] of groupBy(resources, (resource) => resource.type)) {
    const name = findInEither(upgrade.before.pkg, upgrade.after.pkg, type)?.id;
    const subject = name === undefined ? undefined : upgrade.subjectOf({ name, form: "create" });
    if (!subject || name === undefined) continue;
    for (const { urn = "", inputs, isDefaultProvider, at } of alike) {
      // It has the stack's settings, as text, and the files that give them are read.
      if (isDefaultProvider) continue;
      const use: Use = {
        package: "",
        name,
        at,
        form: "create",
        language,
        lastLine: 0,
        inputs: valueOf(inputs, at),
        positional: [],
      };
      const check = checkUse(findings, subject, use);
      const own = urn.split("::").slice(3).join("::");
      const makers =
        byName.get(JSON.stringify([subject.owner, own])) ??
        byName.get(JSON.stringify([subject.owner, undefined]));
      if (!makers) {
        checkMember(findings, subject, use);
        unaccounted.push(check);
      } else if (inputs) deployed.set(makers, [...(deployed.get(makers) ?? []), check]);
    }
  }
  const filled = new Map(
    [...deployed].flatMap(([makers, own]) =>
      makers.filter(({ gaps }) => gaps.length > 0).map((check) => [check, fill(check, own)]),
    ),
  );
  return [...checks.map((check) => filled.get(check) ?? check), ...unaccounted];
}
