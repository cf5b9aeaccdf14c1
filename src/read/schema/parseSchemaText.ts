import { InputError } from "../../model/InputError";
import { SCHEMA_LIMITS } from "./limits";
import { parseYaml } from "./parseYaml";

const SECTIONS = ["resources", "functions", "types", "provider"];
/**
 * A schema may have no section at all, but must then have only these keys, unlike a package.json.
 */
const OTHER_KEYS = new Set(
  `$schema name displayName version description keywords homepage license attribution repository
   logoUrl pluginDownloadURL publisher namespace meta allowedPackageNames config language
   parameterization`.split(/\s+/),
);

function parse(text: string, fileName: string): unknown {
  if (text === "") throw new SyntaxError("it is empty");
  if (text.startsWith("<")) throw new SyntaxError("it is an HTML or XML page, not JSON or YAML");
  const isJson = /\.json$/i.test(fileName) || (/^[{[]/.test(text) && !/\.ya?ml$/i.test(fileName));
  return isJson ? parseJson(text) : parseYaml(text);
}

function whyNoSchema(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    return "its top level is not an object";
  }
  const entries = Object.entries(value);
  if (!("name" in value)) return 'it has no "name"';
  const hasSection = entries.some(([key, at]) => SECTIONS.includes(key) && typeof at !== "string");
  // A schema lists its dependencies, where a package.json maps them.
  const isOwn = ([key, at]: [string, unknown]): boolean =>
    OTHER_KEYS.has(key) || (key === "dependencies" && Array.isArray(at));
  return hasSection || entries.every(isOwn)
    ? undefined
    : "it has no resources, functions, types or provider";
}

/** JSON or YAML text as plain data that at least looks like a package schema. */
export function parseSchemaText(text: string, fileName: string): unknown {
  let value: unknown;
  try {
    // Only blank lines go, since YAML's first line may be indented like the rest.
    value = parse(/^\s*[{[<]|^\s*$/.test(text) ? text.trimStart() : text, fileName);
  } catch (cause) {
    // YAML's parser may name a key of the file.
    const message = (cause as Error).message.replace(/\p{Cc}+/gu, " ").slice(0, 300);
    throw new InputError(`Cannot read ${fileName}: ${message}.`, { cause });
  }
  const reason = whyNoSchema(value);
  if (reason) throw new InputError(`${fileName} is not a Pulumi package schema: ${reason}.`);
  return value;
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/**
 * Counts the brackets left open, and refuses deep nesting before the parser spends memory on it.
 */
function finalDepth(text: string): number {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > SCHEMA_LIMITS.depth) {
      throw new RangeError(`it nests more than ${SCHEMA_LIMITS.depth} levels deep`);
    }
  }
  return depth;
}

/** Throws an error whose message is the cause, in words that follow the file's name. */
function parseJson(text: string): unknown {
  const isCutShort = finalDepth(text) > 0;
  try {
    return JSON.parse(text);
  } catch (cause) {
    const hint = isCutShort ? ", and looks cut short" : "";
    // The parser's own message quotes the text around a fault, and a file may hold secrets.
    const place = /\bline \d+ column \d+/.exec((cause as Error).message)?.[0];
    throw new SyntaxError(`it is not valid JSON${hint}${place ? ` (${place})` : ""}`, { cause });
  }
}
