import type { Heading, Member } from "../../model/member";
import type { PackageBody, PackageInfo, Warning } from "../../model/package";
import { groupBy } from "../../model/plainData";
import type { RulesOrigin } from "../../model/rules/rules";
import type { Settings, TerraformNames } from "../settings";
import { applyRules, type MemberRules } from "./apply/applyRules";
import { guessMember } from "./apply/guessMember";
import { shippedTable } from "./table/RulesTable";
import { tableFile } from "./table/shippedFiles";
import type { TerraformKind } from "./terraform/declared";

/** Adds to members what their source cannot say. */
export interface Supplement {
  origin?: RulesOrigin;
  /** What every part depends on, as JSON data. */
  key?: unknown;
  /**
   * What else `apply` would use for a token. It joins the key of the member's part, so a part is
   * made again only when its own supplement changes. Absent where there is none.
   */
  of?: (token: string) => unknown;
  /** A member's Terraform name. Absent where only `apply` can tell. */
  nameOf?: (heading: Heading) => string | undefined;
  apply: (body: PackageBody) => PackageBody;
  /** Those of a provider's source, which belong to no part. */
  warnings?: Warning[];
}

const KINDS = ["resource", "function"] as const;

export function terraformKindOf({ kind }: Pick<Member, "kind">): TerraformKind {
  return kind === "resource" ? "resource" : "function";
}

function lookUpIn(
  names?: TerraformNames,
): (kind: TerraformKind, token: string) => string | undefined {
  const maps = { resource: new Map(names?.resource), function: new Map(names?.function) };
  return (kind, token) => maps[kind].get(token);
}

/** The user's own metadata and provider source outrank the table that comes with Fieldguide. */
export function supplementOf({ name, version }: PackageInfo, settings: Settings): Supplement {
  const { provider, terraformNames = provider?.terraformNames } = settings;
  const table = shippedTable(name);
  if (!table && !provider && !terraformNames)
    return { apply: (body) => body, nameOf: () => undefined };

  const release = provider ? undefined : table?.releaseOf(version);
  const renames = table?.header.renames ?? [];
  const givenName = lookUpIn(terraformNames);
  const declared = groupBy(provider?.members ?? [], ({ kind }) => kind);

  function rulesFor(member: Member): MemberRules | undefined {
    if (member.role) return undefined;
    const kind = terraformKindOf(member);
    const known = table?.rulesOf(kind, member.token, version, release);
    const terraformName = givenName(kind, member.token) ?? known?.terraformName;
    const candidates = declared.get(kind) ?? [];
    const own =
      terraformName === undefined
        ? guessMember(member, candidates, renames)
        : candidates.find((candidate) => candidate.name === terraformName);
    if (!own) return { ...known, terraformName };
    const { attributes, hasCustomDiff } = own;
    return { ...known, terraformName: own.name, attributes, hasCustomDiff };
  }

  function apply(body: PackageBody): PackageBody {
    const ruled = applyRules(body, rulesFor, renames);
    if (!provider) return ruled;
    const unmatched = ruled.members
      .filter(({ role, kind, terraformName }) => !role && kind !== "method" && !terraformName)
      .map(({ id }) => ({
        where: id,
        message: "Nothing in the provider's source fits it, so its rules are unknown",
      }));
    return { ...ruled, warnings: [...ruled.warnings, ...unmatched] };
  }

  return {
    origin: provider ? { provider: provider.name } : release?.origin,
    key: [tableFile(name)?.digest, provider?.key],
    // A provider's source is matched with a member by its fields.
    nameOf: provider
      ? undefined
      : (heading) => {
          const kind = terraformKindOf(heading);
          return (
            givenName(kind, heading.token) ?? table?.terraformNameOf(kind, heading.token, release)
          );
        },
    of: (token) =>
      KINDS.map((kind) => [givenName(kind, token), table?.keyOf(kind, token, version, release)]),
    apply,
    warnings: provider?.warnings,
  };
}
