import type { FieldNode } from "./fieldTree";
import type { MemberKind } from "./member";
import type { Knowledge } from "./package";

/** Whether a field is secret, or null where its source cannot tell. */
export function secrecyOf(node: FieldNode, kind: MemberKind, knows: Knowledge): boolean | null {
  if (node.field.secret) return true;
  const onResource = kind === "resource" && node.holders.length === 0;
  return (onResource ? knows.resourceSecrets : knows.nestedSecrets) ? false : null;
}
