import type { ReactNode } from "react";
import type { FieldNode } from "../../model/fieldTree";
import { objectsIn } from "../../model/typeGraph";
import { CodeBlock } from "../../parts/CodeBlock";
import type { MemberSubject } from "../../parts/subject";
import { useLanguage } from "../../parts/useLanguage";
import { declareType } from "../../snippets/declarations";
import { Section } from "../../ui/Section";

/** What the SDK declares for the selected field's object type. A union's options have pages. */
export function FieldDeclaration(props: MemberSubject & { node: FieldNode }): ReactNode {
  const { member, types, manifest, node } = props;
  const language = useLanguage();
  const [type, another] = objectsIn(node.field.type, types);
  if (!type || another) return null;
  const context = { info: manifest.info, types, language, side: node.side };
  return (
    <Section title="Declaration">
      <CodeBlock
        code={declareType(type, context, member.kind === "function")}
        grammar={language}
        className="max-h-80"
      />
    </Section>
  );
}
