import { CircleHelp, GitCompareArrows } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useProject } from "../data/liveQueries";
import { findRelease, latestVersion, type Release } from "../data/release";
import { useSite } from "../data/siteQuery";
import { KeysDialog } from "../features/browse/KeysDialog";
import { SearchButton } from "../features/search/SearchButton";
import { LanguageSwitch } from "../shared/language";
import { AppLink } from "../shared/navigation/AppLink";
import { comparePlace, type PageKind, type Place } from "../shared/navigation/places";
import { useUrlState } from "../shared/navigation/useUrlState";
import { useHotkey } from "../ui/hooks";
import { IconButton } from "../ui/IconButton";
import { ThemeButton } from "../ui/ThemeButton";
import { useNearestRelease, usePathParams } from "./params";
import { ReleasePicker } from "./ReleasePicker";

/** An old version is compared with the latest, and the latest with the one before it. */
function useComparison({ pkg, entry }: Release): Place | undefined {
  const { kinds, id } = usePathParams();
  const [{ field, side }] = useUrlState();
  const latest = latestVersion(pkg) ?? entry;
  const isOld = pkg.versions.indexOf(entry) > pkg.versions.indexOf(latest);
  const [from, to] = isOld
    ? [entry, latest]
    : [pkg.versions[pkg.versions.indexOf(entry) + 1], entry];
  if (!from) return undefined;
  if (!id || !kinds || kinds === "types") return comparePlace(pkg.name, from.version, to.version);
  const member = { id, kind: kinds.slice(0, -1) as PageKind };
  return comparePlace(pkg.name, from.version, to.version, member, { field, side });
}

function CompareLink({ release }: { release: Release }): ReactNode {
  const comparison = useComparison(release);
  return (
    comparison && (
      <AppLink to={comparison} aria-label="Compare" className="control max-md:w-7 max-md:px-0">
        <GitCompareArrows size={14} className="text-muted" />
        <span className="max-md:hidden">Compare</span>
      </AppLink>
    )
  );
}

/** On a project's first page, search and Compare start from its pin. */
function useHeaderRelease(): Release | undefined {
  const site = useSite();
  const nearest = useNearestRelease();
  const isInPackage = usePathParams().package !== undefined;
  const pin = useProject().data?.packages[0];
  return (isInPackage ? undefined : findRelease(site, pin?.package, pin?.from)) ?? nearest;
}

export function Header(): ReactNode {
  const release = useHeaderRelease();
  const params = usePathParams();
  const [showsKeys, setShowsKeys] = useState(false);
  useHotkey("?", () => setShowsKeys(true));
  return (
    <header className="flex h-12 shrink-0 items-center gap-1.5 border-b px-2 sm:gap-2 sm:px-3">
      <AppLink
        to={{ path: "/" }}
        aria-label="Fieldguide"
        className="flex shrink-0 items-center gap-2 font-semibold tracking-tight md:mr-2"
      >
        <img src="./icon.svg" alt="" className="size-6" />
        <span className="max-md:hidden">Fieldguide</span>
      </AppLink>
      {release && params.package === release.pkg.name && <ReleasePicker release={release} />}
      <div className="flex flex-1 justify-end md:justify-center">
        {release && <SearchButton release={release} />}
      </div>
      {release && params.from === undefined && <CompareLink release={release} />}
      <LanguageSwitch />
      <ThemeButton />
      <IconButton
        Icon={CircleHelp}
        label="Keyboard shortcuts"
        hotkey="?"
        className="control-quiet max-md:hidden"
        onClick={() => setShowsKeys(true)}
      />
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </header>
  );
}
