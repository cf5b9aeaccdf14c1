import type { Member } from "../../../model/member";
import { foldName } from "../../../model/words/nameForms";
import type { TerraformMember } from "../terraform/declared";
import { matchNames, type Renames } from "./matchNames";

/** The bridge adds these to a function, and a newer SDK may have a few fields more. */
const UNDECLARED = new Set(["id", "timeouts"]);
const LEAST_SHARE_OF_FIELDS = 0.75;

/** 0 where the names have nothing to do with each other. A longer likeness is the better one. */
function likeness({ kind, module, name }: Member, terraformName: string): number {
  const own = foldName(kind === "resource" ? name : name.replace(/^get/, ""));
  const whole = foldName(terraformName);
  const bare = foldName(terraformName.replace(/^[^_]*_/, ""));
  if (foldName(module) + own === bare) return 4;
  if (own === bare || own === whole) return module === "" ? 4 : 2;
  if (!bare.endsWith(own) && !own.endsWith(bare)) return 0;
  return module !== "" && bare.startsWith(foldName(module)) ? 3 : 1;
}

/**
 * The Terraform member that a member was made from, where no metadata says. Its name must be
 * alike, nearly all its fields must be there, and no other may fit as well.
 */
export function guessMember(
  member: Member,
  candidates: readonly TerraformMember[],
  renames: Renames,
): TerraformMember | undefined {
  const byName = new Map([...member.outputs, ...member.inputs].map((one) => [one.name, one]));
  const fields = [...byName.values()].filter(({ name }) => !UNDECLARED.has(name));
  const [best, second] = candidates
    .flatMap((candidate) => {
      const named = likeness(member, candidate.name);
      const share = named && matchNames(fields, candidate.attributes, renames).size / fields.length;
      return share >= LEAST_SHARE_OF_FIELDS ? [{ candidate, score: named + share }] : [];
    })
    .sort((a, b) => b.score - a.score);
  return best?.score === second?.score ? undefined : best?.candidate;
}
