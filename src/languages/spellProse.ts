import type { Language } from "../model/language";
import type { Member } from "../model/member";
import { getOrMake } from "../model/plainData";
import { proseIn, type Prose } from "../model/prose";
import { leavesOf } from "../model/typeGraph";
import { SIDES, type Field, type Scalar, type TypeTable } from "../model/types";
import { NAMING } from "./naming";
import { pythonName } from "./python/pythonName";

// Docs name a field as TypeScript or Terraform does. For a reader of Python:
//
//   Needs `settings.ipv4Enabled`, or a private_network.   Defaults to `diskSize`.   See x.dev/#diskSize
//   Needs `settings.ipv4_enabled`, or a private_network.  (a value, perhaps)        (an address)

/** The member and field that a text describes. */
export interface ProseScope {
  member: Pick<Member, "inputs" | "outputs">;
  types: TypeTable;
  /** The field that the text describes, if any. */
  field?: Field;
}

interface Vocabulary {
  /** From every spelling of a field's name to the schema's. */
  names: Map<string, string>;
  /** The values that any of the fields is known to take. */
  values: Set<Scalar | undefined>;
}

function knownValues({ facts, rules, constant, default: stated }: Field): (Scalar | undefined)[] {
  const lists = [facts?.possibleValues, facts?.doubtfulValues, rules?.values];
  return [constant, stated, facts?.default, rules?.default, ...lists.flat()];
}

function collectVocabulary({ member, types }: ProseScope): Vocabulary {
  const fields = [...member.inputs, ...member.outputs];
  const values: Vocabulary["values"] = new Set();
  const seen = new Set<string>();
  // The list grows as it is walked.
  for (const field of fields) {
    for (const value of knownValues(field)) values.add(value);
    for (const leaf of leavesOf(field.type)) {
      const type = leaf.kind === "named" && !seen.has(leaf.id) ? types.get(leaf.id) : undefined;
      if (!type) continue;
      seen.add(type.id);
      if (type.kind === "enum") for (const { value } of type.values) values.add(value);
      else for (const nested of SIDES.flatMap((side) => type[side] ?? [])) fields.push(nested);
    }
  }
  const names = new Map<string, string>();
  for (const { name, rules } of fields) {
    // A plain word, such as Terraform's `rule` for `rules`, is as likely to be English.
    if (rules?.terraformName?.includes("_")) names.set(rules.terraformName, name);
  }
  for (const { name } of fields) names.set(pythonName(name), name);
  for (const { name } of fields) names.set(name, name);
  return { names, values };
}

const vocabularies = new WeakMap<ProseScope["member"], Vocabulary>();

const NAME = String.raw`[a-z]\w*(?:\[[\d*]*\]|\.[\d*](?=\.))?`;
const PATH = String.raw`${NAME}(?:\.${NAME})*`;
/** Code, addresses, quotations and templates are matched whole, so that their words are skipped. */
const PIECE = new RegExp(
  String.raw`(\x60{3,})[^]*?(?:\1|(?![^]))|^(?: {4}|\t)[^\n]*[{}=;][^\n]*|\x60[^\x60\n]*\x60|\]\([^\s)]*|"[^"\n]*"|(?<!\w)'[^'\n]*'(?!\w)|` +
    String.raw`\{[^{}\n]*\}|<[^<>\n]*>|(?<![\w./:=@$#%&\\-])(${PATH})(?![\w/=@(]|[.:-][\w/])`,
  "gm",
);
/** A path in backticks, alone or set to something. Generators turn some backticks into apostrophes. */
const NAMING_CODE = new RegExp(String.raw`^[\x60'](${PATH})((?: ?= ?|: )[^=][^]*)?[\x60']$`);
/** Words that lead to a value, or to a list of them. */
const VALUE_LEAD =
  /(?:\bvalues?(?: (?:are|is|includes?))?|\bdefaults?(?: to| is)?|\b(?:set|equal) to|\be\.?g\.?,?|\b(?:for )?example,?|\bkeys?(?: (?:are|is|includes?))?)(?::\s*[*-]?)?\s*(?:[`"']?[\w.-]+[`"']?(?:\s*,|,? or|,? and)\s*)*$/i;
/** The start of an item in a list that "values" has led to. */
const VALUE_ITEM = /\bvalues\b[^\n]*\n(?:[^]*\n)? *[*-] +$/i;
const LOOK_BACK = 400;
/** These fields take the API's names of other fields as their values. */
const TAKES_NAMES = /^(?:filters?|query|order|orderBy|sort(?:By|Key)?|fieldPath|\w*Mask)$/;

function spellPathIn(path: string, language: Language, { names, values }: Vocabulary): string {
  if (values.has(path) || !path.match(/[a-z]\w*/g)?.every((word) => names.has(word))) return path;
  return path.replace(/[a-z]\w*/g, (word) =>
    // Python's `lambda_` is no reason to touch the word "lambda".
    /[A-Z_]/.test(word) ? NAMING[language].spell(names.get(word) ?? word) : word,
  );
}

function spellNames(text: string, language: Language, vocabulary: Vocabulary): string {
  return text.replace(PIECE, (piece, _ticks, bare: string | undefined, offset: number) => {
    const [, coded, setTo] = NAMING_CODE.exec(piece) ?? [];
    const path = bare ?? coded;
    if (path === undefined || !/[A-Z_]/.test(path)) return piece;
    const spelled = spellPathIn(path, language, vocabulary);
    if (spelled === path) return piece;
    const lead = text.slice(Math.max(0, offset - LOOK_BACK), offset);
    const isValue = setTo === undefined && (VALUE_LEAD.test(lead) || VALUE_ITEM.test(lead));
    return isValue ? piece : piece.replace(path, spelled);
  });
}

function respellingNote({ facts, rules }: Field): string {
  const doubts = (facts?.doubtfulValues ?? [])
    .filter((value) => !rules?.values?.includes(value) && pythonName(value) !== value)
    .map((value) => `\`${value}\` may be \`${pythonName(value)}\``);
  if (doubts.length === 0) return "";
  return `\n\n> **Check the spelling.** The bridge from Terraform may have respelled these values: ${doubts.join(", ")}.`;
}

/** A description for the reader of one language, with the member's fields as that language names them. */
export function spellProse(prose: Prose, language: Language, scope: ProseScope): string {
  const { member, field } = scope;
  const text = proseIn(prose, language);
  const note = field ? respellingNote(field) : "";
  if (field && TAKES_NAMES.test(field.name) && field.type.kind === "string") return text + note;
  const vocabulary = getOrMake(vocabularies, member, () => collectVocabulary(scope));
  return spellNames(text, language, vocabulary) + note;
}
