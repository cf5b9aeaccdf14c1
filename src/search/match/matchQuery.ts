import { splitId } from "../../model/ids";
import type { Dictionary } from "../index/Dictionary";
import type { LinkedHolder } from "../index/linkedGraph";
import type { SearchIndex } from "../index/searchIndex";
import type { Term } from "../query/parseQuery";
import { spell } from "../query/spelling";
import { COST } from "../rank/costs";
import { allTerms, exactly, termsWhere, type Coverage } from "./coverage";
import { candidatesIn, matchName, type NameMatch, type OwnMatch } from "./matchName";
import { matchOtherNames } from "./matchOtherNames";

export type NameMatches = ReadonlyMap<number, NameMatch>;

/** A query held against the dictionaries, before any path is expanded. */
export interface QueryMatch {
  terms: readonly Term[];
  /** A bit for each term. */
  all: number;
  fields: NameMatches;
  modules: NameMatches;
  /** Members and types that match. One may be listed for several reasons. */
  holders: { holder: LinkedHolder; own: OwnMatch }[];
  /** By field name: what it gives to the paths beneath it. */
  fieldCoverage: Int32Array;
  /** By module, with the package's. */
  moduleCoverage: Coverage[];
  /** By holder: what it gives to its fields. A root's includes its module's and the package's. */
  holderCoverage: Int32Array;
  /** The terms that name the package, as `gcp` does in `gcp.storage.Bucket`. */
  packageCoverage: Coverage;
}

/** Only names that match one of `leading` are tried. */
export function matchDictionary(
  dictionary: Dictionary,
  terms: readonly Term[],
  leading = terms,
): NameMatches {
  const matches = new Map<number, NameMatch>();
  for (const term of leading) {
    for (const at of candidatesIn(dictionary, term)) {
      const match = matches.has(at) ? undefined : matchName(dictionary.spelling(at), terms);
      if (match) matches.set(at, match);
    }
  }
  return matches;
}

function coverageOfPackage({ packageKeys }: SearchIndex, terms: readonly Term[]): Coverage {
  return exactly(termsWhere(terms, ({ key }) => packageKeys.includes(key)));
}

/** What a member or type has from its package and module, and a method from its resource too. */
export function coverageAbove(
  holder: LinkedHolder,
  moduleCoverage: readonly Coverage[],
  terms: readonly Term[],
): Coverage {
  const resource = holder.methodOf;
  const ofResource =
    resource === undefined ? undefined : matchName(spell(splitId(resource).name), terms);
  return (moduleCoverage[holder.moduleAt] ?? 0) | (ofResource?.asContext ?? 0);
}

export function matchQuery(index: SearchIndex, terms: readonly Term[]): QueryMatch {
  const fields = matchDictionary(index.fieldNames, terms);
  const fieldCoverage = new Int32Array(index.fieldNames.names.length);
  for (const [at, match] of fields) fieldCoverage[at] = match.asContext;

  const modules = matchDictionary(index.modules, terms);
  const packageCoverage = coverageOfPackage(index, terms);
  const unversioned = matchDictionary(index.unversionedModules, terms);
  const moduleCoverage = index.modules.names.map(
    (_, at) =>
      packageCoverage | (modules.get(at)?.asContext ?? 0) | (unversioned.get(at)?.asContext ?? 0),
  );
  const rootMatches = matchDictionary(index.rootNames, terms);
  const holders: QueryMatch["holders"] = [];
  const holderCoverage = new Int32Array(index.holders.length);
  index.roots.forEach((holder, at) => {
    const match = rootMatches.get(at);
    holderCoverage[holder.at] =
      coverageAbove(holder, moduleCoverage, terms) | (match?.asContext ?? 0);
    if (match && holder.member) holders.push({ holder, own: match.own });
  });

  terms.forEach((term, at) => {
    for (const { holder, kind, cost } of matchOtherNames(index, term)) {
      holders.push({ holder, own: { kind, cost, terms: 1 << at, coverage: 0, leftover: 0 } });
      if (cost >= COST.prefix) continue;
      holderCoverage[holder.at] = (holderCoverage[holder.at] ?? 0) | exactly(1 << at);
    }
  });

  const all = allTerms(terms.length);
  return {
    terms,
    all,
    fields,
    modules,
    holders,
    fieldCoverage,
    moduleCoverage,
    holderCoverage,
    packageCoverage,
  };
}
