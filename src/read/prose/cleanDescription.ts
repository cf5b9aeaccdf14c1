import type { DocFacts, Prose } from "../../model/prose";
import { proseOf } from "./proseOf";
import { splitBlocks } from "./splitBlocks";
import { statedDefault } from "./statedDefault";
import { statedValues } from "./statedValues";

/** Cleans the description of a field, a type or an enum value, and reads the facts it states. */
export function cleanDescription(raw: string): { description?: Prose; facts?: DocFacts } {
  const { rest, facts } = takeMarkers(raw);
  const description = proseOf(splitBlocks(rest));
  if (description) {
    const possibleValues = statedValues(description.text);
    if (possibleValues) facts.possibleValues = possibleValues;
    const stated = statedDefault(description.text);
    if (stated !== undefined && possibleValues?.includes(stated) !== false) facts.default = stated;
  }
  return {
    ...(description && { description }),
    ...(Object.keys(facts).length > 0 && { facts }),
  };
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
  /^(?:\(Output\)|\(Output, (?:[^()]|\([^()]*\)){1,200}\)|\(Computed\)|\[Output [Oo]nly\]|Output[ -][Oo]nly\b(?!\s(?:for|if|when|unless|in|on)\b))/;
/** In gcp 5.x, all that is left of "`name` - (Output)". */
const LONE_DASH = /^-[ \t\r]*(?:\n(?!\s*\(Optional)|$)/;

const WORD = String.raw`(?:Output|Computed|[Oo]ptional|Required|Deprecated|Beta|\[Beta\]\([^()\s]*\))`;
const MARKER = new RegExp(
  String.raw`^(?:\)|-(?=\s*\n|$| (?![^]*\n\s?- ))|\(${WORD}(?:, ?${WORD}){0,4}\)[.:]?|\[Output [Oo]nly\]\.?|` +
    String.raw`(?:Output[ -][Oo]nly|Optional|Required|Immutable|Input [Oo]nly|Identifier)(?:\.(?=\s|$)|:))\s*`,
);
const MAX_MARKERS = 8;

/** Splits the markers that open a description, such as `(Output)` or `Optional.`, from the rest. */
function takeMarkers(raw: string): { rest: string; facts: DocFacts } {
  const facts: DocFacts = {};
  let rest = raw.trimStart();
  const outputOnly = OUTPUT_ONLY.exec(rest)?.[0] ?? (LONE_DASH.test(rest) ? "-" : undefined);
  if (outputOnly !== undefined) facts.outputOnly = outputOnly.replace(/\[Beta\]\(.*?\)/, "Beta");

  let saysRequired = false;
  for (let count = 0; count < MAX_MARKERS; count++) {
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
