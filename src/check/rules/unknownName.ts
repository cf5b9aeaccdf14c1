import { memberName, moduleName, objectTypeName } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import { lastName, qualify, splitId, tokenOfId } from "../../model/ids";
import type { Language } from "../../model/language";
import type { Heading } from "../../model/member";
import { type Excerpt, ORIGINS } from "../../model/package";
import type { EnumType } from "../../model/types";
import { foldName, foldPath } from "../../model/words/nameForms";
import { quote } from "../../model/words/quote";
import type { SdkName } from "../../program/reading";
import type { Checking, Report, Rule } from "../Diagnostic";
import { nearestName } from "../nearestName";
import { aboutPlace, type NamedPlace, placeIn, placeText } from "../places";

interface UnknownName {
  /** The name as the program has it, or the place of an output that is read. */
  name: string | NamedPlace;
  what: "module" | "name" | "output";
  version: string;
  nearest?: string;
}

/** Matches the names that an SDK has besides its members and their types. */
const SUPPORT =
  /(^|\.)(_\w*|types|inputs?|outputs?|enums|config|utilities|sdk|default|get_?[vV]ersion)(\.|$)/;

function namesOf(heading: Pick<Heading, "kind" | "name" | "token">, language: Language): string[] {
  const name = memberName(heading, language);
  return heading.kind === "resource" ? [name] : [name, name + NAMING[language].outputSuffix];
}

/** The members and classes of a module, as far as they were read. */
function namesIn(pkg: Excerpt, module: string, language: Language): string[] {
  const isHere = (named: Heading | Excerpt["types"][number]): boolean =>
    moduleName(named, language) === module;
  return [
    ...pkg.headings.filter(isHere).flatMap((heading) => namesOf(heading, language)),
    ...pkg.types
      .filter(isHere)
      .map((type) =>
        type.kind === "enum"
          ? type.name
          : objectTypeName(type, { language, side: "input", sdk: pkg.sdk }),
      ),
  ];
}

/** Checks a name's spelling, since `SdkIndex` finds a member in any language's spelling. */
function misspelling(
  written: string,
  member: Heading,
  language: Language,
): Partial<UnknownName> | undefined {
  const { module, name } = splitId(written);
  const own = moduleName(member, language);
  if (module !== own && foldPath(module) === foldPath(own))
    return { what: "module", name: module, nearest: own };
  const names = namesOf(member, language);
  const nearest =
    names.includes(name) || /^[A-Z]/.test(name)
      ? undefined
      : names.find((one) => foldName(one) === foldName(name));
  return nearest === undefined ? undefined : { what: "name", nearest: qualify(module, nearest) };
}

function absence(
  written: string,
  { upgrade, language }: Checking,
): Partial<UnknownName> | undefined {
  const { pkg } = upgrade.after;
  const { module, name } = splitId(written);
  const meaning = module === "" ? { module } : upgrade.after.meaningOf(module);
  const modules = new Set(pkg.headings.map((heading) => moduleName(heading, language)));
  if (!meaning || !("module" in meaning)) {
    // The name may lie in a member's own file, an enum, or a module that has only types.
    if (meaning ?? upgrade.before.meaningOf(module)) return undefined;
    const outer = splitId(module).module;
    const nearest = nearestName(module, modules);
    return nearest !== undefined || outer === ""
      ? { what: "module", name: module, nearest }
      : undefined;
  }
  const names = namesIn(pkg, module, language);
  // A member's file is named after it, and a function's result has an awaitable twin.
  const isFile = /^[a-z]/.test(name) && names.some((one) => foldName(one) === foldName(name));
  if (isFile || /^Awaitable[A-Z]/.test(name)) return undefined;
  const inner = [...modules].filter((one) => splitId(one).module === module).map(lastName);
  const nearest = nearestName(name, [...names, ...inner]);
  // Code that is written by hand differs from one language's SDK to another's, and no schema has it.
  const mayBeUnlisted =
    !ORIGINS[pkg.origin].listsHandWritten ||
    (!upgrade.isBridged && pkg.handWritten.some((id) => splitId(id).module === meaning.module));
  if (nearest === undefined && mayBeUnlisted) return undefined;
  return { what: "name", nearest: nearest && qualify(module, nearest) };
}

/** Only a near miss counts, since a source need not have each language's names for an enum's members. */
function nearEnumMember(
  written: string,
  { values }: EnumType,
  language: Language,
): Partial<UnknownName> | undefined {
  const { module, name } = splitId(written);
  const names = values.map(
    (value) => NAMING[language].enumMember(value) ?? value.name ?? String(value.value),
  );
  const isKnown = [...names, ...values.map(({ value }) => String(value))].some(
    (one) => foldName(one) === foldName(name),
  );
  const nearest = isKnown ? undefined : nearestName(name, names);
  return nearest === undefined ? undefined : { nearest: qualify(module, nearest) };
}

/** `gcp.config.region` reads a setting of the provider. */
function nearSetting(
  written: string,
  { upgrade, language }: Checking,
): Partial<UnknownName> | undefined {
  const { before, after } = upgrade.subjectOf({ name: "Provider", form: "create" }) ?? {};
  const [olds = [], news = []] = [before, after].map((one) =>
    one?.inputs.map(({ name }) => NAMING[language].spell(name)),
  );
  const name = lastName(written);
  const nearest = [...olds, ...news].includes(name) ? undefined : nearestName(name, news);
  return nearest === undefined ? undefined : { nearest: `config.${nearest}` };
}

function check(site: Checking, { name, at: span }: SdkName): Report<UnknownName>[] {
  const { upgrade, language } = site;
  const isSetting = splitId(name).module === "config";
  if (SUPPORT.test(name) && !isSetting) return [];
  const [old, next] = [upgrade.before.meaningOf(name), upgrade.after.meaningOf(name)];
  // A name that the old version had is reported as a change, by another rule.
  if (old && !next) return [];
  let fault: Partial<UnknownName> | undefined;
  if (isSetting) fault = nearSetting(name, site);
  else if (!next) fault = absence(name, site);
  else if ("type" in next && next.inner !== undefined && next.type.kind === "enum") {
    const values = old && "type" in old && old.type.kind === "enum" ? old.type.values : [];
    // An enum member that the old version had is reported as a change instead.
    fault = nearEnumMember(
      name,
      { ...next.type, values: [...next.type.values, ...values] },
      language,
    );
  } else if ("member" in next && !next.isHandWritten) {
    const wasRight = old && "member" in old && !misspelling(name, old.member, language);
    fault = wasRight ? undefined : misspelling(name, next.member, language);
  }
  if (!fault) return [];
  const { name: pkg, version } = upgrade.after.pkg;
  const about = {
    token: tokenOfId(pkg, name),
    member: "",
    side: null,
    path: "",
    kind: "unknown-name",
  } as const;
  return [{ span, data: { what: "name", name, version, ...fault }, severity: "breaking", about }];
}

/** A module, member, class or output that the program names is in neither version. */
export const unknownName: Rule<UnknownName> = {
  name: "unknown-name",

  mention: (site) => check(site, site.mention),
  call: (site) => (site.use.form === "call" ? check(site, site.use) : []),
  strayCall: (site) => (site.use.form === "method" ? [] : check(site, site.use)),

  /** A program may give a resource properties of its own, so only a near miss of an output counts. */
  *read({ upgrade, subject, read, old, next }) {
    const { after } = subject;
    const [key, ...deeper] = read.steps;
    if (
      !after ||
      after.returns ||
      subject.isHandWritten ||
      typeof key !== "string" ||
      deeper.length > 0
    )
      return;
    const names = after.outputs.map(({ name }) => read.use.spell(name));
    if (
      names.includes(key) ||
      (old && !next) ||
      read.use.form === "annotation" ||
      /^(_|(id|urn|apply)$)/.test(key)
    )
      return;
    const nearest = nearestName(key, names);
    if (nearest === undefined) return;
    const place = { ...placeIn(after, "output", key), key };
    yield {
      span: read.at,
      data: { what: "output", name: place, version: upgrade.after.pkg.version, nearest },
      severity: "breaking",
      about: aboutPlace(place, subject, "unknown-name"),
      unlessShared: true,
    };
  },

  word({ name, what, version, nearest }, language) {
    const subject = typeof name === "string" ? quote(name) : placeText(name, language);
    const hint = nearest === undefined ? "" : ` Did you mean ${quote(nearest)}?`;
    return `${subject}: Version ${version} has no such ${what}.${hint}`;
  },
};
