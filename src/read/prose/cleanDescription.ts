import { mapProse, type DocFacts, type Prose } from "../../model/prose";
import { includesAny, isInListItem } from "./literals";
import { proseOf } from "./proseOf";
import { splitBlocks } from "./splitBlocks";
import { statedDefault, statedSwitch } from "./statedDefault";
import { statedReplacement } from "./statedReplacement";
import { statedSuccessor } from "./statedSuccessor";
import { statedValues } from "./statedValues";

/** The facts that a text states, before `fitDocs` checks them against the field. */
export interface StatedFacts extends DocFacts {
  isOnByDefault?: boolean;
}

function addStatedFacts(text: string, facts: StatedFacts): void {
  Object.assign(facts, statedValues(text));
  const stated = statedDefault(text);
  if (stated !== undefined && facts.possibleValues?.includes(stated) !== false)
    facts.default = stated;
  const isOn = statedSwitch(text);
  if (isOn !== undefined) facts.isOnByDefault = isOn;
  const replaces = statedReplacement(text);
  if (replaces !== undefined) facts.replaces = replaces;
  const successor = statedSuccessor(text);
  if (successor !== undefined) facts.successor = successor;
  const outputOnly = facts.outputOnly ?? statedOutputOnly(text);
  if (outputOnly !== undefined) facts.outputOnly = outputOnly;
}

/** Cleans the description of a field, and reads the facts it states. */
export function cleanDescription(raw: string): { description?: Prose; facts?: StatedFacts } {
  const { rest, facts } = takeMarkers(raw);
  const description = cleanText(rest);
  if (!description) return Object.keys(facts).length > 0 ? { facts } : {};
  addStatedFacts(description.text, facts);
  return Object.keys(facts).length > 0 ? { description, facts } : { description };
}

/** One sentence that leads to a list, which the bridge has given to other fields. */
const LEAD_TO_NOTHING = /\n\n(?![*-] )(?:[^\n.]|\.\S){1,160}:$/;

function withoutLastLead(text: string): string {
  return text.endsWith(":") ? text.replace(LEAD_TO_NOTHING, "") : text;
}

const USUAL_ENDING = "\nStructure is documented below.";
/** Any text that `splitBlocks` or `proseOf` would change has one of these. */
const SIGNS_OF_MESS = [
  "<",
  ">",
  "*",
  "&",
  "%",
  "\\",
  "\r",
  "\t",
  "```",
  "below",
  "above",
  "` block",
  "- - -",
  "---",
];
const ODD_LINE_BREAK = /[ \n]\n/;

/** Cleans a description whose markers can become no facts: a type's, or an enum value's. */
export function cleanText(raw: string): Prose | undefined {
  // Most descriptions need no cleaning, or only the loss of this ending.
  const own = raw.endsWith(USUAL_ENDING) ? raw.slice(0, -USUAL_ENDING.length) : raw;
  if (!includesAny(own, SIGNS_OF_MESS) && !ODD_LINE_BREAK.test(own))
    return own.trim() === "" ? undefined : { text: own.trim() };
  const prose = proseOf(splitBlocks(own));
  return prose?.text.endsWith(":") ? mapProse(prose, withoutLastLead) : prose;
}

/** A `cleanDescription` that remembers its results, since providers repeat most descriptions. */
export function memoisedCleaner(): typeof cleanDescription {
  const cleaned = new Map<string, ReturnType<typeof cleanDescription>>();
  return (raw) => {
    let result = cleaned.get(raw);
    if (!result) cleaned.set(raw, (result = cleanDescription(raw)));
    return result;
  };
}

const OUTPUT_ONLY =
  /^(?:\(Output(?:[ -][Oo]nly)?\)|\(Output, (?:[^()]|\([^()]*\)){1,200}\)|\(Computed\)|\[Output [Oo]nly\]|Output[ -][Oo]nly\b(?!\s(?:for|if|when|unless|in|on)\b))/;
/** In gcp 5.x, all that is left of "`name` - (Output)". */
const LONE_DASH = /^-[ \t\r]*(?:\n(?!\s*\(Optional)|$)/;

const WORD = String.raw`(?:Output(?:[ -][Oo]nly)?|Computed|[Oo]ptional|Required|Deprecated|Beta|\[Beta\]\([^()\s]*\))`;
const MARKER = new RegExp(
  String.raw`^(?:\)|[.,:;](?=\s|$)|(?:--|[–—]|#+ -)(?= )|\(Optional, (?=[A-Z][a-z]+ [a-z])|-(?=\s*\n|$| (?![^]*\n\s?- ))|\(${WORD}(?:, ?${WORD}){0,4}\)[.:]?|\[Output [Oo]nly\]\.?|` +
    String.raw`(?:Output[ -][Oo]nly|Optional|Required|Immutable|Input [Oo]nly|Identifier)(?:\.(?=\s|$)|:))\s*`,
);
const MAX_MARKERS = 8;
/** What is left of YAML's quoting around a whole description, or around its first lines. */
const STRAY_QUOTES =
  /^'(?=[A-Z][\w-]*\.? )((?:[^']|(?<=\w)''?(?=\w)|(?<=\s)'[^'\s][^'\n]*')*)(?:'\\?(?=\s*$|\n)|$)/;

/** A sentence of its own, as in Kubernetes' "Populated by the system. Read-only." */
const OUTPUT_ONLY_SENTENCE = /(?<=\.\s{1,4})(?:Read-only|Output[ -][Oo]nly)(?=\.(?:\s|$))/;

function statedOutputOnly(text: string): string | undefined {
  const found = text.includes("nly.") ? OUTPUT_ONLY_SENTENCE.exec(text) : null;
  return found && !isInListItem(text, found.index) ? found[0] : undefined;
}

/** Splits the markers that open a description, such as `(Output)` or `Optional.`, from the rest. */
function takeMarkers(raw: string): { rest: string; facts: DocFacts } {
  const facts: DocFacts = {};
  let rest = raw.trimStart();
  const outputOnly = OUTPUT_ONLY.exec(rest)?.[0] ?? (LONE_DASH.test(rest) ? "-" : undefined);
  if (outputOnly !== undefined) facts.outputOnly = outputOnly.replace(/\[Beta\]\(.*?\)/, "Beta");

  let saysRequired = false;
  for (let count = 0; count < MAX_MARKERS; count++) {
    if (rest.startsWith("'"))
      rest = rest.replace(STRAY_QUOTES, (_, inner: string) => inner.replaceAll("''", "'"));
    const marker = MARKER.exec(rest)?.[0];
    if (marker === undefined) break;
    if (marker.startsWith("Immutable")) facts.immutable = true;
    if (marker.startsWith("Input")) facts.inputOnly = true;
    if (marker.includes("Beta")) facts.beta = true;
    saysRequired ||= marker.includes("Required");
    rest = rest.slice(marker.length);
  }
  // The API may require what the schema calls optional, so the word stays, inside the first sentence.
  return { rest: saysRequired ? `(Required) ${rest}` : rest, facts };
}
