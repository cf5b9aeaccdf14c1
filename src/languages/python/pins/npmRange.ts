import { npmVersion } from "../../../acquire/pypi/pythonVersions";

/** Each exclusion doubles a range's alternatives, so exclusions past this limit are left out. */
const MAX_ALTERNATIVES = 64;

/** The npm range of the versions that are in every one of some ranges. */
export function allOf(ranges: readonly string[]): string {
  let alternatives = [""];
  for (const range of ranges) {
    const own = range.split("||").map((each) => each.trim().replace(/^\*$/, ""));
    if (own.length > 1 && own.length * alternatives.length > MAX_ALTERNATIVES) continue;
    alternatives = alternatives.flatMap((before) => own.map((each) => `${before} ${each}`.trim()));
  }
  return alternatives.map((each) => each || "*").join(" || ");
}

function clauseRange(operator: string, version: string): string {
  const isPrefix = version.endsWith("*");
  if (operator === "!=") {
    const excluded = isPrefix ? version : npmVersion(version);
    return `<${excluded} || >${excluded}`;
  }
  if (isPrefix || operator === "^" || operator === "~")
    return operator.replace(/^=+/, "") + version;
  if (operator !== "~=") return operator.replace(/^=+/, "") + npmVersion(version);
  // `~=0.9` allows 0.10, which npm's `^0.9` would not.
  return version.split(".").length > 2
    ? `~${npmVersion(version)}`
    : `>=${npmVersion(version)} <${parseInt(version) + 1}.0.0`;
}

/** PEP 440's specifiers, and Poetry's `^`, `~` and `||`, as an npm range. */
export function npmRange(specifiers: string): string {
  const alternatives = specifiers.split(/\|\|?/).map((alternative) => {
    const clauses = [...alternative.matchAll(/([=!<>~^]{0,3}) *([\w*][\w.*+-]*)/g)];
    return allOf(clauses.map(([, operator = "", version = ""]) => clauseRange(operator, version)));
  });
  return alternatives.join(" || ");
}
