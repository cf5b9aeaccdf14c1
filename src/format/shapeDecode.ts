import type { Member } from "../model/member";
import { qualify } from "../model/names";
import type { Package } from "../model/package";
import type { Prose } from "../model/prose";
import { leavesOf } from "../model/typeGraph";
import type { Field, NamedType, TypeRef } from "../model/types";
import {
  bridgedIds,
  bridgedToken,
  FLAGS,
  LOCAL_TYPE,
  mapTypeIds,
  type Digest,
  type Shape,
  type ShapeMember,
} from "./shape";
import { DIGEST_LENGTH } from "./shapeDigest";

type Note = Omit<Field, "name" | "type">;
type ReadRows = (holder: string) => Pick<Member, "inputs" | "outputs">;

function entryAt<T>(values: readonly T[], position: number): T {
  const value = values[position];
  if (value === undefined) throw new Error("The version's shape file is damaged.");
  return value;
}

function cursor<T>(values: readonly T[]): () => T {
  let position = 0;
  return () => entryAt(values, position++);
}

function unpackDigest(digest: Digest): Prose | undefined {
  if (typeof digest !== "string") return { text: digest[0], python: digest[1] };
  return digest === "" ? undefined : { text: digest };
}

/** Every field gets the same keys, which keeps the comparer's loops on one object layout. */
function toField(name: string, type: TypeRef, flags: number, note: Note): Field {
  return {
    name,
    type,
    required: flags & FLAGS.required ? true : undefined,
    plain: flags & FLAGS.plain ? true : undefined,
    secret: flags & FLAGS.secret ? true : undefined,
    requiredInPython: note.requiredInPython,
    deprecated: note.deprecated,
    replaces: note.replaces,
    constant: note.constant,
    default: note.default,
    environment: note.environment,
    description: note.description,
    facts: note.facts,
  } as const satisfies Record<keyof Field, unknown>;
}

/** Gives a function that reads the next list of inputs and outputs. It completes `ids` as it goes. */
function rowReader(shape: Shape, ids: Shape["ids"]): ReadRows {
  const nextForm = cursor(shape.rowForms);
  const nextName = cursor(shape.rowNames);
  const nextNote = cursor(shape.rowNotes);
  const nextType = cursor(shape.rowTypes);
  const names = shape.names.map((name) => ({ name, notes: [] as Note[] }));
  const newName = cursor(names);
  const holdsLocal = shape.forms.map((form) =>
    leavesOf(form.type).some((leaf) => leaf.kind === "named"),
  );
  let notesRead = 0;
  let lastType = 0;

  function newNote(): Note {
    const start = notesRead * DIGEST_LENGTH;
    const text = shape.noteDigests.slice(start, start + DIGEST_LENGTH).trim();
    const position = entryAt(shape.noteExtras, notesRead++);
    if (position === 0) return { description: unpackDigest(text) };
    const { python, ...rest } = entryAt(shape.extras, position);
    return { ...rest, description: unpackDigest(python === undefined ? text : [text, python]) };
  }

  function nextId(holder: string, name: string): string {
    const id = entryAt(ids, (lastType += nextType()));
    return typeof id === "string" ? id : (ids[lastType] = entryAt(bridgedIds(holder, name), id));
  }

  return (holder) => {
    const inputs: Field[] = [];
    const outputs: Field[] = [];
    for (let position = nextForm(); position !== 0; position = nextForm()) {
      const form = entryAt(shape.forms, position - 1);
      const namePosition = nextName();
      const { name, notes } = namePosition === 0 ? newName() : entryAt(names, namePosition - 1);
      const distance = nextNote();
      if (distance === 0) notes.push(newNote());
      const note = entryAt(notes, notes.length - Math.max(distance, 1));
      const type = holdsLocal[position - 1]
        ? mapTypeIds(form.type, (id) => (id === LOCAL_TYPE ? nextId(holder, name) : id))
        : form.type;
      const input = form.input === undefined ? undefined : toField(name, type, form.input, note);
      if (input) inputs.push(input);
      if (form.output === undefined) continue;
      outputs.push(
        input && form.input === form.output ? input : toField(name, type, form.output, note),
      );
    }
    return { inputs, outputs };
  };
}

/** The package again, with a digest for each text and one for all of a member's examples. */
export function decodeShape(shape: Shape): Package {
  const ids = [...shape.ids];
  const readRows = rowReader(shape, ids);

  function readMember({ docs, config, methods, ...rest }: ShapeMember): Member {
    const id = rest.id ?? qualify(rest.module, rest.name);
    const [description, importDocs, body] = docs.map(unpackDigest);
    return {
      ...rest,
      id,
      token: rest.token ?? bridgedToken(shape.info.name, rest),
      description,
      importDocs,
      examples: body && [
        { body, languages: body.python === undefined ? ["typescript"] : ["typescript", "python"] },
      ],
      ...readRows(id),
      config: config && readRows(id).inputs,
      methods: methods?.map(readMember),
    };
  }
  const members = shape.members.map(readMember);

  const types = shape.types.map((position, index): NamedType => {
    const id = String(entryAt(ids, index));
    const { parts, ...detail } = entryAt(shape.typeDetails, position);
    const dot = id.lastIndexOf(".");
    const [module, name] = parts ?? [id.slice(0, Math.max(dot, 0)), id.slice(dot + 1)];
    if (detail.kind === "enum") return { ...detail, id, module, name };
    const { inputs, outputs } = readRows(id);
    const { kind, token, namespace, description, pythonModule } = detail;
    const [input, output] = [detail.input && inputs, detail.output && outputs];
    return { kind, id, module, name, token, namespace, description, pythonModule, input, output };
  });

  return { ...shape.info, members, types, warnings: shape.warnings };
}
