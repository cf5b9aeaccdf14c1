import type { Language } from "../language";
import type { ReplacesWhen } from "../rules/rules";
import type { MemberKind } from "../member";
import { getOrMake } from "../plainData";
import type { Scalar } from "../types";
import { quote, quoteList } from "../words/quote";
import type { Change, ChangeKind } from "./change";

const CHANGES_THAT_REPLACE: Record<ReplacesWhen, string> = {
  decreased: "Decreasing it now replaces",
  increased: "Increasing it now replaces",
  removed: "Removing it now replaces",
  sometimes: "Some changes of it now replace",
};

// What a change says, as data: { what: "fieldRenamed", to: "disks" }. Code groups and filters by
// the data; words are made last, in the reader's language.

export type DocsPart =
  | "description"
  | "deprecation message"
  | "examples"
  | "import docs"
  | "Beta marker"
  | "Immutable marker"
  | "Input only marker";

/** What `number` stands for in a described type, where a source tells integers from the rest. */
export type NumberKind = "integer" | "number";

/**
 * The topic of a guide's note, where that is not the field's value: the default, an empty list, or
 * a value that was set outside the program and is now undone.
 */
export type NoteTopic = "default" | "emptyList" | "drift";

interface ListChange {
  lost: Scalar[];
  gained: Scalar[];
}

/** Spells names and types in the reader's language, for use in a sentence. */
interface Speller {
  path: (path: string) => string;
  id: (id: string) => string;
  /** Respells a type that `describeType` gave. */
  type: (type: string, numberIs: NumberKind | undefined) => string;
  titleOf: (language: Language) => string;
}

type Words<Details> = (details: Details, names: Speller) => string;

function statement<Details extends object = object>(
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

const inLanguage = ({ onlyIn }: { onlyIn?: Language }, names: Speller): string =>
  onlyIn ? ` in ${names.titleOf(onlyIn)}` : "";

const quotePaths = (paths: string[], names: Speller): string => quoteList(paths.map(names.path));

const fromTo = (types: string[], numberIs: NumberKind | undefined, names: Speller): string =>
  `from ${types.map((type) => quote(names.type(type, numberIs))).join(" to ")}`;

const renamedTo = (name: string, likely: boolean): string =>
  `${likely ? "Likely renamed" : "Renamed"} to ${quote(name)}`;

interface Farewell {
  deprecated?: string;
  successor?: string;
}

/** A provider's sentence that ends one of ours, and so needs no full stop of its own. */
const quoteSentence = (text: string): string => quote(text.trim().replace(/(?<!\.)\.$/, ""));

/** The old deprecation message usually says what to use instead, and else the old docs may. */
function farewellHint({ deprecated, successor }: Farewell): string {
  if (deprecated?.trim()) return `; it was deprecated: ${quoteSentence(deprecated)}`;
  if (successor !== undefined) return `; its docs said: ${quoteSentence(successor)}`;
  return when(deprecated !== undefined, "; it was deprecated");
}

/** A bridge's deprecation message for a member's former name. Only the new name is of use. */
const FORMER_NAME = /^\S+ has been deprecated in favor of [\w-]+\.([\w.]+)\/\w+\.(\w+)$/;

export function deprecationText(reason: string): string {
  const [, module, name] = FORMER_NAME.exec(reason) ?? [];
  if (module && name)
    return `Deprecated in favor of ${quote(module === "index" ? name : `${module}.${name}`)}`;
  return `Deprecated${when(reason.trim(), `: ${quoteSentence(reason)}`)}`;
}

function lostAndGained({ lost, gained }: ListChange): string {
  return [
    ...(lost.length > 0 ? [`lost ${quoteList(lost)}`] : []),
    ...(gained.length > 0 ? [`gained ${quoteList(gained)}`] : []),
  ].join(" and ");
}

const STATEMENTS = {
  memberAdded: statement<{ of: MemberKind }>("added", ({ of }) => `${NOUNS[of]} added`),
  memberRemoved: statement<{ of: MemberKind; heir?: string } & Farewell>(
    "removed",
    ({ of, heir, ...farewell }) =>
      `${NOUNS[of]} removed` +
      (heir === undefined ? farewellHint(farewell) : `; ${quote(heir)} has an alias for it`),
  ),
  memberRenamed: statement<{ to: string; likely: boolean; losesState: boolean }>(
    "renamed",
    ({ to, likely, losesState }, names) =>
      renamedTo(names.id(to), likely) + when(losesState, NO_ALIAS),
  ),
  tokenChanged: statement<{ to: string; losesState: boolean }>(
    "renamed",
    ({ to, losesState }) =>
      `Token changed to ${quote(to)}${losesState ? NO_ALIAS : "; code and state are unaffected"}`,
  ),
  callChanged: statement<{ positional?: string[] }>(
    "signature-changed",
    ({ positional }) =>
      `In TypeScript it now takes ${positional ? `the positional arguments ${quoteList(positional)}` : "one object of arguments"}`,
  ),
  outputFormOnly: statement("signature-changed", "Now has only its Output form"),
  nowComponent: statement("type-changed", "Now a component"),
  noLongerComponent: statement("type-changed", "No longer a component"),
  moduleRespelled: statement<{ from: string; to: string; onlyIn?: Language }>(
    "renamed",
    (d, names) =>
      `Its module is spelled ${quote(d.to)}${inLanguage(d, names)}, and no longer ${quote(d.from)}`,
  ),
  handWrittenRemoved: statement("removed", "Hand-written export removed"),
  notCompared: statement<{ version: string }>(
    "not-compared",
    ({ version }) =>
      `Not compared: it is hand-written code in ${quote(version)}, which is not read`,
  ),

  fieldAdded: statement("added", "Added"),
  addedRequired: statement("added", "Added, and required"),
  addedWithDefault: statement<{ value: Scalar; replaces?: true; restates?: true }>(
    "added",
    ({ value, replaces, restates }) =>
      `Added, with the default ${quote(value)}` +
      when(replaces, "; changing it replaces the resource, so taking the default may too") +
      when(restates, ", which is the old behaviour"),
  ),
  addedProtection: statement("added", "Added; it may block deleting the resource"),
  fieldRemoved: statement<{ staysAnOutput?: true } & Farewell>(
    "removed",
    ({ staysAnOutput, ...farewell }) =>
      `Removed${when(staysAnOutput, " as an input, and now only an output")}${farewellHint(farewell)}`,
  ),
  fieldRenamed: statement<{
    to: string;
    likely: boolean;
    types?: [from: string, to: string];
    numberIs?: NumberKind;
    nowRequired: boolean;
    hasOtherFields: boolean;
  }>(
    "renamed",
    ({ to, likely, types, numberIs, nowRequired, hasOtherFields }, names) =>
      renamedTo(names.path(to), likely) +
      (types ? `, and its type changed ${fromTo(types, numberIs, names)}` : "") +
      when(nowRequired, ", and now required") +
      when(hasOtherFields, ", with other fields"),
  ),
  classRenamed: statement<{ from: string; to: string; onlyIn: Language }>(
    "class-renamed",
    ({ from, to }) => `Its class is now ${quote(to)}; code that names ${quote(from)} must change`,
  ),

  typeChanged: statement<{
    from: string;
    to: string;
    numberIs?: NumberKind;
    widens: boolean;
    isForeign: boolean;
  }>(
    "type-changed",
    ({ from, to, numberIs, widens, isForeign }, names) =>
      `Type ${widens ? "widened" : "changed"} ${fromTo([from, to], numberIs, names)}${when(isForeign, FOREIGN)}`,
  ),
  unionChanged: statement<ListChange & { isForeign: boolean }>("type-changed", (details) => {
    const change = lostAndGained(details);
    return `${change ? `The union ${change}` : "The union's options changed"}${when(details.isForeign, FOREIGN)}`;
  }),
  refusesOutputs: statement<{ asItems: boolean }>(
    "type-changed",
    ({ asItems }) => `No longer accepts Outputs${when(asItems, " as its items")}`,
  ),
  acceptsOutputs: statement<{ asItems: boolean }>(
    "type-changed",
    ({ asItems }) => `Now accepts Outputs${when(asItems, " as its items")}`,
  ),
  nowConstant: statement<{ value: Scalar }>(
    "type-changed",
    ({ value }) => `Now accepts only ${quote(value)}`,
  ),
  constantChanged: statement<{ from: Scalar; to: Scalar }>(
    "type-changed",
    ({ from, to }) => `Its fixed value changed from ${quote(from)} to ${quote(to)}`,
  ),

  nowRequired: statement<{ onlyIn?: Language }>(
    "became-required",
    (d, names) => `Now required${inLanguage(d, names)}`,
  ),
  nowOptional: statement<{ onlyIn?: Language }>(
    "became-optional",
    (d, names) => `Now optional${inLanguage(d, names)}`,
  ),
  nowAlwaysPresent: statement<{ onlyIn?: Language }>(
    "became-required",
    (d, names) => `Now always present${inLanguage(d, names)}`,
  ),
  mayBeAbsent: statement<{ onlyIn?: Language }>(
    "became-optional",
    (d, names) => `May now be absent${inLanguage(d, names)}`,
  ),
  nowOutputOnly: statement<{ isDeclared: boolean }>(
    "became-output-only",
    ({ isDeclared }) => `Now ${when(!isDeclared, "documented as ")}output-only`,
  ),
  nowSettable: statement<{ isDeclared: boolean }>(
    "became-settable",
    ({ isDeclared }) => `No longer ${when(!isDeclared, "documented as ")}output-only`,
  ),
  nowSecret: statement("became-secret", "Now secret"),
  noLongerSecret: statement("no-longer-secret", "No longer secret"),
  nowReplaces: statement<{ when?: ReplacesWhen }>("forces-replacement", (data) =>
    data.when
      ? `${CHANGES_THAT_REPLACE[data.when]} the resource`
      : "Changing it now replaces the resource",
  ),

  enumChanged: statement<ListChange & { stringStillFits?: true }>(
    "values-changed",
    (details) =>
      `The enum ${lostAndGained(details)}` +
      when(
        details.stringStillFits,
        "; code that names the member breaks, while a plain string still compiles",
      ),
  ),
  enumRenamed: statement<{ from: string; to: string }>(
    "type-changed",
    ({ from, to }) => `Its enum is now ${quote(to)}; code that names ${quote(from)} must change`,
  ),
  enumMembersRenamed: statement<{ names: string[] }>(
    "values-changed",
    ({ names }) => `The enum has other names for ${quoteList(names)}; the values stay`,
  ),
  enumValuesDeprecated: statement<{ values: Scalar[] }>(
    "values-changed",
    ({ values }) => `The enum deprecated ${quoteList(values)}`,
  ),
  documentedValuesChanged: statement<ListChange>(
    "values-changed",
    (details) => `The documented values ${lostAndGained(details)}`,
  ),
  declaredValuesChanged: statement<ListChange>(
    "values-changed",
    (details) => `The values that the provider accepts ${lostAndGained(details)}`,
  ),
  valuesClosed: statement<{ values: Scalar[] }>(
    "values-changed",
    ({ values }) => `The provider now accepts only ${quoteList(values)}`,
  ),
  valuesOpened: statement("values-changed", "The provider no longer restricts its values"),
  limitChanged: statement<{ limit: keyof typeof LIMITS; from?: number; to?: number }>(
    "limits-changed",
    ({ limit, from, to }) =>
      to === undefined
        ? `No longer has a ${LIMITS[limit]}`
        : from === undefined
          ? `Now has a ${LIMITS[limit]}, ${quote(to)}`
          : `Its ${LIMITS[limit]} changed from ${quote(from)} to ${quote(to)}`,
  ),

  nowConflicts: statement<{ paths: string[] }>(
    "dependencies-changed",
    ({ paths }, names) => `Now conflicts with ${quotePaths(paths, names)}`,
  ),
  nowNeeds: statement<{ paths: string[] }>(
    "dependencies-changed",
    ({ paths }, names) => `Setting it now needs ${quotePaths(paths, names)} too`,
  ),
  nowNeedsOneOf: statement<{ paths: string[] }>(
    "dependencies-changed",
    ({ paths }, names) => `One of ${quotePaths(paths, names)} must now be set`,
  ),

  defaultAdded: statement<{ value: Scalar }>(
    "default-changed",
    ({ value }) => `Now defaults to ${quote(value)}`,
  ),
  defaultRemoved: statement<{ value: Scalar; isDeclared: boolean }>(
    "default-changed",
    ({ value, isDeclared }) =>
      `${isDeclared ? "No longer defaults to" : "The docs no longer state the default"} ${quote(value)}`,
  ),
  defaultChanged: statement<{ from: Scalar; to: Scalar; isDeclared: boolean }>(
    "default-changed",
    ({ from, to, isDeclared }) =>
      `${isDeclared ? "Default" : "Documented default"} changed from ${quote(from)} to ${quote(to)}`,
  ),
  environmentChanged: statement<ListChange>(
    "default-changed",
    (details) => `The environment variables that give its default ${lostAndGained(details)}`,
  ),

  deprecated: statement<{ reason: string }>("deprecated", ({ reason }) => deprecationText(reason)),
  guideNote: statement<{ major: number; concerns?: NoteTopic; onlyWith?: string }>(
    "guide-note",
    ({ major }) => `The upgrade guide for version ${major} has a note on this`,
  ),
  undeprecated: statement("undeprecated", "No longer deprecated"),
  docsChanged: statement<{ parts: DocsPart[] }>(
    "docs-changed",
    ({ parts }) => `The ${parts.join(", ").replace(/, (?!.*,)/, " and ")} changed`,
  ),
};

type Statements = typeof STATEMENTS;

export type Statement = {
  [Name in keyof Statements]: { what: Name } & Parameters<Statements[Name]["words"]>[0];
}[keyof Statements];

export function kindOfStatement(statement: Statement): ChangeKind {
  return STATEMENTS[statement.what].kind;
}

const keys = new WeakMap<Statement, string>();

/** A key that is equal for two statements that say the same. */
export function statementKey(statement: Statement): string {
  return getOrMake(keys, statement, () => JSON.stringify(statement));
}

/** Puts a change into words. Call it through `messageOf`, which supplies a language's names. */
export function wordChange(
  { says, inOptions }: Pick<Change, "says" | "inOptions">,
  names: Speller,
): string {
  const words = STATEMENTS[says.what].words as Words<Statement>;
  return words(says, names) + (inOptions ? ` (in ${quoteList(inOptions)})` : "");
}
