import { FACT_NAMES, outlineOf, type FieldFacts } from "../../model/fieldFacts";
import { splitId } from "../../model/ids";
import { BASE_LANGUAGE, SDK_LANGUAGES, type Language } from "../../model/language";
import type { Member } from "../../model/member";
import { getOrMake, sameData } from "../../model/plainData";
import { joinExamples, type Prose } from "../../model/prose";
import { mapTypeIds, typeIdsIn } from "../../model/typeGraph";
import { SIDES, type Field, type NamedType, type Side, type TypeRef } from "../../model/types";
import { lowerFirst } from "../../model/words/text";
import { isMember, type FieldRow, type Holder } from "./holders";
import { DIGEST_LENGTH, digestProse } from "./textDigest";

// Turns holders into plain texts that repeat, and back. `columns.ts` then stores each text once.
//
//   cors?: Input<BucketCor>[], "The CORS rules."  →  name     cors
//                                                    form     [{array of ""}, {}, null]
//                                                    targets  storage.BucketCor
//                                                    notes    Qx3f{}

export interface PackedRow {
  name: string;
  /** JSON: the type with its ids blanked, then each side's outline of facts, or null. */
  form: string;
  /** The ids that were blanked. */
  targets: readonly string[];
  /** For each side: the description's digest, then JSON of the other details. */
  inputNote: string | undefined;
  outputNote: string | undefined;
}

export interface PackedHolder {
  id: string;
  /** JSON of what search needs of the member or type. */
  head: string;
  /** JSON of the rest, with a digest for each text. */
  details: string;
  rows: PackedRow[];
}

type Form = [type: TypeRef, input: FieldFacts | null, output: FieldFacts | null];
type Note = FieldFacts & Pick<Prose, "textIn">;
type Head = Partial<Member | NamedType>;

/** The commonest kinds are written out, which saves copying and stringifying each. */
function blankTypeText(type: TypeRef): string {
  switch (type.kind) {
    case "string":
      return '{"kind":"string"}';
    case "boolean":
      return '{"kind":"boolean"}';
    case "named":
      return '{"kind":"named","id":""}';
    default:
      return JSON.stringify(mapTypeIds(type, () => ""));
  }
}

/** Written as text, since making and stringifying two objects for each field doubles the time. */
function packField(field: Field, digests: Prose | undefined): { outline: string; note: string } {
  const { text = "", textIn } = digests ?? {};
  let outline = "";
  let details = textIn ? `,"textIn":${JSON.stringify(textIn)}` : "";
  for (const name of FACT_NAMES) {
    const value = field[name];
    if (value === undefined) continue;
    const brief = outlineOf(name, value);
    if (brief !== undefined) outline += `,"${name}":${JSON.stringify(brief)}`;
    if (brief !== value) details += `,"${name}":${JSON.stringify(value)}`;
  }
  return {
    outline: outline === "" ? "{}" : `{${outline.slice(1)}}`,
    note: text.padEnd(DIGEST_LENGTH) + (details && `{${details.slice(1)}}`),
  };
}

function packRow(row: FieldRow): PackedRow {
  const { name, type, description } = row.field;
  const digests = digestProse(description);
  const input = row.input && packField(row.input, digests);
  const ofOutput = row.output?.description;
  const output =
    row.output && packField(row.output, ofOutput === description ? digests : digestProse(ofOutput));
  return {
    name,
    form: `[${blankTypeText(type)},${input?.outline ?? null},${output?.outline ?? null}]`,
    targets: typeIdsIn(type),
    inputNote: input?.note,
    outputNote: output?.note,
  };
}

/** A Terraform bridge derives its tokens by rule, so most need not be stored. */
function bridgedToken(pkg: string, { module, name }: Pick<Member, "module" | "name">): string {
  return `${pkg}:${module || "index"}/${lowerFirst(name)}:${name}`;
}

function withDigest<T extends { description?: Prose }>(documented: T): T {
  return { ...documented, description: digestProse(documented.description) };
}

/** A member's examples become one digest, which is all that comparing asks of them. */
function digestExamples(examples: Member["examples"]): Member["examples"] {
  const body = digestProse(joinExamples(examples));
  const isIn = (language: Language): boolean =>
    language === BASE_LANGUAGE || body?.textIn?.[language] !== undefined;
  return body && [{ body, languages: SDK_LANGUAGES.filter(isIn) }];
}

function splitOwner(owner: Member | NamedType, packageName: string): [head: Head, details: Head] {
  const { id, module, name } = owner;
  const names = sameData(splitId(id), { id, module, name })
    ? { module: undefined, name: undefined }
    : { module, name };
  const stored = { ...names, id: undefined, description: undefined };
  const description = digestProse(owner.description);
  if (owner.kind === "enum") {
    const { token, values, ...head } = owner;
    return [
      { ...head, ...stored, values: values.map(({ value }) => ({ value, name: "" })) },
      { description, token, values: values.map(withDigest) },
    ];
  }
  if (owner.kind === "object") {
    const { token, input, output, ...head } = owner;
    return [
      { ...head, ...stored, input: input && [], output: output && [] },
      { description, token },
    ];
  }
  const {
    token,
    inputs,
    outputs,
    methods,
    examples,
    importDocs,
    config,
    deprecated,
    guideNotes,
    hasCustomDiff,
    ...head
  } = owner;
  return [
    {
      ...head,
      ...stored,
      token: token === bridgedToken(packageName, owner) ? undefined : token,
      deprecated: deprecated === undefined ? undefined : "",
    },
    {
      description,
      deprecated,
      guideNotes,
      hasCustomDiff,
      examples: digestExamples(examples),
      importDocs: digestProse(importDocs),
      config: config?.map(withDigest),
    },
  ];
}

export function packHolder({ owner, rows }: Holder, packageName: string): PackedHolder {
  const [head, details] = splitOwner(owner, packageName);
  return {
    id: owner.id,
    head: JSON.stringify(head),
    details: JSON.stringify(details),
    rows: rows.map(packRow),
  };
}

function parseNote(note: string): Partial<Field> {
  const text = note.slice(0, DIGEST_LENGTH).trim();
  const json = note.slice(DIGEST_LENGTH);
  if (json === "") return text === "" ? {} : { description: { text } };
  const { textIn, ...facts } = JSON.parse(json) as Note;
  if (textIn) return { ...facts, description: { text, textIn } };
  return text === "" ? facts : { ...facts, description: { text } };
}

export type Unpacker = (packed: PackedHolder) => Holder;

/** The key of each side's fields, for the sides that an owner has. */
function sideKeysOf(owner: Member | NamedType): [key: string, side: Side][] {
  if (isMember(owner)) return MEMBER_KEYS;
  return owner.kind === "object"
    ? SIDES.filter((side) => owner[side]).map((side) => [side, side])
    : [];
}

const MEMBER_KEYS: [string, Side][] = [
  ["inputs", "input"],
  ["outputs", "output"],
];

function fieldsIn(rows: readonly FieldRow[], side: Side): Field[] {
  const fields: Field[] = [];
  for (const row of rows) if (row[side]) fields.push(row[side]);
  return fields;
}

/** Gives the reverse of `packHolder`. Its calls share what they have parsed. */
export function holderUnpacker(packageName: string): Unpacker {
  const forms = new Map<string, Form>();
  const notes = new Map<string, Partial<Field>>();
  const heads = new Map<string, Head>();
  const parse = <T>(json: string): T => JSON.parse(json) as T;

  function toField(name: string, type: TypeRef, facts: FieldFacts, note = ""): Field {
    return Object.assign({ name, type }, facts, getOrMake(notes, note, parseNote));
  }

  function unpackRow({ name, form, targets, inputNote, outputNote }: PackedRow): FieldRow {
    const [blank, inputFacts, outputFacts] = getOrMake(forms, form, parse<Form>);
    let next = 0;
    const type = targets.length === 0 ? blank : mapTypeIds(blank, () => targets[next++] ?? "");
    const input = inputFacts ? toField(name, type, inputFacts, inputNote) : undefined;
    const output = outputFacts ? toField(name, type, outputFacts, outputNote) : undefined;
    return { field: (input ?? output) as Field, input, output };
  }

  function bareOwner({ id, head, details }: PackedHolder): Member | NamedType {
    const owner = Object.assign(
      splitId(id),
      getOrMake(heads, head, parse<Head>),
      getOrMake(heads, details, parse<Head>),
    ) as Member | NamedType;
    if (isMember(owner)) owner.token ??= bridgedToken(packageName, owner);
    return owner;
  }

  return (packed) => {
    const [owner, rows] = [bareOwner(packed), packed.rows.map(unpackRow)];
    for (const [key, side] of sideKeysOf(owner)) Reflect.set(owner, key, fieldsIn(rows, side));
    return { owner, rows };
  };
}
