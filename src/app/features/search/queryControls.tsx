import clsx from "clsx";
import { Search } from "lucide-react";
import { Fragment, type ComponentProps, type ReactNode } from "react";
import type { Release } from "../../data/release";

interface QueryInputProps extends ComponentProps<"input"> {
  release: Release;
}

export function QueryInput({ release, className, ...rest }: QueryInputProps): ReactNode {
  const label = `Search ${release.pkg.name} ${release.entry.version}`;
  return (
    <div className="relative flex min-w-0 flex-1 items-center">
      <Search size={16} className="pointer-events-none absolute left-3.5 text-muted" />
      <input
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        // Below 16 px a phone zooms in on the field.
        className={clsx("w-full min-w-0 pr-3 pl-10 text-[16px]", className)}
        {...rest}
      />
    </div>
  );
}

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

const TIPS = [
  ["A name, in any spelling", "kmsKeyName, kms_key_name, KMS key name"],
  ["Words from the way to it", "cluster node_config disk"],
  ["A path from an error or a diff", "nodePools[0].nodeConfig.taints"],
  ["A token, URN or class", "gcp:storage/bucket:Bucket, BucketCorArgs"],
  ["A Terraform name", "google_compute_instance"],
];

export function SearchTips({ className }: { className?: string }): ReactNode {
  return (
    <dl className={clsx("grid gap-x-6 text-sm sm:grid-cols-[auto_1fr] sm:gap-y-1.5", className)}>
      {TIPS.map(([what, example]) => (
        <Fragment key={what}>
          <dt>{what}</dt>
          <dd className="font-mono text-xs leading-5 text-muted max-sm:mb-2">{example}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
