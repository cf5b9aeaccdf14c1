import type { Member } from "../../src/model/member";
import { getOrMake } from "../../src/model/plainData";
import { foldName } from "../../src/model/words/nameForms";
import { terraformKindOf } from "../../src/read/rules/supplement";
import type { TerraformMember } from "../../src/read/rules/terraform/declared";

// Which Terraform member each of a package's members was made from, where no metadata says. Names
// alone do not tell: `rds.Instance` is `aws_db_instance`, and `ec2.Instance` is `aws_instance`.

/** The bridge adds or drops these. */
const UNTELLING = new Set(["id", "timeout"]);

/** The same for a name and its plural, in either spelling. */
const stemOf = (name: string): string => foldName(name).replace(/(ies|es|s|y|e)$/, "");

function stemsOf(fields: readonly { name: string }[]): Set<string> {
  return new Set(fields.map(({ name }) => stemOf(name)).filter((stem) => !UNTELLING.has(stem)));
}

function letterPairsOf(text: string): Set<string> {
  return new Set(Array.from(text.slice(1), (_, at) => text.slice(at, at + 2)));
}

/** From 0 to 1: the share of two sets that is common to both. */
function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let common = 0;
  for (const item of a) if (b.has(item)) common++;
  return (2 * common) / (a.size + b.size || 1);
}

interface Fit {
  member: Member;
  own: TerraformMember;
  fields: number;
  name: number;
}

const LEAST = { fields: 0.6, together: 1.3, fieldsOfAlias: 0.9 };

function fitsOf(members: readonly Member[], declared: readonly TerraformMember[]): Fit[] {
  const candidates = new Map<
    string,
    { own: TerraformMember; bare: string; stems: Set<string>; pairs: Set<string> }[]
  >();
  for (const own of declared) {
    const bare = foldName(own.name.replace(/^[^_]*_/, ""));
    const candidate = { own, bare, stems: stemsOf(own.attributes), pairs: letterPairsOf(bare) };
    getOrMake(candidates, own.kind, () => []).push(candidate);
  }
  return members.flatMap((member) => {
    const short = foldName(
      member.kind === "resource" ? member.name : member.name.replace(/^get/, ""),
    );
    const whole = foldName(member.module) + short;
    const [stems, pairs] = [stemsOf([...member.inputs, ...member.outputs]), letterPairsOf(whole)];
    return (candidates.get(terraformKindOf(member)) ?? []).flatMap(({ own, bare, ...theirs }) => {
      // A member whose schema could not be read has only its name to go by.
      const fields = Math.max(overlap(stems, theirs.stems), bare === whole ? LEAST.fields : 0);
      if (fields < LEAST.fields) return [];
      const endsAlike = bare.endsWith(short) || short.endsWith(bare);
      const name = overlap(pairs, theirs.pairs) + (endsAlike ? 0.25 : 0);
      // So many equal fields are no accident, whatever the names.
      const isEvident = fields >= LEAST.fieldsOfAlias && stems.size >= 10;
      return isEvident || fields + name >= LEAST.together ? { member, own, fields, name } : [];
    });
  });
}

/**
 * The best fits are paired first, each Terraform member once. A member that is left over may share
 * one whose fields it repeats, as a former token does.
 */
export function matchMembers(
  members: readonly Member[],
  declared: readonly TerraformMember[],
  given: Record<string, string | null> = {},
): Map<Member, TerraformMember> {
  const matched = new Map<Member, TerraformMember>();
  for (const member of members) {
    const own = declared.find(
      ({ kind, name }) => name === given[member.id] && kind === terraformKindOf(member),
    );
    if (own) matched.set(member, own);
  }
  const score = ({ fields, name }: Fit): number => 2 * fields + name;
  const open = members.filter(({ id }) => !Object.hasOwn(given, id));
  const fits = fitsOf(open, declared).sort((a, b) => score(b) - score(a));
  const taken = new Set(matched.values());
  for (const { member, own } of fits) {
    if (matched.has(member) || taken.has(own)) continue;
    matched.set(member, own);
    taken.add(own);
  }
  for (const { member, own, fields } of fits) {
    const isAlias =
      member.deprecated !== undefined ||
      [...matched].some(([other, its]) => its === own && other.deprecated !== undefined);
    if (!matched.has(member) && isAlias && fields >= LEAST.fieldsOfAlias) matched.set(member, own);
  }
  return matched;
}
