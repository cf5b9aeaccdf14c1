import { X } from "lucide-react";
import type { ReactNode } from "react";
import { fieldName } from "../../../../languages/names";
import { spellProse, type ProseScope } from "../../../../languages/spellProse";
import type { FieldNode } from "../../../../model/fieldTree";
import { knowsIntegers, effectiveType } from "../../../../model/rules/nodeFacts";
import { enumsIn } from "../../../../model/typeGraph";
import { Markdown } from "../../../shared/markdown/Markdown";
import { NodeBadges } from "../../../shared/fields/NodeBadges";
import { CopyButton } from "../../../ui/CopyButton";
import { IconButton } from "../../../ui/IconButton";
import { Breakable } from "../../../ui/layout";
import { EnumValues } from "./EnumValues";
import { Deprecation } from "./Facts";
import { MinorFacts, MainFacts, type FieldFactsProps } from "./FieldFacts";
import { PathCrumbs } from "./PathCrumbs";
import { propertyPath } from "./propertyPath";
import { TypeLinks } from "./TypeLinks";

interface FieldDetailsProps extends FieldFactsProps {
  scope: ProseScope;
  link: string;
  onSelect: (node: FieldNode | undefined) => void;
}

export function FieldDetails({ scope, link, onSelect, ...facts }: FieldDetailsProps): ReactNode {
  const { node, context, owner, subject } = facts;
  const { field } = node;
  const { language } = context;
  // `ignoreChanges` acts on the inputs that are sent to a provider, and on nothing else.
  const canBeIgnored =
    node.side === "input" &&
    !node.outputOnly &&
    owner?.kind === "resource" &&
    owner.role !== "component";
  return (
    <section className="space-y-2">
      <div className="flex items-start gap-2">
        <div className="min-w-0 flex-1 wrap-anywhere">
          {node.parent && <PathCrumbs node={node.parent} language={language} onSelect={onSelect} />}
          <div className="flex flex-wrap items-center gap-x-2">
            <h2 className="font-mono text-[1rem] leading-7 font-semibold">
              <Breakable>{fieldName(field, language)}</Breakable>
            </h2>
            <span className="min-w-0 text-xs">
              <TypeLinks
                type={effectiveType(node)}
                context={{
                  ...context,
                  knowsIntegers: knowsIntegers(node, subject.manifest.info.knows),
                }}
                release={subject.release}
              />
            </span>
            <NodeBadges
              types={subject.types}
              node={node}
              language={language}
              owner={owner}
              info={subject.manifest.info}
            />
          </div>
        </div>
        <CopyButton text={link} label="Copy link" className="control-quiet -mr-2">
          Link
        </CopyButton>
        <IconButton
          Icon={X}
          label="Clear the selection"
          hotkey="Esc"
          className="control-quiet"
          onClick={() => onSelect(undefined)}
        />
      </div>
      <Deprecation
        message={field.deprecated && spellProse({ text: field.deprecated }, language, scope)}
      />
      {field.description ? (
        <Markdown
          text={spellProse(field.description, language, { ...scope, field })}
          className="text-sm"
        />
      ) : (
        <p className="text-sm text-muted">The provider does not describe this field.</p>
      )}
      <MainFacts {...facts} />
      {enumsIn(field.type, context.types).map((type) => (
        <div key={type.id} tabIndex={0} className="max-h-56 overflow-y-auto">
          <EnumValues type={type} language={language} />
        </div>
      ))}
      <MinorFacts {...facts} />
      {canBeIgnored && (
        <CopyButton text={propertyPath(node)} label="Copy path for ignoreChanges">
          Path for ignoreChanges
        </CopyButton>
      )}
    </section>
  );
}
