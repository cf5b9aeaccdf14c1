import { lazy, useState, type KeyboardEvent, type ReactNode } from "react";
import type { Release } from "../../data/release";
import { Deferred } from "../../shared/Deferred";
import { searchPlace, type Place } from "../../shared/navigation/places";
import { useGo } from "../../shared/navigation/useUrlState";
import { Kbd } from "../../ui/Badge";
import { Dialog } from "../../ui/Dialog";
import { Loading } from "../../ui/messages";
import { DescriptionsToggle, QueryInput } from "./queryControls";

// The field itself is not lazy, so that no key is lost while the rest loads.
const PaletteResults = lazy(async () => ({
  default: (await import("./PaletteResults")).PaletteResults,
}));

const LIST_ID = "palette-results";

const MOVES = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

export function Palette({
  release,
  onClose,
}: {
  release: Release;
  onClose: () => void;
}): ReactNode {
  const [query, setQuery] = useState("");
  const [descriptions, setDescriptions] = useState(false);
  // Keys may come before the results do, so what they mean is kept until then.
  const [keys, setKeys] = useState({ moves: 0, entered: false });
  const go = useGo();
  const open = (place: Place): void => {
    onClose();
    go(place);
  };
  const { path, params } = searchPlace(release, query);
  const allResults = { path, params: { ...params, descriptions: descriptions ? "1" : undefined } };
  const activeId = `${LIST_ID}-${keys.moves}`;

  const onKeyDown = (event: KeyboardEvent): void => {
    const move = MOVES.get(event.key);
    if (event.nativeEvent.isComposing || (move === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (move) setKeys({ moves: keys.moves + move, entered: false });
    else if (event.shiftKey) open(allResults);
    else setKeys({ ...keys, entered: true });
  };

  return (
    <Dialog
      label="Search"
      onClose={onClose}
      className="mx-auto mt-2 max-h-[min(40rem,calc(100dvh-1rem))] w-[min(58rem,calc(100vw-1rem))] overflow-hidden rounded-xl sm:mt-[9vh] sm:max-h-[min(40rem,82vh)]"
    >
      <div className="flex shrink-0 items-center border-b pr-2">
        <QueryInput
          release={release}
          role="combobox"
          aria-haspopup="grid"
          aria-expanded
          aria-controls={LIST_ID}
          aria-activedescendant={activeId}
          enterKeyHint="go"
          className="h-12 outline-none"
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setKeys({ moves: 0, entered: false });
          }}
          onKeyDown={onKeyDown}
        />
        <button type="button" className="control control-quiet" onClick={onClose}>
          Close
        </button>
      </div>
      <Deferred fallback={<Loading />}>
        <PaletteResults
          {...{ release, query, descriptions, allResults, activeId, ...keys }}
          id={LIST_ID}
          onOpen={open}
          onLeave={onClose}
        />
      </Deferred>
      <div className="flex shrink-0 items-center justify-between border-t bg-panel px-3.5 py-2 text-xs text-muted">
        <DescriptionsToggle
          checked={descriptions}
          onChange={(checked) => {
            setDescriptions(checked);
            setKeys({ moves: 0, entered: false });
          }}
        />
        <p className="max-sm:hidden">
          <Kbd>↑</Kbd> <Kbd>↓</Kbd> move <span className="mx-1.5" /> <Kbd>Enter</Kbd> open
          <span className="mx-1.5" /> <Kbd>Shift</Kbd> <Kbd>Enter</Kbd> all results
        </p>
      </div>
    </Dialog>
  );
}
