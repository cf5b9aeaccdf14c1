import type { PackageInfo } from "../model/package";
import type { SearchAnswer } from "./answer";
import { packageOfToken } from "../preview/packagesIn";

const quoted = (text: string): string => `“${text}”`;

function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** What a reader must know to trust an answer: how the query was changed, and what is missing. */
export function answerNotes(answer: SearchAnswer): string[] {
  const { terms, corrected, shortened, gaveUp, ignored, resources } = answer;
  return [
    shortened &&
      `The query is too long, so only its ${resources ? "start was read" : "end was searched for"}.`,
    corrected && `Nothing matches as typed. These are the results for ${quoted(terms.join(" "))}.`,
    ignored.length > 0 && `The best results ignore ${listOf(ignored.map(quoted))}.`,
    gaveUp && "There were too many paths to follow, so some results are missing. Name a member.",
    resources?.some(({ isGuess }) => isGuess) === true &&
      "The text does not say which resource these fields are of, so that is a guess.",
  ].filter((note) => note !== false);
}

/** Why there are no results, where nothing else says so. */
export function emptyNote(
  { results, terms, resources, strangers }: SearchAnswer,
  isFiltered: boolean,
): string | undefined {
  if (results.length > 0 || strangers.length > 0 || resources?.some(({ member }) => !member))
    return undefined;
  if (resources?.length === 0) return "The text names no resource or field of this package.";
  if (!resources && terms.length === 0)
    return "The query has no letters or digits: punctuation alone matches nothing.";
  return `Nothing matches. Try ${isFiltered ? "fewer filters, or " : ""}other words.`;
}

/** What a list is made from, so that no one takes it for more than it is. */
export function basisNote({
  basis: { synonyms, descriptions, referencesTo },
}: SearchAnswer): string {
  const sources = [
    "names",
    "allowed values",
    synonyms.length > 0 && `synonyms (${synonyms.join(", ")})`,
    descriptions && "descriptions",
    referencesTo !== undefined && `the inputs that examples give a ${referencesTo}`,
  ].filter((source) => source !== false);
  return `Based on ${listOf(sources)}. A field that is worded otherwise is not listed.`;
}

export function strangerNote(
  token: string,
  { name, version }: Pick<PackageInfo, "name" | "version">,
): string {
  const pkg = packageOfToken(token);
  if (pkg === undefined) return `${token} is a type of Pulumi itself, which is in no package.`;
  return pkg === name
    ? `${name} ${version} has no ${token}.`
    : `${token} belongs to the package ${pkg}, not to ${name}.`;
}
