import type { ReactNode } from "react";
import { secrecyOf, type FieldNode } from "../../../model/fieldTree";
import type { Language } from "../../../model/language";
import type { Member } from "../../../model/member";
import type { PackageInfo } from "../../../model/package";
import { replacementMark } from "../../../model/rules/replacementWords";
import type { TypeTable } from "../../../model/types";
import { FieldBadges } from "./rowParts";

interface NodeBadgesProps {
  node: FieldNode;
  language: Language;
  owner: Member | undefined;
  info: PackageInfo;
  types: TypeTable;
}

/** A field's badges, with its sources weighed. */
export function NodeBadges({ node, language, owner, info, types }: NodeBadgesProps): ReactNode {
  const kind = owner?.kind ?? "resource";
  const isInput = node.side === "input";
  return (
    <FieldBadges
      field={{ ...node.field, secret: secrecyOf(node, kind, info.knows) || undefined }}
      side={node.side}
      language={language}
      // In a function's result, every row would be output-only.
      outputOnly={!!node.outputOnly && (isInput || owner?.kind === "resource")}
      replaces={replacementMark(node, owner, types, info.knows)}
    />
  );
}
