import type { DocFacts } from "../../model/prose";

const OUTPUT_ONLY = /^(?:\(Output(?:, [^()]*)?\)|\(Computed\)|\[Output Only\]|Output[ -]only\b)/i;
const CONDITION = /^ (?:for|if|when|unless|in|on)\b/;
/** Each of these says nothing that a badge does not. */
const MARKER =
  /^(?:\)|-(?=\s*\n)|\((?:Output|Computed|Optional|Required|Beta|Deprecated)\b(?:[^()]|\([^()]*\)){0,200}\)|\[Output Only\]|(?:Output[ -]only|Optional|Required|Immutable|Input only)[.:])\s*/i;

/** Splits the markers that open a description, such as `(Output)` or `Optional.`, from the rest. */
export function takeMarkers(raw: string): { rest: string; facts: DocFacts } {
  const facts: DocFacts = {};
  let rest = raw.trimStart();
  const outputOnly = OUTPUT_ONLY.exec(rest)?.[0];
  if (outputOnly !== undefined && !CONDITION.test(rest.slice(outputOnly.length))) {
    facts.outputOnly = outputOnly;
  } else if (/^-[ \t\r]*\n(?!\s*\(Optional)/.test(rest)) {
    facts.outputOnly = "-";
  }
  for (let marker = MARKER.exec(rest)?.[0]; marker; marker = MARKER.exec(rest)?.[0]) {
    if (/^Immutable/i.test(marker)) facts.immutable = true;
    if (/^Input only/i.test(marker)) facts.inputOnly = true;
    if (/\bBeta\b/.test(marker)) facts.beta = true;
    rest = rest.slice(marker.length);
  }
  return { rest, facts };
}
