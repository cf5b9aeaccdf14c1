import { ArrowLeftRight, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { VersionPair } from "../../data/compareQuery";
import { AppLink } from "../../shared/navigation/AppLink";
import type { Place } from "../../shared/navigation/places";
import { useGo } from "../../shared/navigation/useUrlState";
import { VersionSelect } from "../../shared/VersionSelect";

interface VersionPickerProps {
  pair: VersionPair;
  /** This page for two other versions. */
  placeOf: (from: string, to: string) => Place;
}

export function VersionPicker({ pair, placeOf }: VersionPickerProps): ReactNode {
  const go = useGo();
  const [from, to] = [pair.from.version, pair.to.version];
  return (
    <div className="flex min-w-0 items-center gap-1.5">
      <VersionSelect
        label="Old version"
        pkg={pair.pkg}
        value={from}
        onChoose={(chosen) => go(placeOf(chosen, to))}
      />
      <ArrowRight size={14} className="shrink-0 text-muted" />
      <VersionSelect
        label="New version"
        pkg={pair.pkg}
        value={to}
        onChoose={(chosen) => go(placeOf(from, chosen))}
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
