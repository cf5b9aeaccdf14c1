import type { Change, ChangeKind } from "../../model/changes/change";
import { deprecationText } from "../../model/changes/statements";
import { outputOnlyMarker } from "../../model/fieldTree";
import { joinPath } from "../../model/ids";
import type { Span } from "../../program/span";
import type { Report, Rule } from "../Diagnostic";
import type { MemberUpgrade } from "../Upgrade";
import { aboutPlace, type NamedPlace, placeIn, placeText, setInputs } from "../places";
import { memberChanges, outputChanges } from "./changed";

interface Deprecation {
  place: NamedPlace;
  /** The provider's own message, which may be empty. */
  note: string;
}

function report(
  span: Span,
  subject: MemberUpgrade,
  place: NamedPlace,
  note: string,
): Report<Deprecation> {
  const paths = place.side === "input" ? [place.path] : undefined;
  return {
    span,
    data: { place, note },
    severity: "risky",
    about: aboutPlace(place, subject, "deprecated"),
    paths,
  };
}

const isOf = (changes: readonly Change[], ...kinds: ChangeKind[]): boolean =>
  changes.some(({ kind }) => kinds.includes(kind));

/** Reports what the target deprecates, unless a change of the upgrade says so already. */
export const deprecated: Rule<Deprecation> = {
  name: "deprecated",

  *call(site) {
    const { subject, use } = site;
    const { after } = subject;
    if (after?.deprecated !== undefined && !isOf(memberChanges(site), "deprecated", "renamed"))
      yield report(use.at, subject, placeIn(after), after.deprecated);
    for (const { span, place, field } of setInputs(site)) {
      const isOutputOnly = outputOnlyMarker(field, place.path.includes(".")) !== undefined;
      if (field.deprecated !== undefined && !isOutputOnly)
        yield report(span, subject, place, field.deprecated);
    }
  },

  *read(site) {
    const { subject, read, next } = site;
    const note = next?.field.deprecated;
    if (!subject.after || !next || note === undefined || isOf(outputChanges(site), "deprecated"))
      return;
    yield report(
      read.at,
      subject,
      placeIn(subject.after, "output", joinPath(next.parent, next.field.name)),
      note,
    );
  },

  word: ({ place, note }, language) => `${placeText(place, language)}: ${deprecationText(note)}.`,
};
