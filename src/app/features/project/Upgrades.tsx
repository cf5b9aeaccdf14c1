import { useQueries, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ProjectCheck } from "../../../format/checkReport";
import type { ProviderTargets } from "../../../format/liveApi";
import { plural } from "../../../model/words/text";
import { pinsQuery, sideCheckQuery, targetsQuery } from "../../data/liveQueries";
import { SEVERITY_STYLES } from "../../shared/changes";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, placeAt } from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { Select } from "../../ui/choices";
import { sourcesOf, stepTargets, targetsIn, costOfStep } from "./upgradePlan";

type StepCheck = UseQueryResult<ProjectCheck>;

function StepCost({
  name,
  own,
  before,
}: {
  name: string;
  own?: StepCheck;
  before?: StepCheck;
}): ReactNode {
  if (own?.isError || before?.isError) return "could not be checked";
  if (!own?.data || (before && !before.data)) return "checking…";
  const { breaking, risky } = costOfStep(name, own.data, before?.data);
  if (breaking + risky === 0)
    return own.data.verdict === "incomplete" ? "none found, but incomplete" : "no finding";
  return (
    <>
      {breaking > 0 && <span className={SEVERITY_STYLES.breaking.text}>{breaking} breaking</span>}
      {breaking > 0 && risky > 0 && ", "}
      {risky > 0 && <span className={SEVERITY_STYLES.risky.text}>{risky} risky</span>}
    </>
  );
}

interface UpgradeProps {
  provider: ProviderTargets;
  target: string;
  stepChecks: StepCheck[];
  onChoose: (version: string) => void;
}

function Upgrade({ provider, target, stepChecks, onChoose }: UpgradeProps): ReactNode {
  const { package: name, pins, versions, steps } = provider;
  const [oldest = target] = pins;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-3 py-2">
      <div className="flex flex-wrap items-center gap-2 lg:min-w-80">
        <AppLink to={placeAt([name, oldest])} className="link font-mono font-semibold">
          {name} {oldest}
        </AppLink>
        {pins.length > 1 && (
          <span title={pins.join(", ")} className="text-xs text-muted">
            and {plural(pins.length - 1, "newer pin")}
          </span>
        )}
        <ArrowRight size={14} aria-hidden className="text-muted" />
        <Select
          label={`Target of ${name}`}
          value={target}
          options={[...new Set([...versions, target])].map((value) => ({ value }))}
          onChange={onChoose}
        />
        {oldest !== target && (
          <AppLink
            to={comparePlace(name, oldest, target, undefined, { project: "only" })}
            aria-label={`Changes in ${name}`}
            className="link text-sm"
          >
            Changes
          </AppLink>
        )}
      </div>
      {steps.length > 0 && (
        <span aria-hidden className="-mr-2 text-xs text-muted max-sm:hidden">
          Each step adds
        </span>
      )}
      <ol aria-label={`Steps of ${name}`} className="flex flex-wrap gap-1.5 empty:hidden">
        {steps.map((version, at) => (
          <li key={version}>
            <button
              type="button"
              aria-pressed={version === target}
              title="Make this step the target"
              onClick={() => onChoose(version)}
              className="control"
            >
              <span className="font-medium">{version}</span>{" "}
              <span className="text-xs text-muted">
                <StepCost name={name} own={stepChecks[at]} before={stepChecks[at - 1]} />
              </span>
            </button>
          </li>
        ))}
      </ol>
    </li>
  );
}

/** Each provider's pin and target, with what each major on the way would cost. */
export function Upgrades({ isChecked }: { isChecked: boolean }): ReactNode {
  const [params, update] = useUrlState();
  const chosen = targetsIn(params.to);
  const { data: pinned = [] } = useQuery(pinsQuery);
  const { data: listed, error } = useQuery(targetsQuery);
  const providers = listed ?? pinned.map((one) => ({ ...one, versions: one.pins, steps: [] }));
  const stepChecks = useQueries({
    queries: stepTargets(providers).map((to) => ({ ...sideCheckQuery(to), enabled: isChecked })),
  });
  return (
    <ul aria-label="Providers" className="divide-y rounded-lg border empty:hidden">
      {providers.map((provider) => (
        <Upgrade
          key={provider.package}
          provider={provider}
          target={new Map(Object.entries(chosen)).get(provider.package) ?? provider.target}
          stepChecks={stepChecks}
          onChoose={(version) =>
            update({ to: sourcesOf({ ...chosen, [provider.package]: version }).join() })
          }
        />
      ))}
      {error && isChecked && (
        <li className="px-3 py-2 text-sm wrap-anywhere text-warning">
          The versions to choose from cannot be listed. {error.message}
        </li>
      )}
    </ul>
  );
}
