import semver from "semver";
import { resolveMember } from "../../languages/spellings";
import { idOfToken } from "../../model/ids";
import type { Member } from "../../model/member";
import { sameData } from "../../model/plainData";
import { absenceOf, turnText, type Lifetime, type Turn } from "../../model/rules/lifetimes";
import { foldName, pluralsOf } from "../../model/words/nameForms";
import { terraformKindOf } from "./supplement";
import { shippedTable, type RulesTable } from "./table/RulesTable";
import { valueAt, type AttributeHistory } from "./table/tableFile";
import type { TerraformKind } from "./terraform/declared";

type State = "absent" | "present" | "deprecated";

interface Release {
  version: string;
  revision: number;
}

const knownReleases = new WeakMap<RulesTable, Release[]>();

/** Oldest first, without prereleases. */
export function releasesOf(table: RulesTable): Release[] {
  const releases =
    knownReleases.get(table) ??
    table.header.revisions
      .flatMap(({ versions }, revision) => versions.map((version) => ({ version, revision })))
      .filter(({ version }) => !semver.prerelease(version));
  knownReleases.set(table, releases);
  return releases;
}

function stateOf(declared: { deprecated?: true } | undefined): State {
  if (!declared) return "absent";
  return declared.deprecated ? "deprecated" : "present";
}

function whatHappened(before: State, now: State): Turn["what"][] {
  if (before === now) return [];
  if (now === "absent") return ["removed"];
  if (before === "absent") return now === "deprecated" ? ["added", "deprecated"] : ["added"];
  return [now === "deprecated" ? "deprecated" : "undeprecated"];
}

/** A member's lifetime and its fields', by one table. */
function lifetimeIn(table: RulesTable, kind: TerraformKind, token: string): Lifetime | undefined {
  const history = table.historyOf(kind, token);
  if (!history) return undefined;
  const { renames, hasEveryRelease, tokenSpans } = table.header;
  const spans = tokenSpans?.find(([own]) => own === token)?.[1];
  const isExported = (version: string): boolean =>
    spans?.some(([first, last]) => semver.gte(version, first) && semver.lte(version, last)) ?? true;
  // Of hundreds of releases only a few touch one member, and only those are visited for each field.
  const releases = releasesOf(table).flatMap(({ version, revision }, at, all) => {
    const previous = all[at - 1];
    const isTouched =
      !previous ||
      isExported(version) !== isExported(previous.version) ||
      history.changes.some((since) => previous.revision < since && since <= revision);
    const after = hasEveryRelease ? undefined : previous?.version;
    return isTouched ? [{ version, revision, after }] : [];
  });
  const turnsAlong = (states: State[]): Turn[] =>
    releases.flatMap(({ version: release, after }, at) => {
      const now = states[at] ?? "absent";
      return whatHappened(states[at - 1] ?? now, now).map((what) => ({ what, release, after }));
    });

  function fieldsOf(
    block: AttributeHistory[],
    outer: State[],
    outerTurns: Turn[],
  ): Lifetime["fields"] {
    const all = block.flatMap(([name, timeline, inner = []]) => {
      const states = releases.map(({ revision }, at) =>
        outer[at] === "absent" ? "absent" : stateOf(valueAt(timeline, revision)),
      );
      if (states.every((state) => state === "absent")) return [];
      const turns = turnsAlong(states);
      const fields = fieldsOf(inner, states, turns);
      const lifetime: Lifetime = { turns: sameData(turns, outerTurns) ? undefined : turns, fields };
      const aliases = renames.filter(([, own]) => own === name).map(([pulumi]) => pulumi);
      const isEventful = turns.length > 0 || fields !== undefined;
      return [name, ...aliases].map((each) => ({ name: each, lifetime, isEventful }));
    });
    // A quiet `rules` stays beside an eventful `rule`, so that it is not taken for its plural.
    const plurals = new Set(
      all.flatMap(({ name, isEventful }) => (isEventful ? pluralsOf(foldName(name)) : [])),
    );
    const kept = all.filter(({ name, isEventful }) => isEventful || plurals.has(foldName(name)));
    return kept.length > 0 ? kept.map(({ name, lifetime }) => [name, lifetime]) : undefined;
  }

  const states = releases.map(({ version, revision }) =>
    isExported(version) ? stateOf(valueAt(history.member, revision)) : "absent",
  );
  const turns = turnsAlong(states);
  // The bridge gives every member an `id`, whether or not the provider declares one.
  const declared = history.attributes.filter(([name]) => name !== "id");
  return { turns, fields: fieldsOf(declared, states, turns) };
}

/** When a member and its fields came, were deprecated and went, by the table that ships. */
export function lifetimeOf(
  packageName: string,
  member: Pick<Member, "kind" | "token">,
): Lifetime | undefined {
  const table = shippedTable(packageName);
  return table && lifetimeIn(table, terraformKindOf(member), member.token);
}

/**
 * Why a version lacks a member's field, or with an empty path the member, in words without a
 * subject: "arrives in 8.33.0", "was removed in 8.0.0". The path may be in any spelling.
 */
export function absenceText(
  { name, version }: { name: string; version: string },
  member: Pick<Member, "kind" | "token">,
  path: string,
): string | undefined {
  const turn = absenceOf(lifetimeOf(name, member), path, version);
  return turn && turnText(turn, version);
}

/** By member id, for those of a package's members to which anything happened. */
export function allLifetimes(packageName: string): Map<string, Lifetime> {
  const table = shippedTable(packageName);
  const entries = (table?.members() ?? []).flatMap(({ kind, token }): [string, Lifetime][] => {
    const lifetime = table && lifetimeIn(table, kind, token);
    return lifetime?.turns?.length || lifetime?.fields ? [[idOfToken(token), lifetime]] : [];
  });
  return new Map(entries);
}

/** The lifetime of a member that a version may lack, by any spelling of its name or token. */
export function lifetimeOfNamed(packageName: string, spelling: string): Lifetime | undefined {
  const members = shippedTable(packageName)?.members() ?? [];
  const named = members.map((one) => ({ ...one, id: idOfToken(one.token) }));
  const member = members.find(({ token }) => token === spelling) ?? resolveMember(named, spelling);
  return member && lifetimeOf(packageName, member);
}
