import { ArrowLeftRight, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { VersionPair } from "../../data/compareQuery";
import { AppLink } from "../../shared/navigation/AppLink";
import type { Place } from "../../shared/navigation/places";
import { useGo } from "../../shared/navigation/useUrlState";
import { Select } from "../../ui/choices";

interface VersionPickerProps {
  pair: VersionPair;
  /** This page for two other versions. */
  placeOf: (from: string, to: string) => Place;
}

export function VersionPicker({ pair, placeOf }: VersionPickerProps): ReactNode {
  const go = useGo();
  const [from, to] = [pair.from.version, pair.to.version];
  const options = pair.pkg.versions.map(({ version }) => ({ value: version }));
  return (
    <div className="flex min-w-0 items-center gap-1.5">
      <Select
        label="Old version"
        options={options}
        value={from}
        onChange={(chosen) => go(placeOf(chosen, to))}
      />
      <ArrowRight size={14} className="shrink-0 text-muted" />
      <Select
        label="New version"
        options={options}
        value={to}
        onChange={(chosen) => go(placeOf(from, chosen))}
      />
      <AppLink
        to={placeOf(to, from)}
        aria-label="Swap the versions"
        title="Swap the versions"
        className="control control-quiet w-7 px-0"
      >
        <ArrowLeftRight size={14} />
      </AppLink>
    </div>
  );
}
