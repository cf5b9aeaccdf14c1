import type { ReactNode } from "react";
import { formOf, languageOf } from "../../../languages/forms";
import { WRITERS } from "../../../languages/writers";
import { IMPLICIT_OUTPUTS, type MemberUsage, type UsedValue } from "../../../model/exampleUsage";
import type { FieldNode } from "../../../model/fieldTree";
import type { Language } from "../../../model/language";
import { printable } from "../../../model/words/quote";
import { plural, withCommas } from "../../../model/words/text";
import { useLanguage } from "../../shared/language";
import { AppLink } from "../../shared/navigation/AppLink";
import { fieldParams } from "../../shared/navigation/places";
import type { MemberSubject } from "../../shared/subject";
import { Section } from "../../ui/layout";
import {
  CountedList,
  examplePlace,
  examplesTitle,
  isListed,
  MemberLink,
  Path,
  useUsage,
} from "./usageParts";

interface FieldUsageProps {
  subject: MemberSubject;
  node: FieldNode;
}

function valueText({ value, key }: UsedValue, language: Language): string {
  const text =
    typeof value === "string"
      ? JSON.stringify(value)
      : WRITERS[languageOf(formOf(language))].lexicon.literal(value);
  return printable(key === undefined ? text : `${JSON.stringify(key)}: ${text}`);
}

function InputUsage({ subject, node, usage }: FieldUsageProps & { usage: MemberUsage }): ReactNode {
  const language = useLanguage();
  const field = usage.fields.find(({ path }) => path === node.path);
  if (!field) return null;
  const share = `Set in ${withCommas(field.count)} of ${plural(usage.instances, "use")}`;
  return (
    <Section
      title={`In ${examplesTitle(subject)}`}
      aside={<span className="text-xs text-muted">{share}</span>}
    >
      <div className="space-y-2">
        <CountedList
          label="Takes the output"
          rows={field.references
            .filter(({ member }) => isListed(subject, member))
            .map(({ member, output, count, at }) => ({
              count,
              example: examplePlace(subject, at),
              content: (
                <>
                  <MemberLink
                    subject={subject}
                    id={member}
                    params={
                      IMPLICIT_OUTPUTS.includes(output)
                        ? undefined
                        : fieldParams({ path: output, side: "output" })
                    }
                  />{" "}
                  <Path>{output}</Path>
                </>
              ),
            }))}
        />
        <CountedList
          label="Values"
          rows={field.values.map((used) => ({
            count: used.count,
            content: (
              <AppLink
                to={examplePlace(subject, used.at)}
                title={`See it in an example of ${used.at.member}`}
                className="link font-mono"
              >
                {valueText(used, language)}
              </AppLink>
            ),
          }))}
        />
      </div>
    </Section>
  );
}

function OutputUsage({
  subject,
  node,
  usage,
}: FieldUsageProps & { usage: MemberUsage }): ReactNode {
  const takers = usage.referrers.filter(
    ({ member, output }) => output === node.path && isListed(subject, member),
  );
  if (takers.length === 0) return null;
  return (
    <Section title={`In ${examplesTitle(subject)}`}>
      <CountedList
        label="Passed to"
        rows={takers.map(({ member, path, count }) => ({
          count,
          content: (
            <>
              <MemberLink subject={subject} id={member} params={{ field: path }} />{" "}
              <Path>{path}</Path>
            </>
          ),
        }))}
      />
    </Section>
  );
}

/** What the examples give an input, or where they pass an output. */
export function FieldUsage({ subject, node }: FieldUsageProps): ReactNode {
  const usage = useUsage(subject);
  const Usage = node.side === "input" ? InputUsage : OutputUsage;
  return usage && <Usage key={node.path} subject={subject} node={node} usage={usage} />;
}
