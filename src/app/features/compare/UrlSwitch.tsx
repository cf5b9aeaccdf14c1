import type { ReactNode } from "react";
import { useUrlState } from "../../shared/navigation/useUrlState";

interface UrlSwitchProps {
  /** The parameter, and the value that it has while the switch is on. */
  name: string;
  on: string;
  children: ReactNode;
}

export function UrlSwitch({ name, on, children }: UrlSwitchProps): ReactNode {
  const [params, update] = useUrlState();
  const isOn = params[name] !== undefined;
  return (
    <label className="flex h-7 cursor-pointer items-center gap-1.5 px-1 text-sm">
      <input
        type="checkbox"
        checked={isOn}
        onChange={() => update({ [name]: isOn ? undefined : on }, { replace: true })}
      />
      {children}
    </label>
  );
}
