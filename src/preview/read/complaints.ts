import type { Complaint, ComplaintKind } from "../mention";

// What the bridge, Terraform's two frameworks, Kubernetes, Python and tsc say of a bad input:
//   "a.0.b": conflicts with c. Examine values at 'db.a.b'.      a conflict of a.b, with c

const PATH = String.raw`[\w.[\]]*[\w\]]`;
const QUOTED = String.raw`["'\x60]+(?<path>${PATH})`;
const LIST = String.raw`[\x60[](?<others>[\w.,]+)[\x60\]]`;

/** The first that fits is taken. */
const WORDINGS: [ComplaintKind, RegExp][] = (
  [
    ["protected", "because it is protected|marked for protection"],
    ["unknown key", String.raw`invalid or unknown key(?:: (?<path>${PATH}))?`],
    ["unknown key", `(?:keyword argument|no attribute|properties, (?:and|but)) ${QUOTED}`],
    ["unknown key", `(?:unknown field|argument named) ${QUOTED}`],
    ["unknown key", `Property ["']*(?<path>${PATH})["']* does not exist`],
    ["unknown key", String.raw`\.(?<path>\w${PATH}): field not declared in schema`],
    ["conflict", `conflicts with (?<others>${PATH})|ConflictsWith`],
    ["conflict", `${QUOTED}" cannot be specified when "(?<others>${PATH})"`],
    [
      "exactlyOneOf",
      String.raw`(?:only one|\(and only one\)|exactly one)[\w ]* of:? ${LIST}|ExactlyOne`,
    ],
    ["requiredWith", `all of ${LIST} must be specified|RequiredWith`],
    ["requiredWith", `"(?<others>${PATH})" must be specified when ${QUOTED}`],
    ["atLeastOneOf", `one (?:attribute out )?of ${LIST} must be specified|AtLeastOne`],
    ["required", `(?:missing required (?:property|argument)|The argument) ${QUOTED}`],
    ["required", "missing required (?:property|argument)|required field is not set"],
    ["value", `expected (?<path>${PATH}) to be (?:one of|in the range|at (?:least|most))`],
    [
      "value",
      "expected one of|value must be (?:one of|between)|(?:too many|not enough) list items",
    ],
  ] as const
).map(([kind, source]) => [kind, new RegExp(source, "i")]);

const EXAMINE = /Examine values at '(.+)'/;
const SUBJECT = new RegExp(String.raw`"(${PATH})": |\bproperty (${PATH}) value `);

/** The bridge puts the resource's name before a path, and once put its type there. */
function withoutLabel(path: string, name: string | undefined): string {
  return path.slice(
    name !== undefined && path.startsWith(`${name}.`) ? name.length + 1 : path.indexOf(".") + 1,
  );
}

/** Adds what a line of a message complains of to a resource's complaints. `name` is the resource's. */
export function readComplaint(line: string, name: string | undefined, all: Complaint[]): void {
  const examined = EXAMINE.exec(line)?.[1];
  const stated = examined === undefined ? undefined : withoutLabel(examined, name);
  for (const [kind, wording] of WORDINGS) {
    const match = wording.exec(line);
    if (!match) continue;
    const subject = SUBJECT.exec(line)?.slice(1).find(Boolean);
    const key = match.groups?.path;
    // An old bridge says `settings.0: invalid or unknown key: tir`.
    const parent =
      kind === "unknown key" && /(?<=: )[\w.]+(?=: invalid or unknown key: )/.exec(line)?.[0];
    const path = stated ?? (parent ? `${parent}.${key}` : key) ?? subject;
    return void all.push({ kind, path, others: match.groups?.others?.split(",") ?? [] });
  }
  const last = all.at(-1);
  // A long message names its path on a later line.
  if (stated !== undefined && last && last.path === undefined) last.path = stated;
  else if (stated !== undefined || /(?:^|\s)error: |\b\d+ errors?\b/.test(line))
    all.push({ kind: "other", path: stated, others: [] });
}
