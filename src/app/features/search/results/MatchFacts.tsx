import type { ReactNode } from "react";
import { isDestroyed, type Forcing } from "../../../../preview/explanation";
import { FORCING_WORDS, STEP_WORDS } from "../../../../preview/summary";
import type { SearchResult } from "../../../../search/results";
import { Badge, type Tone } from "../../../ui/Badge";
import type { RowContext } from "./useRowContext";

const FORCING_TONES: Record<Forcing, Tone> = {
  yes: "warning",
  maybe: "neutral",
  unknown: "neutral",
  "not declared": "neutral",
};

function Aside({ children }: { children: ReactNode }): ReactNode {
  return <span className="text-xs wrap-anywhere text-muted">{children}</span>;
}

/** What a pasted text does to a resource or a field. */
function PastedFacts({
  result: { pasted, path },
  context,
}: {
  result: SearchResult;
  context: RowContext;
}): ReactNode {
  const { step, forces, at = -1 } = pasted ?? {};
  if (path !== "") {
    const verdict = forces && FORCING_WORDS[forces];
    return (
      <>
        {step && <Aside>{STEP_WORDS[step]}</Aside>}{" "}
        {verdict && <Badge tone={FORCING_TONES[forces]}>{verdict}</Badge>}
      </>
    );
  }
  const resource = context.resources?.[at];
  return (
    <>
      {resource?.name && <span className="font-mono text-xs wrap-anywhere">{resource.name}</span>}{" "}
      {step && (
        <Badge tone={isDestroyed({ step }) && !resource?.isRetained ? "danger" : "neutral"}>
          {step}
        </Badge>
      )}
    </>
  );
}

/** Why a result is listed, where its marked name does not show it. */
export function MatchFacts({
  result,
  context,
}: {
  result: SearchResult;
  context: RowContext;
}): ReactNode {
  const { match, value, lacks, pasted, path } = result;
  if (pasted) return <PastedFacts result={result} context={context} />;
  return (
    <>
      {value !== undefined && (
        <Aside>
          takes <mark className="font-mono">{value}</mark>
        </Aside>
      )}
      {match === "synonym" && path !== "" && <Aside>by a synonym</Aside>}
      {match === "reference" && <Aside>by the examples</Aside>}{" "}
      {lacks && <Aside>without “{lacks.join(" ")}”</Aside>}
    </>
  );
}
