import type { ReactNode } from "react";
import type { Manifest } from "../../../format/manifest";
import { ORIGINS, type Knowledge } from "../../../model/package";
import { Section } from "../../ui/layout";

const UNKNOWNS: Record<keyof Knowledge, string> = {
  integers: "which numbers are integers",
  resourceSecrets: "which of a resource's own fields are secret",
  nestedSecrets: "which nested fields are secret",
  replacement: "most fields whose change replaces the resource",
  python: "Python examples, and Python names in prose",
};

/** Where a version came from, and so what its pages cannot say. */
export function SourceNotes({ manifest: { info, warnings } }: { manifest: Manifest }): ReactNode {
  const unknowns = Object.entries(UNKNOWNS).filter(
    ([fact]) => !info.knows[fact as keyof Knowledge],
  );
  return (
    <Section title="Source" className="text-sm wrap-anywhere text-muted">
      <p>
        Read from {ORIGINS[info.origin].title(info)}, whose authors wrote the documentation shown
        here{info.license && ` (${info.license})`}.
        {unknowns.length > 0 &&
          " It does not record the following, so a missing marker means unknown:"}
      </p>
      <ul className="mt-1 list-disc pl-5 empty:hidden">
        {unknowns.map(([fact, text]) => (
          <li key={fact}>{text}</li>
        ))}
      </ul>
      {warnings.length > 0 && (
        <details className="mt-3">
          <summary className="text-warning">
            {warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`} from reading it
          </summary>
          <ul className="mt-2 space-y-1">
            {warnings.map(({ where, message }, at) => (
              <li key={at}>
                <code className="text-xs text-ink">{where}</code> {message}
              </li>
            ))}
          </ul>
        </details>
      )}
    </Section>
  );
}
