import { lazy, useState, type KeyboardEvent, type ReactNode } from "react";
import type { Release } from "../../data/release";
import { Deferred } from "../../shared/loading/Deferred";
import type { Place } from "../../shared/navigation/places";
import { useGo } from "../../shared/navigation/useUrlState";
import { Kbd } from "../../ui/Badge";
import { Dialog } from "../../ui/Dialog";
import { Loading } from "../../ui/messages";
import type { Keys } from "./PaletteResults";
import { DescriptionsToggle, QueryInput, type Typed } from "./queryControls";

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
  const [typed, setTyped] = useState<Typed>({ query: "" });
  const [descriptions, setDescriptions] = useState(false);
  // Keys may come before the results do, so what they mean is kept until then.
  const [keys, setKeys] = useState<Keys>({ moves: 0 });
  const go = useGo();
  const open = (place: Place): void => {
    onClose();
    go(place);
  };
  const activeId = `${LIST_ID}-${keys.moves}`;

  const onKeyDown = (event: KeyboardEvent): void => {
    const move = MOVES.get(event.key);
    if (event.nativeEvent.isComposing || (move === undefined && event.key !== "Enter")) return;
    event.preventDefault();
    if (move) setKeys({ moves: keys.moves + move });
    else setKeys({ ...keys, opening: event.shiftKey ? "all" : "active" });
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
          typed={typed}
          onType={(next) => {
            setTyped(next);
            setKeys({ moves: 0 });
          }}
          onKeyDown={onKeyDown}
        />
        <button type="button" className="control control-quiet" onClick={onClose}>
          Close
        </button>
      </div>
      <Deferred fallback={<Loading />}>
        <PaletteResults
          {...{ release, typed, descriptions, activeId, ...keys }}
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
            setKeys({ moves: 0 });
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
