import { COST } from "./costs";
import type { Holder, SearchIndex } from "./decodeIndex";
import type { OwnMatch } from "./matchName";
import { keyOf } from "./spelling";

export interface HolderMatch {
  holder: Holder;
  kind: OwnMatch["kind"];
  cost: number;
}

const TERRAFORM_NAME = /^([a-z0-9]+)_([a-z0-9_]+)$/;

/** Providers that Pulumi and Terraform call by different names. */
const TERRAFORM_PROVIDERS = new Map([
  ["gcp", "google"],
  ["azure", "azurerm"],
  ["azure-native", "azurerm"],
]);

/** Undefined where the name does not fit the member, and otherwise lower the better it fits. */
function doubtOf(moduleKey: string, nameKey: string, words: readonly string[]): number | undefined {
  const whole = words.join("");
  if (!whole.endsWith(nameKey)) return undefined;
  const before = whole.slice(0, whole.length - nameKey.length);
  if (before === moduleKey) return 1;
  if (whole === moduleKey || `${before}s` === moduleKey) return 2;
  if (before === "") return 3;
  if (!words.some((_, at) => words.slice(at).join("") === nameKey)) return undefined;
  const related = moduleKey !== "" && (before.includes(moduleKey) || moduleKey.includes(before));
  // The more of the name the member accounts for, the likelier it is meant.
  return (related ? 4 : 8) + (4 * before.length) / whole.length;
}

function guess(index: SearchIndex, words: readonly string[]): HolderMatch[] {
  const whole = words.join("");
  const matches = index.roots.flatMap((holder, at): HolderMatch[] => {
    if (!holder.member) return [];
    const moduleKey = index.modules.keys[holder.moduleAt] ?? "";
    const ownKey = index.rootNames.keys[at] ?? "";
    const nameKey = holder.kind === "function" ? ownKey.replace(/^get/, "") : ownKey;
    const doubt = doubtOf(moduleKey, nameKey, words);
    if (doubt !== undefined) return [{ holder, kind: "guess", cost: doubt * COST.terraformDoubt }];
    const isBegun = [moduleKey, moduleKey.replace(/s$/, "")].some((start) =>
      (start + nameKey).startsWith(whole),
    );
    return isBegun ? [{ holder, kind: "guess", cost: COST.prefix }] : [];
  });
  // Where the module fits too, members that only share the name's end would be noise.
  const isSure = ({ cost }: HolderMatch): boolean => cost <= 2 * COST.terraformDoubt;
  return matches.some(isSure)
    ? matches.filter((m) => isSure(m) || m.cost === COST.prefix)
    : matches;
}

/** The members that a Terraform name stands for: by bridge metadata, or else by module and name. */
export function matchTerraformName(index: SearchIndex, text: string): HolderMatch[] {
  const [, provider, rest] = TERRAFORM_NAME.exec(text) ?? [];
  if (provider === undefined || rest === undefined) return [];
  const known = index.roots
    .filter((holder) => holder.member?.terraformName?.startsWith(text))
    .map((holder): HolderMatch => {
      const kind = holder.member?.terraformName === text ? "exact" : "prefix";
      return { holder, kind, cost: COST[kind] };
    });
  if (known.length > 0) return known;
  const { name } = index.info;
  const isThisProvider = provider === keyOf(name) || provider === TERRAFORM_PROVIDERS.get(name);
  return isThisProvider ? guess(index, rest.split("_")) : [];
}
