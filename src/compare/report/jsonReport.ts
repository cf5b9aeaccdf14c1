import { messageOf } from "../../languages/messageOf";
import { countSeverities, type Change } from "../../model/changes/change";
import type { Comparison } from "../../model/changes/comparison";
import type { Language } from "../../model/language";
import { printable } from "../../model/words/quote";
import { toRows } from "./rows";

/** Lists each field by name, so that the comparer's own fields never become output. */
export function publicForm(change: Change, language: Language | undefined): object {
  const { token, side, path, kind, severity, before, after, says } = change;
  const message = messageOf(change, language);
  const likely = ("likely" in says && says.likely) || undefined;
  const { newToken, newPath, member, newMember, method } = change;
  const { places, recursive, guide, urns, direct } = change;
  return {
    ...{ token, side, path, kind, severity, before, after, message },
    ...{
      newToken,
      newPath,
      likely,
      member,
      newMember,
      method,
      places,
      recursive,
      guide,
      urns,
      direct,
    },
  };
}

/** The scope and filters that left changes out, so that a part cannot pass for the whole. */
function filterOf({ scope, filter }: Comparison): object | null {
  if (!scope && !filter) return null;
  return {
    only: scope?.isChosen && scope.members.map(({ member }) => member),
    stack: scope?.stack && true,
    direct: scope?.stack?.onlyDirect,
    ...filter,
  };
}

/** One change to a line, which keeps it quick to write and easy to grep. */
export function* jsonReport(comparison: Comparison): Generator<string> {
  const { package: name, from, to, changes, links, evidence } = comparison;
  const { ifRead, ...totals } = countSeverities(toRows(changes));
  const head = printable(
    JSON.stringify({ package: name, from, to, totals, filter: filterOf(comparison), links }),
  );
  yield `${head.slice(0, -1)},"changes":[`;
  for (const [at, change] of changes.entries()) {
    yield (
      printable(JSON.stringify(publicForm(change, evidence.language))) +
      (at < changes.length - 1 ? "," : "")
    );
  }
  yield "]}";
}
