/** `8.1` is 8.1.0, and `9.0.0a1` is 9.0.0-alpha.1. A post-release or a local build is its release. */
export function npmVersion(version: string): string {
  const [, release = version, stage, count] =
    /^v?([\d.]*\d)(?:[.-]?(a|b|rc|alpha|beta|dev)\.?(\d+))?(?:\.post\d+)?(?:\+.*)?$/.exec(
      version,
    ) ?? [];
  const numbers = [...release.split("."), "0", "0"].slice(0, 3).join(".");
  return stage ? `${numbers}-${{ a: "alpha", b: "beta" }[stage] ?? stage}.${count}` : numbers;
}
