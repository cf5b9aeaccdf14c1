import { shortToken } from "../../model/ids";
import { groupBy } from "../../model/plainData";
import type { Mention } from "../mention";
import type { Subject } from "./resolveFields";

/** A name that Pulumi makes from the resource's own differs after any rename. */
const inputsOf = ({ fields }: Mention): string[] =>
  fields.flatMap(({ path, value, trend }) =>
    path === "name" || value === undefined || trend ? [] : [`${path}=${value}`],
  );

/** Two resources are alike where most of the inputs that the text shows are the same. */
function areAlike(a: Mention, b: Mention): boolean {
  const [old, now] = [inputsOf(a), new Set(inputsOf(b))];
  const shared = old.filter((input) => now.has(input)).length;
  return shared * 3 >= Math.min(old.length, now.size) * 2;
}

/**
 * The engine sees a resource with a new name or parent as one deleted and another created. This
 * gives the position of the created one, by that of the deleted one, where only one fits.
 */
export function findRenames(subjects: readonly Subject[]): Map<number, number> {
  const renames = new Map<number, number>();
  const taken = new Set<number>();
  const all = subjects.map(({ mention, place }, at) => ({
    at,
    mention,
    type: place?.member.id ?? shortToken(mention.token ?? ""),
  }));
  const clues = [
    ({ name }: Mention) => name,
    (each: Mention) => inputsOf(each).join("\n") || undefined,
    () => "",
  ];
  for (const clueOf of clues) {
    const open = all.filter(({ at, mention }) => !taken.has(at) && clueOf(mention) !== undefined);
    for (const group of groupBy(
      open,
      ({ type, mention }) => `${type} ${clueOf(mention)}`,
    ).values()) {
      const [deleted, created] = ["delete", "create"].map((step) =>
        group.filter(({ mention }) => mention.step === step && mention.name !== undefined),
      );
      const [old, now] = [deleted?.[0], created?.[0]];
      if (!old || !now || deleted?.length !== 1 || created?.length !== 1) continue;
      if (!areAlike(old.mention, now.mention)) continue;
      renames.set(old.at, now.at);
      taken.add(old.at).add(now.at);
    }
  }
  return renames;
}
