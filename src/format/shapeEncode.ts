import type { Member } from "../model/member";
import { qualify } from "../model/names";
import type { Package } from "../model/package";
import { sameData } from "../model/plainData";
import { joinExamples, type Prose } from "../model/prose";
import type { Field, NamedType, TypeRef } from "../model/types";
import { bridgedIds, bridgedToken, FLAGS, LOCAL_TYPE, mapTypeIds, type Digest, type Extras, type Form, type Shape, type ShapeMember, type TypeDetail } from "./shape";
import { DIGEST_LENGTH, digestProse, digestText } from "./shapeDigest";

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

function extrasOf(field: Field): Extras | undefined {
  const { facts, deprecated, replaces, constant, environment, requiredInPython } = field;
  const python = field.description?.python;
  const any =
    facts ?? deprecated ?? replaces ?? constant ?? environment ?? requiredInPython ?? field.default;
  if (any === undefined && python === undefined) return undefined;
  return {
    ...{ facts, deprecated, replaces, constant, environment, requiredInPython },
    default: field.default,
    python: python === undefined ? undefined : digestText(python),
  };
}

function packDigest(prose: Prose | undefined): Digest {
  const { text = "", python } = digestProse(prose) ?? {};
  return python === undefined ? text : [text, python];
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

/** Appends one holder's inputs and outputs to the row columns. */
type WriteRows = (holder: string, inputs: Field[], outputs: Field[]) => void;

function rowWriter(shape: Shape, types: readonly NamedType[]): WriteRows {
  const typeIndex = new Map(types.map((type, index) => [type.id, index]));
  const internForm = interner(shape.forms);
  const internExtras = interner(shape.extras);
  const noExtras = internExtras("{}", () => ({}));
  const names = new Map<string, { position: number; notes: Map<string, number> }>();
  let lastType = 0;

  const blank = (type: TypeRef): TypeRef =>
    mapTypeIds(type, (id) => (typeIndex.has(id) ? LOCAL_TYPE : id));

  // Spelt out for the common kinds, since JSON.stringify would double the encoding time.
  function keyOf(type: TypeRef): string {
    if (type.kind === "string" || type.kind === "number" || type.kind === "boolean") {
      return type.kind;
    }
    if ((type.kind === "array" || type.kind === "map") && !type.plainItems) {
      return type.kind + keyOf(type.items);
    }
    return type.kind === "named" && typeIndex.has(type.id) ? "local" : JSON.stringify(blank(type));
  }

  function writeNameAndNote(field: Field): void {
    let name = names.get(field.name);
    shape.rowNames.push(name?.position ?? 0);
    if (!name) {
      name = { position: shape.names.push(field.name), notes: new Map() };
      names.set(field.name, name);
    }
    const digest = digestText(field.description?.text ?? "").padEnd(DIGEST_LENGTH);
    const extras = extrasOf(field);
    const position = extras ? internExtras(JSON.stringify(extras), () => extras) : noExtras;
    const seenAt = name.notes.get(digest + position);
    shape.rowNotes.push(seenAt === undefined ? 0 : name.notes.size - seenAt);
    if (seenAt !== undefined) return;
    name.notes.set(digest + position, name.notes.size);
    shape.noteDigests += digest;
    shape.noteExtras.push(position);
  }

  function writeRow(holder: string, field: Field, input?: number, output?: number): void {
    const makeForm = (): Form => ({ type: blank(field.type), input, output });
    shape.rowForms.push(internForm(`${input} ${output} ${keyOf(field.type)}`, makeForm) + 1);
    writeNameAndNote(field);
    mapTypeIds(field.type, (id) => {
      const index = typeIndex.get(id);
      if (index === undefined) return id;
      shape.rowTypes.push(index - lastType);
      lastType = index;
      if (shape.ids[index] === undefined) {
        const guess = bridgedIds(holder, field.name).indexOf(id);
        shape.ids[index] = guess < 0 ? id : guess;
      }
      return id;
    });
  }

  return (holder, inputs, outputs) => {
    let next = 0;
    const writeOutputsBefore = (name?: string): void => {
      for (let output = outputs[next]; output; output = outputs[++next]) {
        if (name !== undefined && output.name >= name) return;
        writeRow(holder, output, undefined, flagsOf(output));
      }
    };
    for (const input of inputs) {
      writeOutputsBefore(input.name);
      const output = outputs[next];
      const shared = output && differOnlyInFlags(input, output);
      if (shared) next++;
      writeRow(holder, input, flagsOf(input), shared ? flagsOf(output) : undefined);
    }
    writeOutputsBefore();
    shape.rowForms.push(0);
  };
}

function differOnlyInFlags(a: Field, b: Field): boolean {
  return (
    a.name === b.name &&
    sameData(a.type, b.type) &&
    a.description?.text === b.description?.text &&
    sameData(extrasOf(a), extrasOf(b))
  );
}

export function encodeShape(pkg: Package): Shape {
  const { members, types, warnings, ...info } = pkg;
  const shape: Shape = {
    info,
    warnings,
    members: [],
    ids: new Array<string>(types.length),
    types: [],
    typeDetails: [],
    rowForms: [],
    forms: [],
    rowNames: [],
    names: [],
    rowNotes: [],
    noteDigests: "",
    noteExtras: [],
    extras: [],
    rowTypes: [],
  };
  const writeRows = rowWriter(shape, types);

  function writeMember(member: Member): ShapeMember {
    const { id, token, inputs, outputs, config, methods, terraformName, ...rest } = member;
    const { description, importDocs, examples, ...plain } = rest;
    writeRows(id, inputs, outputs);
    if (config) writeRows(id, config, []);
    return {
      ...plain,
      id: id === qualify(member.module, member.name) ? undefined : id,
      token: token === bridgedToken(info.name, member) ? undefined : token,
      docs: [packDigest(description), packDigest(importDocs), packDigest(joinExamples(examples))],
      config: config && true,
      methods: methods?.map(writeMember),
    };
  }
  shape.members = members.map(writeMember);

  const internDetail = interner(shape.typeDetails);
  for (const [index, type] of types.entries()) {
    shape.ids[index] ??= type.id;
    const detail = detailOf(type);
    shape.types.push(internDetail(JSON.stringify(detail), () => detail));
    if (type.kind === "object") writeRows(type.id, type.input ?? [], type.output ?? []);
  }
  return shape;
}
