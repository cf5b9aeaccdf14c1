import { memberName, spellPath } from "../../languages/names";
import { BASE_LANGUAGE, LANGUAGES, type Language } from "../../languages/naming";
import { qualify, splitId } from "../ids";
import type { MemberKind } from "../member";
import { getOrMake } from "../plainData";
import type { Scalar } from "../types";
import { quote, quoteList } from "../words/quote";
import type { Change, ChangeKind } from "./change";

// What a change says, as data: { rule: "fieldRenamed", to: "disks" }. Code groups and filters by
// the data; words are made last, in the reader's language.

export type DocsPart =
  | "description"
  | "deprecation message"
  | "examples"
  | "import docs"
  | "Beta marker"
  | "Immutable marker"
  | "Input only marker";

interface ListChange {
  lost: Scalar[];
  gained: Scalar[];
}

type Words<Details> = (details: Details, language: Language) => string;

function rule<Details extends object = object>(
  kind: ChangeKind,
  words: string | Words<Details>,
): { kind: ChangeKind; words: Words<Details> } {
  return { kind, words: typeof words === "string" ? () => words : words };
}

const NOUNS: Record<MemberKind, string> = {
  resource: "Resource",
  function: "Function",
  method: "Method",
};
const LIMITS = {
  min: "least value",
  max: "greatest value",
  minItems: "least number of items",
  maxItems: "greatest number of items",
};
const NO_ALIAS = ", with no alias, so existing resources are not carried over";
const FOREIGN = "; the fields of another package's types are not compared";

const when = (condition: unknown, text: string): string => (condition ? text : "");

const inLanguage = ({ onlyIn }: { onlyIn?: Language }): string =>
  onlyIn ? ` in ${LANGUAGES[onlyIn].title}` : "";

const quotePaths = (paths: string[], language: Language): string =>
  quoteList(paths.map((path) => spellPath(path, language)));

/** A member's id as a language spells it. A function's name starts in lower case. */
export function spellId(id: string, language: Language, token?: string): string {
  const { module, name } = splitId(id);
  return /^[a-z]/.test(name)
    ? qualify(module, memberName({ kind: "function", name, token }, language))
    : id;
}

const renamedTo = (name: string, likely: boolean): string =>
  `${likely ? "Likely renamed" : "Renamed"} to ${quote(name)}`;

interface Farewell {
  deprecated?: string;
  successor?: string;
}

/** The old deprecation message usually says what to use instead, and else the old docs may. */
function farewellHint({ deprecated, successor }: Farewell): string {
  if (deprecated?.trim()) return `; it was deprecated: ${quote(deprecated)}`;
  if (successor !== undefined) return `; its docs said: ${quote(successor)}`;
  return when(deprecated !== undefined, "; it was deprecated");
}

function lostAndGained({ lost, gained }: ListChange): string {
  return [
    ...(lost.length > 0 ? [`lost ${quoteList(lost)}`] : []),
    ...(gained.length > 0 ? [`gained ${quoteList(gained)}`] : []),
  ].join(" and ");
}

const RULES = {
  memberAdded: rule<{ of: MemberKind }>("added", ({ of }) => `${NOUNS[of]} added`),
  memberRemoved: rule<{ of: MemberKind; heir?: string } & Farewell>(
    "removed",
    ({ of, heir, ...farewell }) =>
      `${NOUNS[of]} removed` +
      (heir === undefined ? farewellHint(farewell) : `; ${quote(heir)} has an alias for it`),
  ),
  memberRenamed: rule<{ to: string; likely: boolean; losesState: boolean }>(
    "renamed",
    ({ to, likely, losesState }, language) =>
      renamedTo(spellId(to, language), likely) + when(losesState, NO_ALIAS),
  ),
  tokenChanged: rule<{ to: string; losesState: boolean }>(
    "renamed",
    ({ to, losesState }) =>
      `Token changed to ${quote(to)}${losesState ? NO_ALIAS : "; code and state are unaffected"}`,
  ),
  callChanged: rule<{ positional?: string[] }>(
    "signature-changed",
    ({ positional }) =>
      `In TypeScript it now takes ${positional ? `the positional arguments ${quoteList(positional)}` : "one object of arguments"}`,
  ),
  outputFormOnly: rule("signature-changed", "Now has only its Output form"),
  nowComponent: rule("type-changed", "Now a component"),
  noLongerComponent: rule("type-changed", "No longer a component"),
  moduleRespelled: rule<{ from: string; to: string; onlyIn?: Language }>(
    "renamed",
    (d) => `Its module is spelled ${quote(d.to)}${inLanguage(d)}, and no longer ${quote(d.from)}`,
  ),
  handWrittenRemoved: rule("removed", "Hand-written export removed"),
  notCompared: rule<{ version: string }>(
    "not-compared",
    ({ version }) =>
      `Not compared: it is hand-written code in ${quote(version)}, which is not read`,
  ),

  fieldAdded: rule("added", "Added"),
  addedRequired: rule("added", "Added, and required"),
  addedWithDefault: rule<{ value: Scalar; replaces?: true; restates?: true }>(
    "added",
    ({ value, replaces, restates }) =>
      `Added, with the default ${quote(value)}` +
      when(replaces, "; changing it replaces the resource, so taking the default may too") +
      when(restates, ", which is the old behaviour"),
  ),
  addedProtection: rule("added", "Added; it may block deleting the resource"),
  fieldRemoved: rule<{ staysAnOutput?: true } & Farewell>(
    "removed",
    ({ staysAnOutput, ...farewell }) =>
      `Removed${when(staysAnOutput, " as an input, and now only an output")}${farewellHint(farewell)}`,
  ),
  fieldRenamed: rule<{
    to: string;
    likely: boolean;
    types?: [from: string, to: string];
    nowRequired: boolean;
    hasOtherFields: boolean;
  }>(
    "renamed",
    ({ to, likely, types, nowRequired, hasOtherFields }, language) =>
      renamedTo(spellPath(to, language), likely) +
      (types ? `, and its type changed from ${quote(types[0])} to ${quote(types[1])}` : "") +
      when(nowRequired, ", and now required") +
      when(hasOtherFields, ", with other fields"),
  ),
  classRenamed: rule<{ from: string; to: string }>(
    "class-renamed",
    ({ from, to }) => `Its class is now ${quote(to)}; code that names ${quote(from)} must change`,
  ),

  typeChanged: rule<{ from: string; to: string; widens: boolean; isForeign: boolean }>(
    "type-changed",
    ({ from, to, widens, isForeign }) =>
      `Type ${widens ? "widened" : "changed"} from ${quote(from)} to ${quote(to)}${when(isForeign, FOREIGN)}`,
  ),
  unionChanged: rule<ListChange & { isForeign: boolean }>("type-changed", (details) => {
    const change = lostAndGained(details);
    return `${change ? `The union ${change}` : "The union's options changed"}${when(details.isForeign, FOREIGN)}`;
  }),
  refusesOutputs: rule<{ asItems: boolean }>(
    "type-changed",
    ({ asItems }) => `No longer accepts Outputs${when(asItems, " as its items")}`,
  ),
  acceptsOutputs: rule<{ asItems: boolean }>(
    "type-changed",
    ({ asItems }) => `Now accepts Outputs${when(asItems, " as its items")}`,
  ),
  nowConstant: rule<{ value: Scalar }>(
    "type-changed",
    ({ value }) => `Now accepts only ${quote(value)}`,
  ),
  constantChanged: rule<{ from: Scalar; to: Scalar }>(
    "type-changed",
    ({ from, to }) => `Its fixed value changed from ${quote(from)} to ${quote(to)}`,
  ),

  nowRequired: rule<{ onlyIn?: Language }>(
    "became-required",
    (d) => `Now required${inLanguage(d)}`,
  ),
  nowOptional: rule<{ onlyIn?: Language }>(
    "became-optional",
    (d) => `Now optional${inLanguage(d)}`,
  ),
  nowAlwaysPresent: rule<{ onlyIn?: Language }>(
    "became-required",
    (d) => `Now always present${inLanguage(d)}`,
  ),
  mayBeAbsent: rule<{ onlyIn?: Language }>(
    "became-optional",
    (d) => `May now be absent${inLanguage(d)}`,
  ),
  nowOutputOnly: rule<{ isDeclared: boolean }>(
    "became-output-only",
    ({ isDeclared }) => `Now ${when(!isDeclared, "documented as ")}output-only`,
  ),
  nowSettable: rule<{ isDeclared: boolean }>(
    "became-settable",
    ({ isDeclared }) => `No longer ${when(!isDeclared, "documented as ")}output-only`,
  ),
  nowSecret: rule("became-secret", "Now secret"),
  noLongerSecret: rule("no-longer-secret", "No longer secret"),
  nowReplaces: rule("forces-replacement", "Changing it now replaces the resource"),

  enumChanged: rule<ListChange & { stringStillFits?: true }>(
    "values-changed",
    (details) =>
      `The enum ${lostAndGained(details)}` +
      when(
        details.stringStillFits,
        "; code that names the member breaks, while a plain string still compiles",
      ),
  ),
  enumRenamed: rule<{ from: string; to: string }>(
    "type-changed",
    ({ from, to }) => `Its enum is now ${quote(to)}; code that names ${quote(from)} must change`,
  ),
  enumMembersRenamed: rule<{ names: string[] }>(
    "values-changed",
    ({ names }) => `The enum has other names for ${quoteList(names)}; the values stay`,
  ),
  enumValuesDeprecated: rule<{ values: Scalar[] }>(
    "values-changed",
    ({ values }) => `The enum deprecated ${quoteList(values)}`,
  ),
  documentedValuesChanged: rule<ListChange>(
    "values-changed",
    (details) => `The documented values ${lostAndGained(details)}`,
  ),
  declaredValuesChanged: rule<ListChange>(
    "values-changed",
    (details) => `The values that the provider accepts ${lostAndGained(details)}`,
  ),
  valuesClosed: rule<{ values: Scalar[] }>(
    "values-changed",
    ({ values }) => `The provider now accepts only ${quoteList(values)}`,
  ),
  valuesOpened: rule("values-changed", "The provider no longer holds it to a list of values"),
  limitChanged: rule<{ limit: keyof typeof LIMITS; from?: number; to?: number }>(
    "limits-changed",
    ({ limit, from, to }) =>
      to === undefined
        ? `No longer has a ${LIMITS[limit]}`
        : from === undefined
          ? `Now has a ${LIMITS[limit]}, ${quote(to)}`
          : `Its ${LIMITS[limit]} changed from ${quote(from)} to ${quote(to)}`,
  ),

  nowConflicts: rule<{ paths: string[] }>(
    "dependencies-changed",
    ({ paths }, language) => `Now conflicts with ${quotePaths(paths, language)}`,
  ),
  nowNeeds: rule<{ paths: string[] }>(
    "dependencies-changed",
    ({ paths }, language) => `Setting it now needs ${quotePaths(paths, language)} too`,
  ),
  nowNeedsOneOf: rule<{ paths: string[] }>(
    "dependencies-changed",
    ({ paths }, language) => `One of ${quotePaths(paths, language)} must now be set`,
  ),

  defaultAdded: rule<{ value: Scalar }>(
    "default-changed",
    ({ value }) => `Now defaults to ${quote(value)}`,
  ),
  defaultRemoved: rule<{ value: Scalar; isDeclared: boolean }>(
    "default-changed",
    ({ value, isDeclared }) =>
      `${isDeclared ? "No longer defaults to" : "The docs no longer state the default"} ${quote(value)}`,
  ),
  defaultChanged: rule<{ from: Scalar; to: Scalar; isDeclared: boolean }>(
    "default-changed",
    ({ from, to, isDeclared }) =>
      `${isDeclared ? "Default" : "Documented default"} changed from ${quote(from)} to ${quote(to)}`,
  ),
  environmentChanged: rule<ListChange>(
    "default-changed",
    (details) => `The environment variables that give its default ${lostAndGained(details)}`,
  ),

  deprecated: rule<{ reason: string }>(
    "deprecated",
    ({ reason }) => `Deprecated${when(reason.trim(), `: ${quote(reason)}`)}`,
  ),
  guideNote: rule<{ major: number; isOfDefault?: true }>(
    "guide-note",
    ({ major }) => `The upgrade guide for version ${major} has a note on this`,
  ),
  undeprecated: rule("undeprecated", "No longer deprecated"),
  docsChanged: rule<{ parts: DocsPart[] }>(
    "docs-changed",
    ({ parts }) => `The ${parts.join(", ").replace(/, (?!.*,)/, " and ")} changed`,
  ),
};

type Rules = typeof RULES;

export type Statement = {
  [Name in keyof Rules]: { rule: Name } & Parameters<Rules[Name]["words"]>[0];
}[keyof Rules];

export function kindOfStatement(statement: Statement): ChangeKind {
  return RULES[statement.rule].kind;
}

const keys = new WeakMap<Statement, string>();

/** Equal for two statements that say the same. */
export function statementKey(statement: Statement): string {
  return getOrMake(keys, statement, () => JSON.stringify(statement));
}

/** One line. Whatever it takes from a package stands between backticks, made printable. */
export function messageOf(
  { says, inOptions }: Pick<Change, "says" | "inOptions">,
  language: Language = BASE_LANGUAGE,
): string {
  const words = RULES[says.rule].words as Words<Statement>;
  return words(says, language) + (inOptions ? ` (in ${quoteList(inOptions)})` : "");
}
