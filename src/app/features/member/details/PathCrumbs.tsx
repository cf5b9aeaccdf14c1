import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { fieldName } from "../../../../languages/names";
import { lineageOf, type FieldNode } from "../../../../model/fieldTree";
import type { Language } from "../../../../model/language";
import { Breakable } from "../../../ui/layout";

interface PathCrumbsProps {
  node: FieldNode;
  language: Language;
  onSelect: (node: FieldNode) => void;
  className?: string;
}

export function PathCrumbs({ node, language, onSelect, className }: PathCrumbsProps): ReactNode {
  return (
    <p className={clsx("font-mono text-xs text-muted", className)}>
      {lineageOf(node).map((step) => (
        <Fragment key={step.path}>
          <button
            type="button"
            tabIndex={-1}
            onClick={() => onSelect(step)}
            className="text-left hover:text-ink hover:underline"
          >
            <Breakable>{fieldName(step.field, language)}</Breakable>
          </button>
          .<wbr />
        </Fragment>
      ))}
    </p>
  );
}
