import type { Member } from "../model/member";
import { qualify } from "../model/names";
import type { Package } from "../model/package";
import type { Field, NamedType, TypeRef } from "../model/types";
import { FLAGS, LOCAL_TYPE, mapTypeIds, type Shape, type ShapeMember } from "./shape";

type Notes = Partial<Field>;

function entryAt<T>(values: readonly T[], position: number): T {
  const value = values[position];
  if (value === undefined) throw new Error("The version's shape file is damaged.");
  return value;
}

function cursor<T>(values: readonly T[]): () => T {
  let position = 0;
  return () => entryAt(values, position++);
}

function toField(name: string, type: TypeRef, flags: number, notes: Notes): Field {
  const field: Field = { name, type, ...notes };
  if (flags & FLAGS.required) field.required = true;
  if (flags & FLAGS.plain) field.plain = true;
  if (flags & FLAGS.secret) field.secret = true;
  return field;
}

/** Gives a function that reads the next list of inputs and outputs from the row columns. */
function rowReader(shape: Shape, ids: string[]): () => Pick<Member, "inputs" | "outputs"> {
  const nextForm = cursor(shape.rowForms);
  const nextName = cursor(shape.rowNames);
  const nextNote = cursor(shape.rowNotes);
  const nextType = cursor(shape.rowTypes);
  const newNote = cursor(shape.notes);
  const names = shape.names.map((name) => ({ name, notes: [] as Notes[] }));
  const newName = cursor(names);
  let lastType = 0;
  const fillIn = (id: string): string =>
    id === LOCAL_TYPE ? entryAt(ids, (lastType += nextType())) : id;

  return () => {
    const inputs: Field[] = [];
    const outputs: Field[] = [];
    for (let position = nextForm(); position !== 0; position = nextForm()) {
      const form = entryAt(shape.forms, position - 1);
      const namePosition = nextName();
      const { name, notes } = namePosition === 0 ? newName() : entryAt(names, namePosition - 1);
      const distance = nextNote();
      if (distance === 0) {
        const note = newNote();
        notes.push(typeof note !== "string" ? note : note ? { description: { text: note } } : {});
      }
      const note = entryAt(notes, notes.length - Math.max(distance, 1));
      const type = mapTypeIds(form.type, fillIn);
      if (form.input !== undefined) inputs.push(toField(name, type, form.input, note));
      if (form.output !== undefined) outputs.push(toField(name, type, form.output, note));
    }
    return { inputs, outputs };
  };
}

/** The package again, with a digest for each text, one for all examples, and no warnings. */
export function decodeShape(shape: Shape): Package {
  let lastId = "";
  const ids = shape.idSuffixes.map(
    (suffix, index) => (lastId = lastId.slice(0, shape.idPrefixes[index]) + suffix),
  );
  const readRows = rowReader(shape, ids);

  const readMember = ({ id, config, methods, ...rest }: ShapeMember): Member => ({
    ...rest,
    id: id ?? qualify(rest.module, rest.name),
    ...readRows(),
    config: config && readRows().inputs,
    methods: methods?.map(readMember),
  });
  const members = shape.members.map(readMember);

  const types = ids.map((id, index): NamedType => {
    const { parts, ...detail } = entryAt(shape.typeDetails, entryAt(shape.types, index));
    const dot = id.lastIndexOf(".");
    const [module, name] = parts ?? [id.slice(0, Math.max(dot, 0)), id.slice(dot + 1)];
    if (detail.kind === "enum") return { ...detail, id, module, name };
    const { inputs, outputs } = readRows();
    const sides = { input: detail.input && inputs, output: detail.output && outputs };
    return { ...detail, id, module, name, ...sides };
  });

  return { ...shape.info, members, types, warnings: [] };
}
