import { messageOf } from "../../languages/messageOf";
import { spellId, spellPath } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import { bySeverity, type Change } from "../../model/changes/change";
import { foldName } from "../../model/words/nameForms";
import { quote } from "../../model/words/quote";
import type { Gap } from "../../program/reading";
import type { Span } from "../../program/span";
import type { Finding, Report, Rule } from "../Diagnostic";
import { changesBeneath } from "../inputChanges";
import { type NamedPlace, placeIn, placeText } from "../places";
import { bearsOnReaders, changeAt } from "./changed";
import { bearsOnCallers, changesInModule, changesOfKey } from "./notShownGaps";

type Unknown =
  | { what: "inputs" | "value" | "hand-written"; place: NamedPlace }
  | { what: "origin"; name: string }
  | { what: "gap"; why: Gap["why"] | "in-type"; name: string }
  | { what: "change"; change: Change }
  | { what: "member"; name: string; package: string; from: string; to: string };

const GAPS: Record<Gap["why"] | "in-type", (name: string) => string> = {
  "handed-on": (name) =>
    `${name} is handed to code that is not read, which may call it with any inputs.`,
  computed: (name) => `A part of ${name} is chosen as the program runs.`,
  skipped: (name) => `Loops and calls that lead to ${name} are too many to follow.`,
  "by-token": (name) => `${name} is used by its token, and its inputs are not read there.`,
  spent: () => "Its loops and calls are too many to follow from here on.",
  unfollowed: (name) => `${name} is named here, but the code does not show how it is called.`,
  "in-type": (name) => `${name} is named in a type, which stops compiling if the input is gone.`,
  arguments: (name) =>
    `${name} is passed to code that is not read, which may give it to a resource.`,
};

/** A change of a member that the program does not name, whose fields are therefore not at hand. */
function bareChange(span: Span, change: Change): Finding<Unknown> {
  const { token, member, side, path, kind } = change;
  return {
    rule: notShown.name,
    span,
    data: { what: "change", change },
    severity: change.severity === "breaking" ? "breaking" : "risky",
    about: { token, member, side, path, kind },
    change,
  };
}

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

  *gap(site) {
    const { gap, upgrade } = site;
    const unread = (span: Span, name: string, mightApply: Finding[]): Report<Unknown> => ({
      span,
      data: { what: "gap", why: "isInType" in gap ? "in-type" : gap.why, name },
      severity: "unread",
      mightApply,
    });
    if (gap.why === "spent") yield unread(gap.at, "", []);
    else if (gap.why === "arguments") {
      for (const key of gap.keys) {
        const found = changesOfKey(site, gap.callee, key).map((change) =>
          bareChange(key.at, change),
        );
        if (found.length > 0) yield unread(key.at, key.path.at(-1) ?? "", found);
      }
    } else {
      const { package: sdk, name, at } = gap.reaches;
      const subject = upgrade.subjectOf({ name, form: "create" });
      const found = subject
        ? subject.changes
            .filter(bearsOnCallers)
            .toSorted(bySeverity)
            .map((change) => changeAt(at, { ...site, subject }, change))
        : changesInModule(upgrade, name).map((change) => bareChange(at, change));
      // An enum's member or a setting is a value, and can hide nothing.
      if (subject || found.length > 0 || gap.why === "computed")
        yield unread(at, name || sdk, found);
    }
  },

  /** A property that is read from a value of unknown origin may be a broken output of a member that is used. */
  *member(site) {
    const { subject, reading, isLost } = site;
    const words = subject.owner.split(".").map(foldName);
    for (const change of subject.changes) {
      // Names deeper down, such as `name` and `key`, are too common to mean anything.
      if (!bearsOnReaders(change) || change.severity !== "breaking" || change.path.includes("."))
        continue;
      const name = NAMING[site.language].spell(change.path);
      // One plain word is too common as well, unless such a resource was lost from sight or the
      // value is named like one.
      const reads = (reading.looseReads.get(name) ?? []).filter(
        ({ holder }) =>
          isLost ||
          /[A-Z]/.test(change.path) ||
          words.some((word) => foldName(holder).endsWith(word)),
      );
      for (const { at: span } of reads)
        yield {
          span,
          data: { what: "origin", name },
          severity: "unread",
          mightApply: [changeAt(span, site, change)],
        };
    }
  },

  word(data, language) {
    if (data.what === "gap") return GAPS[data.why](quote(data.name));
    if (data.what === "change") {
      const { member, path } = data.change;
      const input = path === "" ? "" : ` input ${quote(spellPath(path, language))}`;
      return `${quote(spellId(member, language))}${input}: ${messageOf(data.change, language)}.`;
    }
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
