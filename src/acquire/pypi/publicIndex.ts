import { PackageURL, UrlConverter } from "@socketregistry/packageurl-js";

/** A package's page on the public index. This library knows the address, as npm's own knows npm's. */
export function publicPageOf(name: string): string {
  return UrlConverter.toDownloadUrl(PackageURL.fromString(`pkg:pypi/${name}@0`))?.url ?? "";
}
