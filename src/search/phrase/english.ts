const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** A phrase means the same without these. They still count where a name has them: `disableOnDestroy`. */
export const FILLER = setOf(
  `a about across an and another any are as at based be between by can certain do does each every for
   from how i if in instead into is it its me my not of on onto or our per should so some than that
   the their them this through to two via we what when where whether which who with without you your`,
);

/** These say what the user wants to do with a field, which its name may or may not repeat. */
export const ASIDES = setOf(
  `add all assign attach change choose configure create current define disable enable existing field
   find get give have increase install latest let look lookup make need new off old one option own
   pick property provision put resource set setting settings setup specific specify store turn up
   upload use using want write`,
);

/** A phrase that starts with one of these asks for a function. */
export const LOOK_UP = setOf("current fetch find get latest list look lookup read retrieve");

export const ARTICLES = setOf("a all an every my the two");
export const PREPOSITIONS = setOf("for from in of on to with");

/** A name says as much without these, so leaving them unmatched costs little. */
export const PADDING = setOf(
  `cloud config configs configuration enable enabled gb get google is list mb ms options properties sec seconds
   setting settings spec v 1 2`,
);

/** Words that stand for each other in any provider. */
export const SYNONYMS: readonly string[][] = [
  ["address", "ip"],
  ["admin", "administrator"],
  ["alert", "alarm"],
  ["allowlist", "whitelist", "authorized", "allowed"],
  ["application", "app"],
  ["argument", "args"],
  ["attach", "associate", "association", "attachment", "link"],
  ["authentication", "authorization", "auth"],
  ["automatic", "auto"],
  ["autoscaling", "autoscale", "auto scale", "scaling"],
  ["block", "deny", "restrict"],
  ["bring your own", "byo"],
  ["bypass", "skip"],
  ["certificate", "cert"],
  ["cidr", "ip range", "address range"],
  ["cleanup", "clean up", "lifecycle"],
  ["command", "entrypoint", "cmd"],
  ["configuration", "config"],
  ["cpu", "vcpu", "core"],
  ["cron", "schedule"],
  ["database", "db"],
  ["dead letter", "dlq"],
  ["delete", "destroy", "remove"],
  ["delete old", "expire", "lifecycle"],
  ["directory", "dir", "folder"],
  ["docker image", "container image", "image"],
  ["egress", "outbound", "outgoing"],
  ["encryption in transit", "transit encryption", "tls"],
  ["environment", "env"],
  ["environment variable", "env var", "env"],
  ["exclude", "exclusion"],
  ["expiration", "expiry", "ttl", "time to live", "lifetime", "expire"],
  ["get", "look up", "lookup", "find", "current", "latest"],
  ["high availability", "ha", "availability"],
  ["hostname", "host", "fqdn"],
  ["include", "inclusion"],
  ["ingress", "inbound", "incoming"],
  ["interval", "frequency", "period"],
  ["login", "sign in", "log in", "sso"],
  ["maximum", "max"],
  ["memory", "ram"],
  ["mfa", "multi factor", "2fa"],
  ["minimum", "min"],
  ["notify", "notification"],
  ["number", "count", "num", "how many"],
  ["password", "credential"],
  ["pause", "suspend"],
  ["prevent", "protection"],
  ["primary", "master"],
  ["private", "internal"],
  ["public", "external"],
  ["rate limit", "throttle", "throttling"],
  ["read replica", "replica", "replication"],
  ["region", "location"],
  ["repository", "repo"],
  ["reserve", "reservation"],
  ["retention", "retain", "keep"],
  ["retry", "attempt"],
  ["rollout", "deployment"],
  ["second", "secondary", "additional"],
  ["shutdown", "termination", "stop"],
  ["size", "capacity"],
  ["source code", "code", "content"],
  ["ssl", "tls", "https"],
  ["sticky session", "stickiness", "session affinity"],
  ["temporary", "ephemeral", "scratch", "tmp"],
  ["timeout", "deadline"],
  ["url", "uri", "endpoint", "fqdn"],
  ["username", "user name", "login"],
  ["waf", "web application firewall"],
];

const ENDING = /(?:i?ness|ations?|ated?|ions?|ings?|ments?|ies|ied|ed|es|(?<!s)s|e|y)$/;
const MIN_STEM_LENGTH = 3;

/** What the forms of a word share: `rotate`, `rotated` and `rotation`; `logs` and `logging`. */
export function stemOf(word: string): string {
  const stem = word.replace(ENDING, "").replace(/([^aeiou])\1$/, "$1");
  return stem.length < MIN_STEM_LENGTH ? word : stem;
}
