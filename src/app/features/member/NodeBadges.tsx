import type { ReactNode } from "react";
import { secrecyOf, type FieldNode } from "../../../model/fieldTree";
import type { Language } from "../../../model/language";
import type { Member } from "../../../model/member";
import type { PackageInfo } from "../../../model/package";
import { replacementOf } from "../../../model/rules/nodeFacts";
import { FieldBadges } from "../../shared/fields";

interface NodeBadgesProps {
  node: FieldNode;
  language: Language;
  owner: Member | undefined;
  info: PackageInfo;
}

/** A field's badges, with its sources weighed. */
export function NodeBadges({ node, language, owner, info }: NodeBadgesProps): ReactNode {
  const kind = owner?.kind ?? "resource";
  const isInput = node.side === "input";
  return (
    <FieldBadges
      field={{ ...node.field, secret: secrecyOf(node, kind, info.knows) || undefined }}
      side={node.side}
      language={language}
      // In a function's result, every row would be output-only.
      outputOnly={!!node.outputOnly && (isInput || owner?.kind === "resource")}
      replaces={isInput ? replacementOf(node, kind, info.knows)?.answer === "yes" : undefined}
    />
  );
}
