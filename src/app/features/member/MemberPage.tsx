import { useMemo, type ComponentType, type ReactNode } from "react";
import type { MemberFile } from "../../../format/manifest";
import { memberName } from "../../../languages/names";
import { spellProse } from "../../../languages/spellProse";
import { rootNodes, type FieldNode } from "../../../model/fieldTree";
import { Deferred, Fallible } from "../../shared/loading/Deferred";
import { lazyPart } from "../../shared/loading/lazyPart";
import { useLanguage } from "../../shared/language";
import { Markdown } from "../../shared/markdown/Markdown";
import type { MemberSubject } from "../../shared/subject";
import { CopyButton } from "../../ui/CopyButton";
import { Section } from "../../ui/layout";
import { MemberFacts } from "./details/MemberFacts";
import { Explorer, type TextTab } from "./Explorer";
import { PageHeading } from "./PageHeading";
import { memberViews } from "./tree/treeViews";
import { useTicked } from "./tree/useTicked";

const MemberDocs = lazyPart(async () => (await import("./MemberDocs")).MemberDocs);

/** What other features add to the page. */
export interface MemberSlots {
  Snippet: ComponentType<MemberSubject>;
  History: ComponentType<MemberSubject>;
  MissingField: ComponentType<MemberSubject & { path: string }>;
  Declarations: ComponentType<MemberSubject>;
  Examples: ComponentType<{ subject: MemberSubject; Generated: ComponentType<MemberSubject> }>;
  FieldUsage: ComponentType<{ subject: MemberSubject; node: FieldNode }>;
  References: ComponentType<{ subject: MemberSubject }>;
  GeneratedExample: ComponentType<MemberSubject>;
}

interface MemberPageProps {
  subject: MemberSubject;
  guide: MemberFile["guide"];
  slots: MemberSlots;
}

export function MemberPage({ subject, guide, slots }: MemberPageProps): ReactNode {
  const { member, types, release } = subject;
  const language = useLanguage();
  const views = useMemo(() => memberViews(member, types), [member, types]);
  const inputs = useMemo(() => rootNodes(member, "input"), [member]);
  const ticks = useTicked(inputs, types);

  const examplesTab: TextTab = {
    name: "examples",
    label: "Examples",
    count: guide.examples,
    content: (
      <Deferred>
        <slots.Examples subject={subject} Generated={slots.GeneratedExample} />
      </Deferred>
    ),
  };
  const textTabs: TextTab[] = [
    {
      name: "docs",
      // A resource whose docs have no import section still gets a command.
      label:
        guide.hasImport || (member.kind === "resource" && !member.role)
          ? "Docs and import"
          : "Docs",
      short: "Docs",
      content: (
        <Deferred>
          <MemberDocs subject={subject} />
        </Deferred>
      ),
    },
    ...(guide.examples > 0 ? [examplesTab] : []),
    {
      name: "declarations",
      label: "Declarations",
      content: (
        <Deferred>
          <slots.Declarations {...subject} />
        </Deferred>
      ),
    },
  ];
  return (
    <Explorer
      subject={subject}
      views={views}
      textTabs={textTabs}
      ticks={ticks}
      inFunction={member.kind === "function"}
      missingField={(path, view, nearest) =>
        view.owner === member && (
          <Deferred>
            <slots.MissingField {...subject} node={nearest} path={path} />
          </Deferred>
        )
      }
      asideLabel="Code and history"
      heading={(node) => (
        <PageHeading
          release={release}
          module={member.module}
          name={memberName(member, language)}
          kind={member.role ?? member.kind}
          token={member.token}
          description={
            member.description && spellProse(member.description, language, { member, types })
          }
          deprecated={member.deprecated}
          fieldPath={node?.path}
        />
      )}
      aside={(selected, view) => {
        const owner = view?.owner;
        if (owner?.kind === "method") {
          return {
            facts: (
              <Section title={`The method ${memberName(owner, language)}`}>
                <Markdown
                  text={
                    owner.description
                      ? spellProse(owner.description, language, { member: owner, types })
                      : ""
                  }
                  className="text-sm"
                />
              </Section>
            ),
            code: (
              <Deferred>
                <slots.Snippet {...subject} member={owner} node={selected} />
              </Deferred>
            ),
          };
        }
        // Snippets and history know a member's own inputs and outputs, not its configuration.
        const node = owner === member ? selected : undefined;
        if (selected && !node) {
          const key = `${subject.manifest.info.name}:${selected.path}`;
          return {
            facts: (
              <CopyButton text={key} label={`Copy the stack's key ${key}`} className="max-w-full">
                Key in a stack <code className="truncate text-xs">{key}</code>
              </CopyButton>
            ),
          };
        }
        return {
          facts: !node && <MemberFacts {...subject} />,
          code: (
            <Deferred>
              <slots.Snippet {...subject} node={node} />
            </Deferred>
          ),
          more: (
            <Deferred>
              <Fallible>
                <slots.History {...subject} node={node} />
              </Fallible>
              {node ? (
                <slots.FieldUsage subject={subject} node={node} />
              ) : (
                <slots.References subject={subject} />
              )}
            </Deferred>
          ),
        };
      }}
    />
  );
}
