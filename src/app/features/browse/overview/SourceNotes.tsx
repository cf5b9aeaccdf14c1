import type { ReactNode } from "react";
import type { Manifest } from "../../../../format/manifest";
import { NAMING } from "../../../../languages/naming";
import { SDK_LANGUAGES } from "../../../../model/language";
import { ORIGINS, type Knowledge } from "../../../../model/package";
import { plural } from "../../../../model/words/text";
import { Section } from "../../../ui/layout";

type Fact = Exclude<keyof Knowledge, "languages">;

const UNKNOWNS: Record<Fact, string> = {
  requiredArguments: "which arguments a function requires",
  integers: "which numbers are integers",
  resourceSecrets: "which of a resource's own fields are secret",
  nestedSecrets: "which nested fields are secret",
  replacement: "most fields whose change replaces the resource",
};

/** Where a version came from, and so what its pages cannot say. */
export function SourceNotes({ manifest: { info, warnings } }: { manifest: Manifest }): ReactNode {
  const { rules } = info;
  const unknowns = [
    // The provider's rules supply each of these facts.
    ...(Object.keys(UNKNOWNS) as Fact[]).flatMap((fact) =>
      info.knows[fact] !== false || rules ? [] : UNKNOWNS[fact],
    ),
    ...SDK_LANGUAGES.filter((language) => !info.knows.languages.includes(language)).map(
      (language) => `its own ${NAMING[language].title} examples`,
    ),
  ];
  return (
    <Section title="Source" className="text-sm wrap-anywhere text-muted">
      <p>
        Read from {ORIGINS[info.origin].title(info)}, whose authors wrote the documentation shown
        here{info.license && ` (${info.license})`}.
        {unknowns.length > 0 && " It does not record the following, so absence means unknown:"}
      </p>
      <ul className="mt-1 list-disc pl-5 empty:hidden">
        {unknowns.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      {rules && (
        <p className="mt-2">
          Replacement, conflicts, defaults, secrets and integers come from the Terraform provider{" "}
          {rules.provider} {rules.providerVersion}.{" "}
          {rules.asOf === undefined
            ? "Where that could not be followed, a field's details say unknown."
            : `They are as of ${info.name} ${rules.asOf}, and unknown for a field that has changed since.`}
        </p>
      )}
      {warnings.length > 0 && (
        <details className="mt-3">
          <summary className="text-warning">
            {plural(warnings.length, "warning")} from reading it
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
