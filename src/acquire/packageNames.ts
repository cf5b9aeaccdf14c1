/** The Pulumi name that an npm package is likely to have: `@acme/pulumi-thing` is `thing`. */
export function packageNameOf(npmName: string): string {
  return npmName.replace(/^@[^/]*\//, "").replace(/^pulumi-/, "");
}

/** A provider is published at the same versions on npm and on PyPI: `pulumi_gcp` is `@pulumi/gcp`. */
export function npmNameOfPython(pythonName: string): string | undefined {
  const name = pythonName.toLowerCase().replace(/[-_.]+/g, "-");
  const [, scope, rest] = /^(pulumi|pulumiverse)-(.+)$/.exec(name) ?? [];
  return rest === undefined ? undefined : `@${scope}/${rest}`;
}
