import clsx from "clsx";
import { Fragment, type ReactNode } from "react";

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
