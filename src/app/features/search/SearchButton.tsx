import { useIsFetching } from "@tanstack/react-query";
import { useRouterState } from "@tanstack/react-router";
import { Search } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import type { Release } from "../../data/release";
import { Kbd } from "../../ui/Badge";
import { useHotkey } from "../../ui/hooks";
import { Palette } from "./Palette";

/** How long the page must have been fetching nothing to count as idle. */
const QUIET_MS = 2000;

async function prepare(release: Release): Promise<void> {
  try {
    const { prepareSearch } = await import("../../data/searchQuery");
    await Promise.all([prepareSearch(release), import("./PaletteResults")]);
  } catch {
    // The first query tries again, and has a place to say what went wrong.
  }
}

export function SearchButton({ release }: { release: Release }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  useHotkey("/", () => setIsOpen(true));
  useHotkey("mod+k", () => setIsOpen(!isOpen));

  const { pkg, entry, versionInUrl } = release;
  const isLoading = useRouterState({ select: (state) => state.isLoading });
  const isQuiet = useIsFetching() === 0 && !isLoading;
  useEffect(() => {
    if (!isQuiet) return;
    const timer = setTimeout(() => void prepare({ pkg, entry, versionInUrl }), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isQuiet, pkg, entry, versionInUrl]);

  return (
    <>
      <button
        type="button"
        aria-label="Search"
        aria-haspopup="dialog"
        aria-keyshortcuts="/ Control+K Meta+K"
        onClick={() => setIsOpen(true)}
        className="control text-muted max-md:w-7 max-md:px-0 md:max-w-md md:flex-1 md:justify-start md:bg-panel"
      >
        <Search size={14} className="shrink-0" />
        <span className="w-0 flex-1 truncate text-left max-md:hidden">
          Search {pkg.name} for any field or resource
        </span>
        <span className="max-md:hidden">
          <Kbd>/</Kbd>
        </span>
      </button>
      {isOpen && <Palette release={release} onClose={() => setIsOpen(false)} />}
    </>
  );
}
