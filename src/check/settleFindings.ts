// The rules judge one call or read at a time. This file merges their findings on one place.

import { bySeverity } from "../model/changes/change";
import { lastName } from "../model/ids";
import { getOrMake, groupBy } from "../model/plainData";
import type { ProgramReading, ProgramValue, Use } from "../program/reading";
import type { Span } from "../program/span";
import { type Diagnostic, type Finding, isFinding } from "./Diagnostic";

/** The rules' diagnostics for one site. `use` is the call, or the call whose output is read. */
export interface Said {
  use?: Use;
  diagnostics: Diagnostic[];
}

const placeOf = ({ file, line, column }: Span): string => `${line}:${column} ${file}`;

/** The calls that use each of `places`: as a key, a path, a callee or an output that is read. */
function usersOf(
  places: ReadonlySet<string>,
  { uses, reads }: ProgramReading,
): Map<string, Set<Use>> {
  const users = new Map<string, Set<Use>>();
  const lines = new Set([...places].map((place) => parseInt(place)));
  const note = (at: Span, use: Use): void => {
    if (lines.has(at.line) && places.has(placeOf(at)))
      getOrMake(users, placeOf(at), () => new Set()).add(use);
  };
  for (const use of uses) {
    const values = new Set<ProgramValue>([
      use.inputs,
      ...(use.pathOptions ?? []).map(({ value }) => value),
    ]);
    // A Set's iterator also visits what is added meanwhile.
    for (const value of values) {
      if (value.kind === "literal") note(value.at, use);
      for (const inner of value.kind === "list"
        ? value.items
        : value.kind === "either"
          ? value.options
          : [])
        values.add(inner);
      for (const entry of value.kind === "object" ? value.entries : []) {
        note(entry.at, use);
        values.add(entry.value);
      }
    }
  }
  for (const { at, use } of reads) note(at, use);
  return users;
}

/** A helper's line may serve several members. It is edited or faulted only if that suits all. */
function respectSharing(said: readonly Said[], reading: ProgramReading): Diagnostic[] {
  const claims = said.flatMap(({ use, diagnostics }) =>
    diagnostics
      .filter(isFinding)
      .flatMap((finding) =>
        use && (finding.edits ?? finding.unlessShared) ? { use, finding } : [],
      ),
  );
  const users =
    claims.length > 0 &&
    usersOf(new Set(claims.map(({ finding }) => placeOf(finding.span))), reading);
  const disputed = new Set<Diagnostic>();
  const byClaim = groupBy(claims, ({ finding: { span, rule, edits } }) =>
    JSON.stringify([placeOf(span), rule, edits]),
  );
  for (const alike of byClaim.values()) {
    const agreeing = new Set(alike.map(({ use }) => use));
    const all = (users && users.get(placeOf(alike[0].finding.span))) || [];
    if ([...all].some((use) => !agreeing.has(use)))
      for (const { finding } of alike) disputed.add(finding);
  }
  return said
    .flatMap(({ diagnostics }) => diagnostics)
    .flatMap((one) =>
      !isFinding(one) || !disputed.has(one)
        ? one
        : one.unlessShared
          ? []
          : { ...one, edits: undefined },
    );
}

/** Merges findings into one, led by the worst. A guide's note adds only its link. */
function merged(alike: readonly [Finding, ...Finding[]]): Finding {
  const isNote = ({ about }: Finding): boolean => about.kind === "guide-note";
  const distinct = [
    ...groupBy(alike, ({ rule, data }) => rule + JSON.stringify(data)).values(),
  ].map((same) => ({
    ...same[0],
    edits: same.find(({ edits }) => edits)?.edits,
  }));
  const [first = alike[0], ...others] = distinct.sort(
    (a, b) => Number(isNote(a)) - Number(isNote(b)) || bySeverity(a, b),
  );
  const also = others.filter(
    (one) => !isNote(one) && (one.about.kind !== first.about.kind || one.rule === "provider-rule"),
  );
  const guide = [first, ...others].find(({ change }) => change?.guide)?.change?.guide;
  const change =
    first.change && guide !== first.change.guide ? { ...first.change, guide } : first.change;
  return { ...first, change, also: also.length > 0 ? also : undefined };
}

/** Gives one finding for each place and field, and drops "not read" where there is a finding. */
export function settleFindings(said: readonly Said[], reading: ProgramReading): Diagnostic[] {
  const diagnostics = respectSharing(said, reading);
  const findings = groupBy(diagnostics.filter(isFinding), ({ span, about }) =>
    [placeOf(span), about.token, about.side === "output", about.path].join(" "),
  );
  // A block that is made once may go to several members, or to several paths of one. The
  // resources of a stack's export all share a span of no width, and stay apart.
  const fields = groupBy([...findings.values()].map(merged), ({ span, about }) =>
    [
      placeOf(span),
      about.kind,
      about.side,
      (span.endColumn > 1 && lastName(about.path)) || about.token + about.path,
    ].join(" "),
  );
  const refused = new Set(
    diagnostics.flatMap((one) =>
      isFinding(one) && one.about.kind === "unknown-name" ? placeOf(one.span) : [],
    ),
  );
  return [
    ...[...fields.values()].map((alike) => alike.sort(bySeverity)[0]),
    ...diagnostics.filter((one) => !isFinding(one) && !refused.has(placeOf(one.span))),
  ];
}
