import { NAMING } from "../../languages/naming";
import { joinPath } from "../../model/ids";
import { snakeCase } from "../../model/rules/rules";
import { foldName } from "../../model/words/nameForms";
import { quote } from "../../model/words/quote";
import { lowerFirst } from "../../model/words/text";
import type { Block } from "../../program/programInputs";
import type { CallSite, Report, Rule } from "../Diagnostic";
import { nearestName } from "../nearestName";
import {
  aboutPlace,
  hasKeywords,
  isWrittenIn,
  type NamedPlace,
  placeIn,
  placeText,
  sourceOf,
  type StrayKey,
  strayKeys,
} from "../places";

interface UnknownInput {
  place: NamedPlace;
  version: string;
  /** The input that was likely meant, spelt as it must be written there. */
  nearest?: string;
  /** The key is an input's name in the program's language, which the SDK does not translate there. */
  isUntranslated?: true;
  /** The key is not the SDK's, but most bridged resources accept it. */
  mayWork?: true;
}

/** The engine reads these settings of every provider. */
const ENGINE_SETTINGS = ["version", "pluginDownloadURL"];

/**
 * Whether a block's keys reach the provider untranslated. A provider's blocks are sent as JSON, and
 * an SDK translates its own classes first, but not a plain object's keys.
 */
function isSentAsWritten({ path, object }: Block, { subject, use }: CallSite): boolean {
  return (
    sourceOf(use) === "settings" ||
    (subject.member.role === "provider" && path !== "" && !object.madeBy)
  );
}

/** The unset input that a stray key was likely meant to be. */
export function inputMeant({ fields, set }: Block, key: string): string | undefined {
  return nearestName(
    key,
    fields.flatMap(({ name }) => (set.has(name) ? [] : name)),
  );
}

/** Whether a stray key is a fault, and not something that its object holds for another purpose. */
function isFault(
  { entry, block, isInCall }: StrayKey,
  site: CallSite,
  meant: string | undefined,
): boolean {
  const { upgrade, use, openedConfigs } = site;
  if (sourceOf(use) === "export") return false;
  if (sourceOf(use) === "settings") {
    if (ENGINE_SETTINGS.includes(entry.key)) return false;
    // A program that opens the namespace may keep its own keys there, in its own spelling.
    if (openedConfigs?.has(upgrade.after.pkg.name))
      return meant !== undefined && foldName(meant) !== foldName(entry.key);
    // Only a bridged provider refuses what it does not know.
    return meant !== undefined || upgrade.isBridged;
  }
  return isInCall || hasKeywords(block, site) || (meant !== undefined && block.path !== "");
}

/**
 * An SDK that has classes for blocks passes on a plain dict's unknown keys. The bridge writes them in
 * snake case, which may give Terraform's own name for the input: `Sid`, or `rule` for `rules`.
 */
function isTerraformName({ entry, block }: StrayKey, site: CallSite, meant?: string): boolean {
  const { upgrade, language, use } = site;
  const isDict = NAMING[language].namesClasses && !hasKeywords(block, site);
  const field = block.fields.find(({ name }) => name === meant);
  if (!field || !isDict || !upgrade.isBridged || sourceOf(use) !== "code") return false;
  return snakeCase(lowerFirst(entry.key)) === (field.rules?.terraformName ?? snakeCase(field.name));
}

function report(
  site: CallSite,
  entry: StrayKey["entry"],
  data: Omit<UnknownInput, "version">,
): Report<UnknownInput> {
  return {
    span: entry.at,
    data: { ...data, version: site.upgrade.after.pkg.version },
    severity: data.mayWork ? "risky" : "breaking",
    about: aboutPlace(data.place, site.subject, "unknown-input"),
    paths: [data.place.path],
    unlessShared: isWrittenIn(entry.at, site.use) ? undefined : true,
  };
}

/** A call has a key that the target does not know, or knows only in another spelling. */
export const unknownInput: Rule<UnknownInput> = {
  name: "unknown-input",

  *call(site) {
    const { use, subject, next } = site;
    const side = sourceOf(use) === "settings" ? "config" : "input";
    for (const stray of strayKeys(site)) {
      const { entry, block, place, isOutput } = stray;
      const meant = inputMeant(block, entry.key);
      if (isOutput || !isFault(stray, site, meant)) continue;
      const nearest = meant && (isSentAsWritten(block, site) ? meant : use.spell(meant));
      const mayWork = isTerraformName(stray, site, meant);
      yield report(site, entry, {
        place: { ...place, side },
        nearest,
        mayWork: mayWork || undefined,
      });
    }
    if (!subject.after || sourceOf(use) !== "code") return;
    for (const block of next.blocks) {
      const [isKeyword, isAsWritten] = [hasKeywords(block, site), isSentAsWritten(block, site)];
      for (const [name, entry] of isKeyword || isAsWritten ? block.set : []) {
        const { key, at: span } = entry;
        const nearest = isKeyword ? use.spell(name) : name;
        if (key === nearest || (isKeyword && key !== name) || entry.value.kind === "absent")
          continue;
        const place = { ...placeIn(subject.after, "input", joinPath(block.path, name)), key };
        const found = report(site, entry, {
          place,
          nearest,
          isUntranslated: isAsWritten || undefined,
        });
        // Only a keyword is fixed, since a wrong one raises an error. Translating a dict's key
        // would put an ignored setting into effect.
        const isMended =
          isKeyword &&
          isWrittenIn(span, use) &&
          !block.object.entries.some((one) => one.key === nearest);
        yield isMended
          ? { ...found, edits: [{ kind: "rename", role: "key", span, from: key, to: nearest }] }
          : found;
      }
    }
  },

  word({ place, version, nearest, isUntranslated, mayWork }, language) {
    const opening = placeText(place, language);
    if (isUntranslated)
      return `${opening}: The key reaches the provider untranslated. Write ${quote(nearest ?? "")}, or use the SDK's class.`;
    if (mayWork)
      return `${opening}: The SDK does not know this spelling, and only some resources accept it. Write ${quote(nearest ?? "")}.`;
    const hint = nearest === undefined ? "" : ` Did you mean ${quote(nearest)}?`;
    return `${opening}: Version ${version} has no such ${place.side === "config" ? "setting" : "input"}.${hint}`;
  },
};
