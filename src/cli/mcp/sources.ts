import semver from "semver";
import { formOf, type SnippetForm } from "../../languages/forms";
import { InputError } from "../../model/InputError";
import type { PackageInfo } from "../../model/package";
import { codeSpan } from "../../model/words/quote";
import { type Pin, sourceAt } from "../../project/pins";
import type { Workspace } from "./Workspace";

/** The options that every tool takes. They default to the project's. */
export interface Asked {
  source?: string;
  lang?: SnippetForm;
}

interface AskedSources {
  /** Never empty. */
  sources: string[];
  form: SnippetForm;
  pins: Pin[];
}

/** The source that was named, or else every pin. One whose name stands in `hint` comes first. */
export function askedSources(
  workspace: Workspace,
  { source, lang }: Asked,
  hint = "",
): AskedSources {
  const { language, pins, whyNoPins } = workspace.defaults();
  if (!source && pins.length === 0)
    throw new InputError(`${whyNoPins} Give a source, such as gcp@9.0.0.`);
  const words = new Set(hint.toLowerCase().split(/[^a-z\d-]+/));
  const ordered = pins.toSorted((a, b) => Number(words.has(b.name)) - Number(words.has(a.name)));
  const sources = source ? [withPackage(source, pins)] : ordered.map((pin) => pin.source);
  return { sources, form: lang ?? formOf(language), pins };
}

/** In a project of one provider, a bare version is a version of that one. */
export function withPackage(text: string, pins: readonly Pin[]): string {
  if (text !== "latest" && !semver.valid(text)) return text;
  const [pin, other] = pins;
  if (pin && !other) return sourceAt(pin, text);
  throw new InputError(
    `Say which package ${text} is a version of, as in ${pin?.name ?? "gcp"}@${text}.`,
  );
}

/** A note for when an answer's version is not, or may not be, the project's. */
export function versionNote({ name, version }: PackageInfo, pins: readonly Pin[]): string {
  const pin = pins.find((each) => each.name === name);
  if (!pin || pin.wanted === version || (pin.isExact && !semver.valid(pin.wanted))) return "";
  const stated = `The project's ${codeSpan(pin.file)} asks for ${codeSpan(`${name} ${pin.wanted}`)}`;
  const isAssumed =
    !pin.isExact && (pin.wanted === "latest" || semver.satisfies(version, pin.wanted));
  return isAssumed ? `${stated} and pins no version, so ${version} is assumed.` : `${stated}.`;
}
