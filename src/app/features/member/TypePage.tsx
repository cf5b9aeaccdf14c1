import { useMemo, type ComponentType, type ReactNode } from "react";
import { proseIn } from "../../../model/prose";
import { membersOf } from "../../data/release";
import { Deferred } from "../../shared/loading/Deferred";
import { useLanguage } from "../../shared/language";
import { Markdown } from "../../shared/markdown/Markdown";
import type { TypeSubject } from "../../shared/subject";
import { EnumValues } from "./details/EnumValues";
import { TypeUsage } from "./details/TypeUsage";
import { Explorer, type TextTab } from "./Explorer";
import { PageHeading } from "./PageHeading";
import { typeViews } from "./tree/treeViews";

interface TypePageProps {
  subject: TypeSubject;
  usedBy: readonly string[];
  Declarations: ComponentType<TypeSubject>;
  History: ComponentType<TypeSubject & { usedBy: readonly string[] }>;
}

export function TypePage({ subject, usedBy, Declarations, History }: TypePageProps): ReactNode {
  const { type, release, manifest } = subject;
  const language = useLanguage();
  const views = useMemo(() => (type.kind === "object" ? typeViews(type) : []), [type]);
  const description = type.description && proseIn(type.description, language);
  const textTabs: TextTab[] = [
    type.kind === "enum"
      ? {
          name: "values",
          label: "Values",
          count: type.values.length,
          content: <EnumValues type={type} language={language} />,
        }
      : {
          name: "declarations",
          label: "Declarations",
          content: (
            <Deferred>
              <Declarations {...subject} />
            </Deferred>
          ),
        },
    ...(description
      ? [{ name: "docs", label: "Docs", content: <Markdown text={description} /> }]
      : []),
  ];
  return (
    <Explorer
      subject={subject}
      views={views}
      textTabs={textTabs}
      inFunction={
        usedBy.length > 0 && usedBy.every((id) => membersOf(manifest).get(id)?.kind === "function")
      }
      asideLabel="Where it appears, and history"
      heading={(node) => (
        <PageHeading
          release={release}
          module={type.module}
          name={type.name}
          kind={type.kind === "enum" ? "enum" : "type"}
          token={type.token}
          description={description}
          deprecated={undefined}
          fieldPath={node?.path}
        />
      )}
      aside={(node) => ({
        facts: <TypeUsage subject={subject} usedBy={usedBy} />,
        more: (
          <Deferred>
            <History {...subject} node={node} usedBy={usedBy} />
          </Deferred>
        ),
      })}
    />
  );
}
