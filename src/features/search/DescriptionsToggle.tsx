import type { ReactNode } from "react";

interface DescriptionsToggleProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function DescriptionsToggle({ checked, onChange }: DescriptionsToggleProps): ReactNode {
  return (
    <label className="flex cursor-pointer items-center gap-1.5 whitespace-nowrap">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      Also search descriptions
    </label>
  );
}
