import { spellPath } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import { bySeverity, type Change } from "../../model/changes/change";
import { quote } from "../../model/words/quote";
import type { Span } from "../../program/span";
import type { Report, Rule } from "../Diagnostic";
import { changesBeneath } from "../inputChanges";
import { type NamedPlace, placeIn, placeText } from "../places";
import { bearsOnReaders, changeAt } from "./changed";

type Unknown =
  | { what: "inputs" | "value" | "hand-written"; place: NamedPlace }
  | { what: "origin"; name: string }
  | { what: "member"; name: string; package: string; from: string; to: string };

/** Code that may hide a finding, because it does not show enough or names what is not known. */
export const notShown: Rule<Unknown> = {
  name: "not-shown",

  *call(site) {
    const { subject, use, old, hits } = site;
    const { member } = subject;
    const gap = (
      what: "inputs" | "value",
      span: Span,
      path: string,
      changes: Change[],
    ): Report<Unknown> => ({
      span,
      data: { what, place: placeIn(member, "input", path) },
      severity: "unread",
      path,
      mightApply: changes.toSorted(bySeverity).map((change) => changeAt(span, site, change)),
    });
    if (subject.isHandWritten && subject.after)
      yield {
        span: use.at,
        data: { what: "hand-written", place: placeIn(member) },
        severity: "unread",
        mightApply: [],
      };
    for (const { at, path, isOpen } of subject.after ? old.settings : []) {
      if (!isOpen) continue;
      const block = old.blocks.find((one) => one.path === path && one.object.openAt === at);
      yield gap("inputs", at, path, changesBeneath(subject, path, block));
    }
    for (const { at, path, change, isCertain } of hits)
      if (!isCertain) yield gap("value", at, path, [change]);
  },

  *strayCall({ upgrade, use: { form, name, at } }) {
    if (form === "method" || /^(_?utilities|config)\./.test(name)) return;
    const [{ version: from }, { name: pkg, version: to }] = [upgrade.before.pkg, upgrade.after.pkg];
    yield {
      span: at,
      data: { what: "member", name, package: pkg, from, to },
      severity: "unread",
      mightApply: [],
    };
  },

  /** A property that is read from a value of unknown origin may be a broken output of a member that is used. */
  *member(site) {
    for (const change of site.subject.changes) {
      // Names deeper down, such as `name` and `key`, are too common to mean anything.
      if (!bearsOnReaders(change) || change.severity !== "breaking" || change.path.includes("."))
        continue;
      const name = NAMING[site.language].spell(change.path);
      for (const span of site.reading.looseReads.get(name) ?? [])
        yield {
          span,
          data: { what: "origin", name },
          severity: "unread",
          mightApply: [changeAt(span, site, change)],
        };
    }
  },

  word(data, language) {
    if (data.what === "origin")
      return `${quote(data.name)} is read from a value whose origin the code does not show.`;
    if (data.what === "member") {
      const { name, from, to } = data;
      return `${quote(name)} ${from === to ? `is not in ${data.package}` : `is in neither ${data.package} ${from} nor`} ${to}.`;
    }
    const { path } = data.place;
    const [owner, input] = [
      placeText({ ...data.place, side: null }, language),
      quote(spellPath(path, language)),
    ];
    if (data.what === "hand-written")
      return `${owner} is hand-written in the SDK, so its inputs are not compared.`;
    return data.what === "value"
      ? `Whether a change applies to ${input} of ${owner} turns on a value that the code does not show.`
      : `The code does not show all of ${path === "" ? "the inputs" : input} of ${owner}.`;
  },
};
