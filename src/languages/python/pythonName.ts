import { snakeWords } from "../../model/words/nameForms";

/** Pulumi's own list, which still has Python 2's `exec` and `print`. */
const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except exec
   finally for from global if import in is lambda nonlocal not or pass print raise return try while
   with yield`.split(/\s+/),
);

/** Names that the generator keeps on an older algorithm, so as not to rename them. */
const FROZEN = new Map([
  ["openXJsonSerDe", "open_x_json_ser_de"],
  ["getPublicIPs", "get_public_i_ps"],
  ["getUptimeCheckIPs", "get_uptime_check_i_ps"],
]);

function legalise(name: string): string {
  return name.replace(/[^\p{L}\p{Nd}_]/gu, "_").replace(/^(?=\d)/, "_");
}

/** Makes a name legal in Python, keeping its case. */
export function pythonIdentifier(name: string): string {
  const legal = legalise(name);
  return KEYWORDS.has(legal) ? `${legal}_` : legal;
}

/** The Python SDK's name for a property or function. */
export function pythonName(name: string): string {
  return FROZEN.get(name) ?? pythonIdentifier(snakeWords(legalise(name)));
}

/** A field's keyword in a resource's constructor, where `resource_name` and `opts` are taken. */
export function pythonConstructorKeyword(name: string): string {
  const python = pythonName(name);
  return python === "resource_name" || python === "opts" ? `${python}_` : python;
}
