import type { ReactNode } from "react";
import { CodeBlock } from "../../parts/CodeBlock";
import { useLanguage } from "../../parts/useLanguage";

/** Wraps its lines, as the scroll bar of a long declaration would be out of sight. */
export function DeclarationBlock({ code }: { code: string }): ReactNode {
  return (
    <CodeBlock
      code={code}
      grammar={useLanguage()}
      className="whitespace-pre-wrap wrap-anywhere [text-indent:12ch_hanging_each-line]"
    />
  );
}
