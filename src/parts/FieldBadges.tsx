import type { ReactNode } from "react";
import type { Field, Side } from "../model/types";
import { Badge } from "../ui/Badge";

interface FieldBadgesProps {
  field: Pick<Field, "required" | "deprecated" | "secret" | "replaces" | "facts">;
  side: Side;
  outputOnly: boolean;
}

export function FieldBadges({ field, side, outputOnly }: FieldBadgesProps): ReactNode {
  const settable = side === "input" && !outputOnly;
  return (
    <>
      {settable && field.required && <Badge tone="danger">required</Badge>}
      {outputOnly && <Badge>output-only</Badge>}
      {field.deprecated !== undefined && (
        <Badge tone="warning" title={field.deprecated}>
          deprecated
        </Badge>
      )}
      {field.secret && <Badge tone="special">secret</Badge>}
      {field.replaces && <Badge tone="warning">replaces</Badge>}
      {settable && !field.replaces && field.facts?.immutable && (
        <Badge tone="warning" title="From the docs">
          immutable
        </Badge>
      )}
      {field.facts?.beta && (
        <Badge tone="info" title="From the docs">
          beta
        </Badge>
      )}
    </>
  );
}
