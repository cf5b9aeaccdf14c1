import type { Change } from "../../model/changes/change";
import { lastName, splitId } from "../../model/ids";
import type { Member } from "../../model/member";
import { isJsonObject, type JsonObject } from "../../model/changes/stack";
import type { Field, ObjectType, Scalar, TypeRef, TypeTable } from "../../model/types";
import { reaches } from "./reaches";

/** The engine's mark on a value that is a secret, an asset or a resource reference. */
const SIGNATURE = "4dabf18193072939515e22adb298388d";

/** One object in a resource's inputs, with the names that it sets. */
interface Block {
  path: string;
  /** Absent for the inputs themselves. */
  type?: string;
  set: Set<string>;
  values: JsonObject;
}

export interface InputUsage {
  blocks: Block[];
  /** The paths of encrypted values, within which anything may be set. */
  sealed: string[];
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives the value within a secret that was exported with `--show-secrets`. */
function unseal(secret: JsonObject): unknown {
  return typeof secret.plaintext === "string" ? parsed(secret.plaintext) : secret.value;
}

/** A union's option does not apply to a value that contradicts one of its constants. */
function admits(type: ObjectType, value: JsonObject): boolean {
  return (type.input ?? []).every(
    ({ name, constant }) =>
      constant === undefined || !Object.hasOwn(value, name) || value[name] === constant,
  );
}

/** Walks the values along their types, since a map's keys are not part of a path. */
export function inputUsage(inputs: JsonObject, member: Member, types: TypeTable): InputUsage {
  const usage: InputUsage = { blocks: [], sealed: [] };
  const pending: [value: unknown, type: TypeRef, path: string][] = [];
  // Options of a union may lead to one type by many ways; each value is read once as each type.
  const seen = new Map<JsonObject, Set<string>>();

  function enter(value: JsonObject, fields: readonly Field[], path: string, type?: string): void {
    // A Terraform bridge writes the defaults that it filled in among the inputs, and lists them.
    const filledIn = Array.isArray(value.__defaults) ? value.__defaults : [];
    const set = new Set(
      Object.keys(value).filter((key) => value[key] !== null && !filledIn.includes(key)),
    );
    usage.blocks.push({ path, type, set, values: value });
    for (const { name, type: held } of fields) {
      if (set.has(name)) pending.push([value[name], held, path === "" ? name : `${path}.${name}`]);
    }
  }

  enter(inputs, [...member.inputs, ...(member.config ?? [])], "");
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [value, type, path] = next;
    if (isJsonObject(value) && SIGNATURE in value) {
      const plain = unseal(value);
      if (plain === undefined) usage.sealed.push(path);
      else pending.push([plain, type, path]);
    } else if (typeof value === "string" && member.role === "provider" && /^[[{]/.test(value)) {
      // A provider's settings are stored as text, so its objects and lists are JSON.
      pending.push([parsed(value), type, path]);
    } else if (type.kind === "union") {
      for (const option of type.options) pending.push([value, option, path]);
    } else if (type.kind === "array" && Array.isArray(value)) {
      for (const item of value) pending.push([item, type.items, path]);
    } else if (type.kind === "map" && isJsonObject(value)) {
      for (const item of Object.values(value)) pending.push([item, type.items, path]);
    } else if (type.kind === "named" && isJsonObject(value)) {
      const named = types.get(type.id);
      const readAs = seen.get(value) ?? new Set();
      if (named?.kind !== "object" || readAs.has(named.id) || !admits(named, value)) continue;
      seen.set(value, readAs.add(named.id));
      enter(value, named.input ?? [], path, named.id);
    }
  }
  return usage;
}

/** The scalars in a value. Undefined where a secret hides them. */
function scalarsIn(value: unknown): Scalar[] | undefined {
  if (typeof value !== "object") return [value as Scalar];
  if (value === null) return [];
  if (SIGNATURE in value) return undefined;
  const items = Object.values(value).map(scalarsIn);
  return items.every((item) => item !== undefined) ? items.flat() : undefined;
}

/** Undefined where the path lies within a secret. */
function isSetAt(path: string, { blocks, sealed }: InputUsage): boolean | undefined {
  if (sealed.some((secret) => path.startsWith(`${secret}.`))) return undefined;
  const { module: holder, name } = splitId(path);
  return blocks.some((block) => block.path === holder && block.set.has(name));
}

/** Whether a change to an input meets what a resource sets. */
export function meetsUsage(change: Change, usage: InputUsage): boolean {
  if (change.kind === "added" && change.severity === "safe") return false;
  if (usage.sealed.some((path) => change.path.startsWith(`${path}.`))) return true;
  const everywhere = change.places !== undefined || change.recursive;
  return usage.blocks.some(({ path, type, set, values }) => {
    if (type === undefined ? change.holders : !change.holders?.includes(type)) return false;
    const prefix = path === "" ? "" : `${path}.`;
    const beneath = change.path.startsWith(prefix) ? change.path.slice(prefix.length) : undefined;
    const name = everywhere ? lastName(change.path) : beneath;
    if (name === undefined) return false;
    const isSet = set.has(name);
    const value = isSet ? values[name] : undefined;
    return reaches(change, {
      isSet,
      scalars: isSet ? scalarsIn(value) : [],
      items: Array.isArray(value) ? value.length : undefined,
      isSetAt: (other) => isSetAt(other, usage),
    });
  });
}
