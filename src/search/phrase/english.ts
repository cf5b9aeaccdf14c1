const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** A phrase means the same without these. They still count where a name has them: `disableOnDestroy`. */
export const FILLER = setOf(
  `a an and another are as at be by can do does for from how i in into is it its me my of on onto or per
   should so that the their this to two via what when where which who with you your`,
);

/** These say what the user wants to do with a field, which its name may or may not repeat. */
export const ASIDES = setOf(
  `add assign attach change choose configure create current define disable enable existing field find get give
   have increase latest look lookup old own upload write
   install make need new off option pick property provision put resource set setting settings setup
   specify store turn up use using
   want`,
);

/** A name says as much without these, so leaving them unmatched costs little. */
export const PADDING = setOf(
  `cloud config configs configuration enable enabled gb get google is list mb ms options properties sec seconds
   setting settings spec v 1 2`,
);

/** Words that stand for each other in any provider. */
export const SYNONYMS: readonly string[][] = [
  ["address", "ip"],
  ["allowlist", "whitelist", "authorized", "allowed"],
  ["authentication", "authorization", "auth"],
  ["block", "deny"],
  ["certificate", "cert"],
  ["cidr", "ip range", "address range"],
  ["configuration", "config"],
  ["command", "entrypoint", "cmd"],
  ["cpu", "vcpu", "core"],
  ["cron", "schedule"],
  ["database", "db"],
  ["delete", "destroy", "remove"],
  ["environment", "env"],
  ["environment variable", "env var", "env"],
  ["expiration", "expiry", "ttl", "time to live", "lifetime"],
  ["high availability", "ha", "availability"],
  ["maximum", "max"],
  ["minimum", "min"],
  ["memory", "ram"],
  ["notify", "notification"],
  ["number", "count", "num", "how many"],
  ["get", "look up", "lookup", "find", "current", "latest"],
  ["pause", "suspend"],
  ["primary", "master"],
  ["prevent", "protection"],
  ["private", "internal"],
  ["public", "external"],
  ["read replica", "replica", "replication"],
  ["repository", "repo"],
  ["retention", "retain", "keep"],
  ["size", "capacity"],
  ["ssl", "tls", "https"],
  ["sticky session", "stickiness", "session affinity"],
  ["timeout", "deadline"],
  ["url", "uri"],
  ["waf", "web application firewall"],
];

const ENDING = /(?:i?ness|ations?|ated?|ions?|ings?|ments?|ies|ied|ed|es|(?<!s)s|e|y)$/;
const MIN_STEM_LENGTH = 3;

/** What the forms of a word share: `rotate`, `rotated` and `rotation`; `logs` and `logging`. */
export function stemOf(word: string): string {
  const stem = word.replace(ENDING, "").replace(/([^aeiou])\1$/, "$1");
  return stem.length < MIN_STEM_LENGTH ? word : stem;
}
