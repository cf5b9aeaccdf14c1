import type { ReactNode } from "react";
import { Markdown } from "../../parts/Markdown";
import { Notice } from "../../ui/Notice";

export function Deprecation({ message }: { message: string | undefined }): ReactNode {
  if (message === undefined) return null;
  return (
    <Notice tone="warning">
      <Markdown text={`**Deprecated.** ${message}`} />
    </Notice>
  );
}
