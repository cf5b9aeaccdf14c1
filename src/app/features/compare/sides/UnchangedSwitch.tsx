import type { ReactNode } from "react";
import { useUrlState } from "../../../shared/navigation/useUrlState";

/** Unfolds everything that did not change. */
export function UnchangedSwitch(): ReactNode {
  const [{ unchanged }, update] = useUrlState();
  const isOn = unchanged === "show";
  return (
    <label className="flex h-7 cursor-pointer items-center gap-1.5 text-sm">
      <input
        type="checkbox"
        checked={isOn}
        onChange={() => update({ unchanged: isOn ? undefined : "show" }, { replace: true })}
      />
      Unchanged
    </label>
  );
}
