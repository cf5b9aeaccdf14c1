// The paths in `ignoreChanges` and `replaceOnChanges`. The engine matches them letter by letter,
// and passes over one that matches nothing in silence:
//   lifecycleRules[0].action    labels["team"]    rules[*].name

import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import { joinPath, lastName, splitId } from "../../model/ids";
import type { Member } from "../../model/member";
import { objectsIn } from "../../model/typeGraph";
import type { Field, TypeRef, TypeTable } from "../../model/types";
import { quote } from "../../model/words/quote";
import { optionsOf, type ProgramValue } from "../../program/reading";
import type { CallSite, Report, Rule } from "../Diagnostic";
import { certainName } from "../changes/mendings";
import { nearestName } from "../nearestName";
import { aboutPlace, isWrittenIn, type NamedPlace, placeIn, placeText } from "../places";

interface Step {
  /** The step as written, with its dot or brackets. */
  text: string;
  /** Absent for an index. */
  name?: string;
}

const STEP = /\[(?:\d+|\*)\]|\["((?:[^"\\]|\\.)*)"\]|\.?([^.[]+)/g;

function stepsOf(path: string): Step[] {
  return Array.from(path.matchAll(STEP), ([text, quoted, bare]) => ({
    text,
    name: quoted ?? bare,
  }));
}

/** Where a path stops matching. */
interface DeadEnd {
  /** The index of the step. */
  at: number;
  /** The last field that was reached. */
  path: string;
  /** The fields that the step might have named. */
  fields: readonly Field[];
  needsIndex: boolean;
}

function deadEnd(steps: readonly Step[], member: Member, types: TypeTable): DeadEnd | undefined {
  let type = undefined as TypeRef | undefined;
  let path = "";
  for (const [at, { name }] of steps.entries()) {
    if (type?.kind === "map" || (type?.kind === "array" && (name === undefined || name === "*"))) {
      type = type.items;
      continue;
    }
    const isKnown =
      !type || ["array", "named", "string", "number", "integer", "boolean"].includes(type.kind);
    if (!isKnown || name === "*" || (at === 0 && name === "id")) return undefined;
    const needsIndex: boolean = type?.kind === "array";
    const fields: Field[] = type
      ? objectsIn(type, types).flatMap(({ input = [], output = [] }) => [...input, ...output])
      : [...member.inputs, ...member.outputs];
    const field: Field | undefined = needsIndex
      ? undefined
      : fields.find((one) => one.name === name);
    if (!field) return { at, path, fields, needsIndex };
    [type, path] = [field.type, joinPath(path, field.name)];
  }
  return undefined;
}

interface Astray {
  place: NamedPlace;
  option: string;
  fault: "unknown" | "removed" | "renamed" | "needsIndex" | "noList";
  version: string;
  /** The name to write, as the engine spells it. */
  name?: string;
}

/**
 * Updates a path that was valid before the upgrade: makes certain renames, and fits its indexes.
 */
function followed(steps: readonly Step[], { upgrade, subject }: CallSite): Step[] | undefined {
  const mended = [...steps];
  // Each turn mends one step.
  for (let turns = 2 * steps.length; subject.after && turns >= 0; turns--) {
    const end = deadEnd(mended, subject.after, upgrade.after.types);
    const step = end && mended[end.at];
    if (!end || !step) return mended;
    if (end.needsIndex) mended.splice(end.at, 0, { text: "[*]" });
    else if (step.name === undefined) {
      if (!["[0]", "[*]"].includes(step.text)) return undefined;
      mended.splice(end.at, 1);
    } else {
      const change = renameOf(subject.changes, end.path, step.name);
      const name = change && certainName(change);
      if (name === undefined) return undefined;
      mended[end.at] = { name, text: step.text.replace(step.name, () => name) };
    }
  }
  return undefined;
}

function renameOf(changes: readonly Change[], block: string, name: string): Change | undefined {
  return changes.find(
    ({ says, path, newPath = path }) =>
      says.what === "fieldRenamed" && lastName(path) === name && splitId(newPath).module === block,
  );
}

function check(
  site: CallSite,
  option: string,
  literal: ProgramValue & { kind: "literal" },
): Report<Astray>[] {
  const { upgrade, subject, use } = site;
  const { before, after } = subject;
  const [written, span] = [String(literal.value), literal.at];
  if (!after) return [];
  // An SDK translates a path only where all of it is the name of an input.
  const stepsIn = ({ inputs }: Member): Step[] =>
    stepsOf(inputs.find(({ name }) => use.spell(name) === written)?.name ?? written);
  const end = deadEnd(stepsIn(after), after, upgrade.after.types);
  if (!end) return [];
  const steps = stepsIn(before ?? after);
  const wasSound = before !== undefined && !deadEnd(steps, before, upgrade.before.types);
  const key = steps[end.at]?.name;
  const change =
    wasSound && key !== undefined ? renameOf(subject.changes, end.path, key) : undefined;

  let fault: Astray["fault"] = wasSound ? "removed" : "unknown";
  let name =
    key &&
    nearestName(
      key,
      end.fields.map((one) => one.name),
    );
  // A native provider may add inputs of its own, as Helm's `checksum` is added.
  if (!upgrade.isBridged && !wasSound && end.at === 0 && !name) return [];
  if (change?.says.what === "fieldRenamed") [fault, name] = ["renamed", change.says.to];
  else if (end.needsIndex || key === undefined)
    [fault, name] = [end.needsIndex ? "needsIndex" : "noList", undefined];
  const isOfField = fault === "needsIndex" || fault === "noList";
  const place = placeIn(after, "input", isOfField ? end.path : joinPath(end.path, key ?? ""));

  const mended = wasSound
    ? followed(steps, site)
        ?.map(({ text }) => text)
        .join("")
    : undefined;
  const isTranslated = steps.length === 1 && steps[0]?.name !== written;
  const to = mended && isTranslated ? use.spell(mended) : mended;
  return [
    {
      span,
      data: { place, option, fault, name, version: upgrade.after.pkg.version },
      severity: "breaking",
      about: aboutPlace(place, subject, change ? "renamed" : "unknown-path"),
      change,
      edits:
        to && isWrittenIn(span, use)
          ? [{ kind: "rename", role: "path", span, from: written, to }]
          : undefined,
      // One list may serve resources of several types, each of which has some of its paths.
      unlessShared: wasSound ? undefined : true,
    },
  ];
}

/** A path in a resource's options leads to no field of the target. */
export const optionPath: Rule<Astray> = {
  name: "option-path",

  *call(site) {
    if (site.subject.isHandWritten) return;
    for (const { key, value } of site.use.pathOptions ?? []) {
      const items = optionsOf(value).flatMap((list) =>
        list.kind === "list" ? list.items.flatMap(optionsOf) : [],
      );
      for (const item of items) if (item.kind === "literal") yield* check(site, key, item);
    }
  },

  word({ place, option, fault, name = "", version }, language) {
    const path = quote(place.path);
    const reasons = {
      renamed: `${path} is now ${quote(name)}`,
      removed: `${path} was removed`,
      unknown: `version ${version} has no ${path}`,
      needsIndex: `${path} is a list, and needs an index or \`[*]\``,
      noList: `${path} is no list, and takes no index`,
    };
    const hint = name && fault !== "renamed" ? ` Did you mean ${quote(name)}?` : "";
    const owner = placeText({ ...place, side: null }, language);
    return `${owner} option ${quote(NAMING[language].spell(option))}: The path has no effect, since ${reasons[fault]}.${hint}`;
  },
};
