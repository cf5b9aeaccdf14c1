/** The Pulumi name that an npm package is likely to have: `@acme/pulumi-thing` is `thing`. */
export function packageNameOf(npmName: string): string {
  return npmName.replace(/^@[^/]*\//, "").replace(/^pulumi-/, "");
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
