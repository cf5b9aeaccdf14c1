import type { Change } from "../../model/change";
import type { Comparison } from "../../model/comparison";
import { printable } from "../../model/quote";
import { messageOf } from "../../model/statements";

/** Names each field, so that what the comparer adds for its own use never becomes output. */
function publicForm(change: Change): object {
  const { token, side, path, kind, severity, before, after, says } = change;
  const message = messageOf(change);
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

/** One change to a line, which keeps it quick to write and easy to grep. */
export function* jsonReport({ package: name, from, to, changes }: Comparison): Generator<string> {
  const head = printable(JSON.stringify({ package: name, from, to }));
  yield `${head.slice(0, -1)},"changes":[`;
  for (const [at, change] of changes.entries()) {
    yield printable(JSON.stringify(publicForm(change))) + (at < changes.length - 1 ? "," : "");
  }
  yield "]}";
}
