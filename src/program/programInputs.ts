import { joinPath } from "../model/ids";
import type { Member } from "../model/member";
import { getOrMake } from "../model/plainData";
import type { Setting } from "../model/rules/brokenRules";
import { objectsIn } from "../model/typeGraph";
import type { Field, ObjectType, TypeRef, TypeTable } from "../model/types";
import {
  optionsOf,
  type OutputValue,
  type ProgramEntry,
  type ProgramObject,
  type ProgramValue,
  type Use,
} from "./reading";
import type { Span } from "./span";

/** One object among a call's inputs. */
export interface Block {
  path: string;
  /** Absent for the inputs themselves. */
  type?: ObjectType;
  fields: readonly Field[];
  object: ProgramObject;
  /** The span of the key that holds the block, or the block's own where it is an item. */
  at: Span;
  /** The entries that name a field, by the schema's name. */
  set: Map<string, ProgramEntry>;
  /** Keys that name no field. */
  strays: ProgramEntry[];
}

/** An input that a call sets. A list's or map's items come after it, under the same path. */
export interface ProgramSetting extends Setting {
  /** The span of the key, or of the item. */
  at: Span;
  /** The output that is passed to the input. */
  reference?: OutputValue;
  /** Whether it is an item of a list or a value of a map. */
  within?: "list" | "map";
  /** False where a condition, or a value that is not known, may leave it unset. */
  isCertain: boolean;
}

export interface ProgramInputs {
  blocks: Block[];
  /** An open setting stands for a block whose keys are not all known. */
  settings: ProgramSetting[];
}

const indexes = new WeakMap<readonly Field[], Map<Use["spell"], Map<string, Field>>>();

/** A Python dict takes the schema's spelling too, and a keyword may end in an underscore. */
export function fieldSpelled(
  fields: readonly Field[],
  key: string,
  spell: Use["spell"],
): Field | undefined {
  const bySpelling = getOrMake(indexes, fields, () => new Map<Use["spell"], Map<string, Field>>());
  const index = getOrMake(bySpelling, spell, () => {
    return new Map([
      ...fields.map((field) => [spell(field.name), field] as const),
      ...fields.map((field) => [field.name, field] as const),
    ]);
  });
  return index.get(key) ?? index.get(key.replace(/^(resource_name|opts)_$/, "$1"));
}

/** The options of a union that best match an object's constants and keys. */
function likeliest(
  options: ObjectType[],
  object: ProgramObject,
  spell: Use["spell"],
): ObjectType[] {
  if (options.length < 2) return options;
  const misfits = options.map(({ input = [] }) =>
    object.entries.reduce((sum, { key, value }) => {
      const field = fieldSpelled(input, key, spell);
      if (!field) return sum + 1;
      const contradicts =
        field.constant !== undefined && value.kind === "literal" && value.value !== field.constant;
      return contradicts ? Infinity : sum;
    }, 0),
  );
  const fewest = Math.min(...misfits);
  return options.filter((_, at) => misfits[at] === fewest).slice(0, 1);
}

function alternatives(type: TypeRef): TypeRef[] {
  return type.kind === "union" ? type.options.flatMap(alternatives) : [type];
}

function itemsOf(type: TypeRef, kind: "array" | "map"): TypeRef | undefined {
  return alternatives(type).flatMap((one) => (one.kind === kind ? one.items : []))[0];
}

type Signature = Pick<Member, "inputs" | "positional">;

/** The inputs that a function takes by position. Unless its schema orders them, generators sort them by name. */
export function namesByPosition(use: Use, { inputs, positional }: Signature): string[] | undefined {
  return positional ?? (use.namesByPosition && inputs.map(({ name }) => name).sort());
}

/** A call's inputs, with a name for each that it gives by position. */
function argumentsOf(use: Use, member: Signature): ProgramValue {
  const names = use.positional.length > 0 && namesByPosition(use, member);
  if (!names) return use.inputs;
  const entries = names.flatMap((name, index) => {
    const value = use.positional[index];
    return value ? { key: use.spell(name), value, at: "at" in value ? value.at : use.at } : [];
  });
  const keywords = use.namesByPosition && use.inputs.kind === "object" ? use.inputs : undefined;
  return {
    kind: "object",
    at: use.at,
    ...keywords,
    entries: [...entries, ...(keywords?.entries ?? [])],
  };
}

type InputPosition = Pick<ProgramSetting, "path" | "at" | "within" | "isCertain">;

/**
 * Lays a call's arguments over a member's fields, so that map keys stay out of paths. A list that
 * stands where one block belongs, or the reverse, is still entered: it may be for another version.
 */
export function programInputs(use: Use, member: Signature, types: TypeTable): ProgramInputs {
  const found: ProgramInputs = { blocks: [], settings: [] };
  // A shared value may be reached by very many paths.
  const seen = new Map<ProgramValue, Set<string>>();

  function enter(object: ProgramObject, place: InputPosition, type?: ObjectType): void {
    const { path, at, isCertain } = place;
    const fields = type ? (type.input ?? []) : member.inputs;
    const block: Block = { path, type, fields, object, at, set: new Map(), strays: [] };
    found.blocks.push(block);
    if (object.openAt) found.settings.push({ ...place, at: object.openAt, isOpen: true });
    for (const entry of object.entries) {
      const field = fieldSpelled(fields, entry.key, use.spell);
      if (field) {
        block.set.set(field.name, entry);
        visit(entry.value, field.type, {
          path: joinPath(path, field.name),
          at: entry.at,
          isCertain,
        });
      } else block.strays.push(entry);
    }
  }

  function visitItem(item: ProgramValue, type: TypeRef, place: InputPosition): void {
    for (const option of optionsOf(item)) {
      const isCertain = place.isCertain && option === item;
      if ("at" in option) visit(option, type, { ...place, at: option.at, isCertain });
    }
  }

  function visitObject(object: ProgramObject, type: TypeRef, place: InputPosition): void {
    const inMap = itemsOf(type, "map");
    if (!inMap) {
      const [option] = likeliest(objectsIn(type, types), object, use.spell);
      if (option) enter(object, place, option);
      return;
    }
    for (const { value, at } of object.entries)
      visit(value, inMap, { ...place, at, within: "map" });
    if (object.openAt)
      visit({ kind: "unknown", at: object.openAt }, inMap, { ...place, within: "map" });
  }

  function visit(value: ProgramValue, type: TypeRef, place: InputPosition): void {
    if (value.kind === "object" || value.kind === "list") {
      const paths = getOrMake(seen, value, () => new Set<string>());
      if (paths.has(place.path)) return;
      paths.add(place.path);
    }
    switch (value.kind) {
      case "absent":
        return;
      case "either":
        for (const option of value.options) visit(option, type, { ...place, isCertain: false });
        return;
      case "literal":
        found.settings.push({ value: value.value, ...place });
        return;
      case "output":
      case "unknown": {
        const isScalar = value.kind === "unknown" && value.type !== undefined;
        found.settings.push({
          ...place,
          reference: value.kind === "output" ? value : undefined,
          isCertain: place.isCertain && (isScalar || value.kind === "output"),
          isOpen: !isScalar && objectsIn(type, types).length > 0,
        });
        return;
      }
      case "list": {
        const isCounted = value.isExact && value.items.every(({ kind }) => kind !== "either");
        const isCertain = place.isCertain && value.isExact;
        found.settings.push({
          ...place,
          isCertain,
          items: isCounted ? value.items.length : undefined,
        });
        const items = itemsOf(type, "array") ?? type;
        for (const item of value.items)
          visitItem(item, items, { ...place, isCertain, within: "list" });
        return;
      }
      case "object":
        found.settings.push(place);
        visitObject(value, type, place);
    }
  }

  const options = optionsOf(argumentsOf(use, member));
  for (const value of options) {
    const place = { path: "", at: use.at, isCertain: options.length === 1 };
    if (value.kind === "object") enter(value, place);
    else if (value.kind === "absent") enter({ kind: "object", entries: [], at: use.at }, place);
    else found.settings.push({ ...place, isOpen: true });
  }
  return found;
}
