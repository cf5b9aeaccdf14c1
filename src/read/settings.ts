import semver from "semver";
import type { PackageSettings } from "../acquire/catalog";
import type { Member } from "../model/member";
import type { PackageBody, PackageInfo } from "../model/package";
import { withoutAbsent } from "../model/plainData";
import { quirksOf } from "./quirks";

/** What a package's sources cannot say about it. */
export interface Settings {
  /** The first version whose Python SDK declares TypedDicts. */
  typedDictsSince?: string;
  terraformNames?: TerraformNames;
}

/** Pairs of a token and its Terraform name. */
export type TerraformNames = Record<"resource" | "function", [string, string][]>;

export async function loadSettings(settings: PackageSettings): Promise<Settings> {
  const { typedDictsSince, bridgeMetadata } = settings;
  if (bridgeMetadata === undefined) return { typedDictsSince };
  const { loadTerraformNames } = await import("./rules/bridgeMetadata");
  return { typedDictsSince, terraformNames: await loadTerraformNames(bridgeMetadata) };
}

export function settleInfo(read: PackageInfo, settings: Settings): PackageInfo {
  const { upgrades, terraformDocs, typedDictsSince: knownSince } = quirksOf(read.name);
  const info = { ...read, ...withoutAbsent({ upgrades, terraformDocs }) };
  const { typedDictsSince = knownSince } = settings;
  if (!typedDictsSince) return info;
  return { ...info, sdk: { ...info.sdk, typedDicts: semver.gte(info.version, typedDictsSince) } };
}

/** Adds to members what their source cannot say. */
export interface Supplement {
  /**
   * All that `apply` would use for a token, as JSON data. It joins the key of the member's part,
   * so a part is made again only when its own supplement changes. Absent where there is none.
   */
  of?: (token: string) => unknown;
  apply: (body: PackageBody) => PackageBody;
}

export function supplementOf({ terraformNames: names }: Settings): Supplement {
  if (!names) return { apply: (body) => body };
  const [resources, functions] = [new Map(names.resource), new Map(names.function)];
  const withName = (member: Member): Member => {
    const terraformName = (member.kind === "resource" ? resources : functions).get(member.token);
    return terraformName === undefined ? member : { ...member, terraformName };
  };
  return {
    of: (token) => [resources.get(token), functions.get(token)],
    apply: (body) => ({ ...body, members: body.members.map(withName) }),
  };
}
