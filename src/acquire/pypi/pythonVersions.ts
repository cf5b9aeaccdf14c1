import { explain } from "@renovatebot/pep440";

const PHASES: Record<string, string> = { a: "alpha", b: "beta", rc: "rc" };

/**
 * The semver that Pulumi's generator wrote as a PEP 440 version: `10.0.0a1` is `10.0.0-alpha.1`.
 * A post-release repackages its version, and so is that version.
 */
export function semverOfPython(version: string): string | undefined {
  const { release = [], pre, dev } = explain(version) ?? {};
  if (release.length === 0 || release.length > 3) return undefined;
  const [phase, count] = (pre ?? []) as [string?, number?];
  const marks = [
    ...(phase === undefined ? [] : [PHASES[phase], count]),
    ...(typeof dev === "number" ? ["dev", dev] : []),
  ];
  const core = [...release, 0, 0].slice(0, 3).join(".");
  return marks.length > 0 ? `${core}-${marks.join(".")}` : core;
}
