import { useEffect, useRef, useState, type ReactNode } from "react";
import type { PackageEntry } from "../../format/siteIndex";
import { usePublishedVersions } from "../data/liveQueries";
import { Select } from "../ui/choices";

/** An arrow key chooses each version that it passes, and indexing one takes seconds. */
const SETTLE_MS = 700;

interface VersionSelectProps {
  label: string;
  pkg: PackageEntry;
  value: string;
  /** Shown in place of `value` if it is among the versions. The URL is ahead of a loading page. */
  wanted?: string;
  onChoose: (version: string) => void;
}

/** A package's indexed versions and, under `serve`, those that can be indexed. */
export function VersionSelect({
  label,
  pkg,
  value,
  wanted,
  onChoose,
}: VersionSelectProps): ReactNode {
  const [settling, setSettling] = useState<string>();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  const indexed = pkg.versions.map(({ version }) => version);
  const others = usePublishedVersions(pkg.name).filter((version) => !indexed.includes(version));
  const options = [
    ...indexed.map((each) => ({ value: each, group: others.length > 0 ? "Indexed" : undefined })),
    ...others.map((each) => ({ value: each, group: "Indexed when chosen" })),
  ];
  const open = (version: string): void => {
    setSettling(undefined);
    onChoose(version);
  };
  const choose = (version: string): void => {
    clearTimeout(timer.current);
    if (indexed.includes(version)) return open(version);
    setSettling(version);
    timer.current = window.setTimeout(() => open(version), SETTLE_MS);
  };
  return (
    <Select
      label={label}
      className="max-w-40 shrink-0"
      value={settling ?? options.find((option) => option.value === wanted)?.value ?? value}
      options={options}
      onChange={choose}
    />
  );
}
