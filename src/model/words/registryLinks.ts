import { moduleSegments } from "../ids";
import type { Member } from "../member";
import type { PackageInfo } from "../package";

/** Where the Terraform provider that a package bridges is documented. */
export interface TerraformDocs {
  /** As the registry addresses it: `hashicorp/random`. */
  provider: string;
  /**
   * A page is named after its file, which is usually the name without the provider's prefix. Each
   * pattern is replaced in turn in `resources/storage_bucket` or `data-sources/project`.
   */
  pages?: [pattern: string, replacement: string][];
}

export interface RegistryLink {
  title: string;
  url: string;
}

type Linked = Pick<Member, "kind" | "module" | "name" | "terraformName">;

const pathOf = (segments: string[]): string => segments.map(encodeURIComponent).join("/");

/** Anyone may write a schema, and only Pulumi's own and the community's are sure to be listed. */
function isInPulumiRegistry({ repository = "" }: PackageInfo): boolean {
  return /\/\/github\.com\/pulumi(verse)?\//.test(repository);
}

/** For Pulumi's own providers the registry keeps each earlier major too, as `gcp@8.x`. */
function packageInRegistry(
  { name, version, repository = "" }: PackageInfo,
  newest: string,
): string {
  const major = parseInt(version);
  const isKept = repository.includes("//github.com/pulumi/") && major < parseInt(newest);
  return encodeURIComponent(name) + (isKept ? `@${major}.x` : "");
}

function pulumiUrl(
  { module, name }: Linked,
  info: PackageInfo,
  newest: string,
): string | undefined {
  if (!isInPulumiRegistry(info)) return undefined;
  // `index` would be the page of its module.
  const own = name.toLowerCase() === "index" ? "--index" : name;
  const page = pathOf(["api-docs", ...moduleSegments(module), own]).toLowerCase();
  return `https://www.pulumi.com/registry/packages/${packageInRegistry(info, newest)}/${page}/`;
}

function terraformUrl(
  { kind, terraformName }: Linked,
  { terraformDocs, rules }: PackageInfo,
): string | undefined {
  if (!terraformDocs || terraformName === undefined) return undefined;
  const section = kind === "resource" ? "resources" : "data-sources";
  const page = (terraformDocs.pages ?? []).reduce(
    (text, [pattern, replacement]) => text.replace(new RegExp(pattern), replacement),
    pathOf([section, terraformName.replace(/^[^_]+_/, "")]),
  );
  const version = encodeURIComponent(rules?.providerVersion?.replace(/^v/, "") ?? "latest");
  return `https://registry.terraform.io/providers/${terraformDocs.provider}/${version}/docs/${page}`;
}

/**
 * A member's pages elsewhere, where it is known to have them. A method has none of its own.
 * `newest` is the latest version of the package that the caller knows of.
 */
export function registryLinks(
  member: Linked,
  info: PackageInfo,
  newest = info.version,
): RegistryLink[] {
  if (member.kind === "method") return [];
  return [
    { title: "Pulumi Registry", url: pulumiUrl(member, info, newest) },
    { title: "Terraform Registry", url: terraformUrl(member, info) },
  ].filter((link): link is RegistryLink => link.url !== undefined);
}
