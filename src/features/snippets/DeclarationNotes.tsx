import type { ReactNode } from "react";
import type { PackageInfo } from "../../model/package";
import { useLanguage } from "../../parts/useLanguage";

/** Where Python's declarations differ from what a reader may expect. */
export function DeclarationNotes({ info }: { info: PackageInfo }): ReactNode {
  const language = useLanguage();
  if (language !== "python" || (info.sdk.typedDicts && info.knows.integers)) return null;
  return (
    <p className="text-sm text-muted">
      {!info.sdk.typedDicts && `Version ${info.version} declares classes only, and no TypedDicts. `}
      {!info.knows.integers &&
        "The npm package does not say whether a number is an int or a float."}
    </p>
  );
}
