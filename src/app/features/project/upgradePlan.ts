import { placeOf } from "../../../check/report/outline";
import type { ProjectFinding, ProjectCheck, FindingSeverity } from "../../../format/checkReport";
import type { ProviderTargets, Targets } from "../../../format/liveApi";

/** In the URL, targets are `to=gcp@9.37.0,random@4.21.1`. */
export function targetsIn(text = ""): Targets {
  return Object.fromEntries(
    Array.from(
      text.matchAll(/([\w.-]+)@(\d+\.\d+\.\d+[\w.+-]*)/g),
      ([, name = "", version = ""]) => [name, version],
    ),
  );
}

export const sourcesOf = (targets: Targets): string[] =>
  Object.entries(targets).map(([name, version]) => `${name}@${version}`);

/** One check for each step, which takes every provider that far, so that few checks serve them all. */
export function stepTargets(providers: readonly ProviderTargets[]): Targets[] {
  const count = Math.max(0, ...providers.map(({ steps }) => steps.length));
  return Array.from({ length: count }, (_, at) =>
    Object.fromEntries(
      providers.flatMap(({ package: name, steps }) => {
        const version = steps[at] ?? steps.at(-1);
        return version === undefined ? [] : [[name, version]];
      }),
    ),
  );
}

const keyOf = (finding: ProjectFinding): string =>
  [placeOf(finding), finding.member, finding.path, finding.severity].join(" ");

/** The findings that a step adds to those of the step before it. */
export function costOfStep(
  name: string,
  check: Pick<ProjectCheck, "findings">,
  before: Pick<ProjectCheck, "findings"> | undefined,
): Record<FindingSeverity, number> {
  const known = new Set(before?.findings.map(keyOf));
  const added = check.findings.filter((one) => one.package === name && !known.has(keyOf(one)));
  const breaking = added.filter(({ severity }) => severity === "breaking").length;
  return { breaking, risky: added.length - breaking };
}
