import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { SEVERITY_STYLES } from "../../../../shared/changes";
import { Indent } from "../../../../shared/fields/rowParts";
import { Badge } from "../../../../ui/Badge";
import type { FieldLine, OptionLine } from "./alignTrees";

export const VERSIONS = ["before", "after"] as const;

export type Version = (typeof VERSIONS)[number];

const MARKS = {
  before: { sign: "−", name: "Old", tint: "bg-danger-soft/70", colour: "text-danger" },
  after: { sign: "+", name: "New", tint: "bg-success-soft/70", colour: "text-success" },
};

/** The space before a row's text: its gutter, guide lines and chevron. */
export function Margin({
  depth,
  sign,
  children,
}: {
  depth: number;
  sign?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <>
      <span className="w-4 shrink-0 self-center pl-1.5 font-mono text-xs">{sign}</span>
      <Indent depth={depth} />
      <span className="grid w-4.5 shrink-0 place-items-center self-center text-muted">
        {children}
      </span>
    </>
  );
}

interface TreeCellProps {
  line: FieldLine | OptionLine;
  version: Version;
  isMarked: boolean;
  children: ReactNode;
}

/** On a phone there is one column, which has the old cell only where it differs. */
export function TreeCell({ line, version, isMarked, children }: TreeCellProps): ReactNode {
  const { sign, name, tint, colour } = MARKS[version];
  const isOld = version === "before";
  if (!line[version]) {
    return (
      <div className={clsx("flex bg-panel max-md:hidden", isOld && "border-r")}>
        <Margin depth={line.depth} />
      </div>
    );
  }
  const mark = isMarked && (
    <span role="img" aria-label={name} className={colour}>
      {sign}
    </span>
  );
  const isLast = !isOld || !line.after;
  return (
    <div
      aria-hidden={!isMarked && !isLast}
      className={clsx(
        "flex min-h-7 min-w-0",
        isOld && "md:border-r",
        isMarked ? tint : !isLast && "max-md:hidden",
      )}
    >
      <Margin depth={line.depth} sign={mark}>
        {line.open !== undefined && (
          <ChevronRight size={13} className={clsx(line.open && "rotate-90")} />
        )}
      </Margin>
      <div className="flex min-w-0 flex-1 items-center gap-x-2 pr-2 max-lg:flex-wrap max-lg:py-1">
        {children}{" "}
        {isLast && !line.open && line.inside && (
          <Badge tone={SEVERITY_STYLES[line.inside].tone}>{line.inside} inside</Badge>
        )}
      </div>
    </div>
  );
}
