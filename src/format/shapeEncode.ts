import { joinExamples } from "../model/joinExamples";
import type { Member } from "../model/member";
import { qualify } from "../model/names";
import type { Package } from "../model/package";
import type { Example } from "../model/prose";
import type { Field, NamedType, TypeRef } from "../model/types";
import {
  FLAGS,
  LOCAL_TYPE,
  mapTypeIds,
  type Form,
  type Note,
  type Shape,
  type ShapeMember,
  type TypeDetail,
} from "./shape";
import { digestProse, digestText } from "./shapeDigest";

/** Gives each distinct key a position in a list, making its value when it is first seen. */
function interner<T>(values: T[]): (key: string, make: () => T) => number {
  const positions = new Map<string, number>();
  return (key, make) => {
    let position = positions.get(key);
    if (position === undefined) positions.set(key, (position = values.push(make()) - 1));
    return position;
  };
}

function flagsOf({ required, plain, secret }: Field): number {
  return (required ? FLAGS.required : 0) + (plain ? FLAGS.plain : 0) + (secret ? FLAGS.secret : 0);
}

function noteOf(field: Field): Note {
  const { description, facts, deprecated, replaces, constant, environment } = field;
  const { requiredInPython, default: fallback } = field;
  const rare =
    facts ?? deprecated ?? replaces ?? constant ?? environment ?? requiredInPython ?? fallback;
  if (rare === undefined && description?.python === undefined) {
    return description ? digestText(description.text) : "";
  }
  return {
    facts,
    deprecated,
    replaces,
    constant,
    environment,
    requiredInPython,
    default: fallback,
    description: digestProse(description),
  };
}

function joinedExample(member: Member): Example[] | undefined {
  const body = digestProse(joinExamples(member.examples));
  if (!body) return undefined;
  return [
    { body, languages: body.python === undefined ? ["typescript"] : ["typescript", "python"] },
  ];
}

function detailOf(type: NamedType): TypeDetail {
  const { id, module, name, ...rest } = type;
  const splits = id === qualify(module, name) && !name.includes(".");
  const common = {
    parts: splits ? undefined : ([module, name] as [string, string]),
    description: digestProse(type.description),
  };
  if (rest.kind === "object") {
    return { ...rest, ...common, input: rest.input && 1, output: rest.output && 1 };
  }
  const values = rest.values.map((value) => ({
    ...value,
    description: digestProse(value.description),
  }));
  return { ...rest, ...common, values };
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
}

/** A field as the columns hold it. */
interface Cell {
  field: Field;
  note: Note;
  noteKey: string;
  /** Tells its type from others, but for `typeIndexes`. */
  typeKey: string;
  typeIndexes: number[];
}

/** Gives a function that appends one list of inputs and outputs to the shape's row columns. */
function rowWriter(shape: Shape, types: readonly NamedType[]): (i: Field[], o: Field[]) => void {
  const typeIndex = new Map(types.map((type, index) => [type.id, index]));
  const internForm = interner(shape.forms);
  const names = new Map<string, { position: number; notes: Map<string, number> }>();
  let lastType = 0;

  const blank = (type: TypeRef, found: number[]): TypeRef =>
    mapTypeIds(type, (id) => {
      const index = typeIndex.get(id);
      if (index === undefined) return id;
      found.push(index);
      return LOCAL_TYPE;
    });

  // Spelt out for the common kinds, since JSON.stringify would double the encoding time.
  function keyOf(type: TypeRef, found: number[]): string {
    if (type.kind === "string" || type.kind === "number" || type.kind === "boolean") {
      return type.kind;
    }
    if ((type.kind === "array" || type.kind === "map") && !type.plainItems) {
      return type.kind + keyOf(type.items, found);
    }
    const index = type.kind === "named" ? typeIndex.get(type.id) : undefined;
    if (index === undefined) return JSON.stringify(blank(type, found));
    found.push(index);
    return "local";
  }

  function cellOf(field: Field): Cell {
    const note = noteOf(field);
    const noteKey = typeof note === "string" ? note : JSON.stringify(note);
    const typeIndexes: number[] = [];
    return { field, note, noteKey, typeKey: keyOf(field.type, typeIndexes), typeIndexes };
  }

  function writeRow(cell: Cell, input: Field | undefined, output: Field | undefined): void {
    const sides = { input: input && flagsOf(input), output: output && flagsOf(output) };
    const makeForm = (): Form => ({ type: blank(cell.field.type, []), ...sides });
    shape.rowForms.push(internForm(`${sides.input} ${sides.output} ${cell.typeKey}`, makeForm) + 1);

    let name = names.get(cell.field.name);
    shape.rowNames.push(name?.position ?? 0);
    if (!name) {
      name = { position: shape.names.push(cell.field.name), notes: new Map() };
      names.set(cell.field.name, name);
    }

    const seenAt = name.notes.get(cell.noteKey);
    shape.rowNotes.push(seenAt === undefined ? 0 : name.notes.size - seenAt);
    if (seenAt === undefined) {
      name.notes.set(cell.noteKey, name.notes.size);
      shape.notes.push(cell.note);
    }

    for (const index of cell.typeIndexes) {
      shape.rowTypes.push(index - lastType);
      lastType = index;
    }
  }

  const isAlike = (a: Cell, b: Cell): boolean =>
    a.noteKey === b.noteKey &&
    a.typeKey === b.typeKey &&
    a.typeIndexes.every((index, at) => index === b.typeIndexes[at]);

  return (inputs, outputs) => {
    let next = 0;
    const writeOutputsWhile = (test: (output: Field) => boolean): void => {
      for (let output = outputs[next]; output && test(output); output = outputs[++next]) {
        writeRow(cellOf(output), undefined, output);
      }
    };
    for (const input of inputs) {
      writeOutputsWhile((output) => output.name < input.name);
      const cell = cellOf(input);
      const output = outputs[next];
      const shared = output?.name === input.name && isAlike(cell, cellOf(output));
      writeRow(cell, input, shared ? outputs[next++] : undefined);
    }
    writeOutputsWhile(() => true);
    shape.rowForms.push(0);
  };
}

export function encodeShape(pkg: Package): Shape {
  const { members, types, warnings, ...info } = pkg;
  const shape: Shape = {
    info,
    members: [],
    idPrefixes: [],
    idSuffixes: [],
    types: [],
    typeDetails: [],
    rowForms: [],
    forms: [],
    rowNames: [],
    names: [],
    rowNotes: [],
    notes: [],
    rowTypes: [],
  };
  const writeRows = rowWriter(shape, types);

  function writeMember(member: Member): ShapeMember {
    const { inputs, outputs, config, methods, terraformName, ...rest } = member;
    writeRows(inputs, outputs);
    if (config) writeRows(config, []);
    return {
      ...rest,
      id: member.id === qualify(member.module, member.name) ? undefined : member.id,
      description: digestProse(member.description),
      importDocs: digestProse(member.importDocs),
      examples: joinedExample(member),
      config: config && true,
      methods: methods?.map(writeMember),
    };
  }
  shape.members = members.map(writeMember);

  const internDetail = interner(shape.typeDetails);
  let lastId = "";
  for (const type of types) {
    const prefix = sharedLength(lastId, type.id);
    shape.idPrefixes.push(prefix);
    shape.idSuffixes.push(type.id.slice(prefix));
    lastId = type.id;
    const detail = detailOf(type);
    shape.types.push(internDetail(JSON.stringify(detail), () => detail));
    if (type.kind === "object") writeRows(type.input ?? [], type.output ?? []);
  }
  return shape;
}
