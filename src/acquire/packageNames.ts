import { ORIGINS, type PackageInfo } from "../model/package";

/** The Pulumi name that an npm package is likely to have: `@acme/pulumi-thing` is `thing`. */
export function packageNameOf(npmName: string): string {
  return npmName.replace(/^@[^/]*\//, "").replace(/^(?:pypi:)?(?:.*?pulumi(?:verse)?-)?/, "");
}

/** A package's name as PyPI compares it. */
export function pypiName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

/** A provider is published at the same versions on npm and on PyPI: `pulumi_gcp` is `@pulumi/gcp`. */
export function npmNameOfPython(pythonName: string): string | undefined {
  const [, scope, rest] = /^(pulumi|pulumiverse)-(.+)$/.exec(pypiName(pythonName)) ?? [];
  return rest === undefined ? undefined : `@${scope}/${rest}`;
}

/** The reverse of `npmNameOfPython`. An unscoped `pulumi-thing` keeps its name. */
export function pypiNameOfNpm(npmName: string): string | undefined {
  const [, scope = "pulumi", rest] =
    /^(?:@(pulumi|pulumiverse)\/|pulumi-)(.+)$/.exec(npmName) ?? [];
  return rest === undefined ? undefined : pypiName(`${scope}-${rest}`);
}

/** How a SOURCE names the other versions of a provider that has been read. */
export function sourceNameOf({ origin, sdk }: Pick<PackageInfo, "origin" | "sdk">): string {
  const isOnlyOnPypi =
    ORIGINS[origin].isPythonSdk && npmNameOfPython(sdk.python.packageName) === undefined;
  return isOnlyOnPypi ? `pypi:${sdk.python.packageName}` : `npm:${sdk.typescript.packageName}`;
}
