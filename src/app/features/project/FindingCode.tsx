import clsx from "clsx";
import { diffArrays } from "diff";
import type { ReactNode } from "react";
import { placeOf } from "../../../check/report/outline";
import type { CodeExcerpt, ProjectFinding } from "../../../format/checkReport";
import { CopyButton } from "../../ui/CopyButton";

interface CodeLine {
  text: string;
  /** Absent on a line that the fix adds. */
  number?: number;
  sign?: "−" | "+";
}

/** Without the blank lines at either end. */
function linesOf({ line, lines, fixed = lines }: CodeExcerpt): CodeLine[] {
  let number = line;
  const all = diffArrays(lines, fixed).flatMap(({ value, added, removed }) =>
    value.map((text): CodeLine =>
      added ? { text, sign: "+" } : { text, number: number++, sign: removed ? "−" : undefined },
    ),
  );
  const isWanted = ({ text, sign }: CodeLine): boolean => sign !== undefined || text.trim() !== "";
  return all.slice(all.findIndex(isWanted), all.findLastIndex(isWanted) + 1);
}

/** A finding's lines of code and, where it has a fix, those lines as the fix leaves them. */
export function FindingCode({
  finding,
  code,
}: {
  finding: ProjectFinding;
  code: CodeExcerpt;
}): ReactNode {
  const lines = linesOf(code);
  const isAdded = ({ sign }: CodeLine): boolean => sign === "+";
  const fix = lines
    .slice(lines.findIndex(isAdded), lines.findLastIndex(isAdded) + 1)
    .filter(({ sign }) => sign !== "−");
  return (
    <div className="relative mt-1 rounded-md border bg-panel">
      <pre tabIndex={0} className="max-h-64 overflow-auto py-1.5 text-xs leading-5">
        <code className="grid w-max min-w-full">
          {lines.map(({ text, number, sign }, at) => (
            <span
              key={at}
              className={clsx(
                "pr-28",
                sign === "+" && "bg-success-soft",
                sign === "−" && "bg-danger-soft",
                !code.fixed && number === finding.line && "bg-warning-soft",
              )}
            >
              <span className="inline-block w-11 pr-2 text-right text-muted select-none">
                {number}
              </span>
              <span className="inline-block w-4 select-none">{sign}</span>
              {text}
            </span>
          ))}
        </code>
      </pre>
      {code.fixed && (
        <CopyButton
          text={fix.map(({ text }) => text).join("\n")}
          label={`Copy the fix for ${placeOf(finding)}`}
          className="absolute! top-1 right-1 h-6 text-xs"
        >
          Copy fix
        </CopyButton>
      )}
    </div>
  );
}
