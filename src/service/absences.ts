import { resolvePath } from "../languages/spellings";
import type { Version } from "../indexer/Version";
import { rootNodes } from "../model/fieldTree";
import { idOfToken, joinPath, splitId } from "../model/ids";
import type { Member } from "../model/member";
import { absenceOf, type Lifetime } from "../model/rules/lifetimes";
import { SIDES, typeTable, type TypeTable } from "../model/types";
import { camelCase, foldName } from "../model/words/nameForms";
import { lifetimeOf } from "../read/rules/lifetimeOf";
import { shippedTable } from "../read/rules/table/RulesTable";
import { parseQuery, toTerm } from "../search/query/parseQuery";
import type { Removed } from "../search/results";

/** The most members read for one query. A common name has many, and reading them takes seconds. */
const MAX_MEMBERS = 60;

function* pathsIn({ fields = [] }: Lifetime, above: string[] = []): Generator<string[]> {
  for (const [name, lifetime] of fields) {
    yield [...above, name];
    yield* pathsIn(lifetime, [...above, name]);
  }
}

/** Terraform's path in the schema's spelling, unless the member has that field. */
function spellMissing(member: Member, names: string[], types: TypeTable): string | undefined {
  const found = SIDES.map((side) => resolvePath(rootNodes(member, side), names.join("."), types));
  if (found.some(({ isExact }) => isExact)) return undefined;
  const parent = found.find(({ node }) => node)?.node;
  return joinPath(
    parent?.path ?? "",
    names
      .slice(parent?.depth ?? 0)
      .map(camelCase)
      .join("."),
  );
}

/** The members and fields that only other releases have, and whose names a query ends with. */
export async function absencesNamed(version: Version, query: string): Promise<Removed[]> {
  const { info } = version;
  const table = shippedTable(info.name);
  const keys = parseQuery(query, idOfToken).terms.map(({ key }) => key);
  const forms = new Set(keys.flatMap((_, at) => toTerm(keys.slice(at).join("")).forms));
  if (!table || forms.size === 0) return [];
  const isAsked = (name = ""): boolean => forms.has(foldName(name));
  const quoted = new RegExp(`"(?:${[...forms].map((form) => [...form].join("_?")).join("|")})"`);

  const known = table
    .members()
    .flatMap(({ kind, token }) => {
      const { id, name } = splitId(idOfToken(token));
      const memberKind = kind === "resource" ? "resource" : "function";
      const lifetime =
        (isAsked(name) || table.mentions(kind, token, quoted)) &&
        lifetimeOf(info.name, { kind: memberKind, token });
      if (!lifetime) return [];
      const absences = [[], ...pathsIn(lifetime)].flatMap((names) => {
        const turn =
          isAsked(names.at(-1) ?? name) && absenceOf(lifetime, names.join("."), info.version);
        return turn ? [{ names, turn }] : [];
      });
      const isListed = !absenceOf(lifetime, "", info.version) || absences[0]?.names.length === 0;
      return isListed && absences.length > 0 ? [{ id, memberKind, absences } as const] : [];
    })
    .slice(0, MAX_MEMBERS);
  if (known.length === 0) return [];

  // The SDK alone decides what exists.
  const { members, types } = await version.excerpt(known.map(({ id }) => id));
  const byId = typeTable(types);
  return known.flatMap(({ id, memberKind, absences }) => {
    const member = members.find((each) => each.id === id);
    return absences.flatMap(({ names, turn: { what, ...dated } }): Removed[] => {
      const isWhole = names.length === 0;
      const path = member ? !isWhole && spellMissing(member, names, byId) : isWhole && "";
      const isComing = what === "added" || undefined;
      return typeof path === "string" ? [{ member: id, memberKind, path, dated, isComing }] : [];
    });
  });
}
