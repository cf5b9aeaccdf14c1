import { isJsonObject, type JsonObject } from "../model/changes/stack";
import { isSealed, parsedJson, setKeysOf, unseal } from "../model/changes/stackValues";
import type { Member } from "../model/member";
import type { ProgramValue, Use } from "./reading";
import type { Span } from "./span";

const MAX_DEPTH = 100;

function valueOf(json: unknown, at: Span, depth = 0): ProgramValue {
  const inner = (held: unknown): ProgramValue => valueOf(held, at, depth + 1);
  if (json === undefined || depth > MAX_DEPTH) return { kind: "unknown", at };
  if (Array.isArray(json)) return { kind: "list", items: json.map(inner), isExact: true, at };
  if (!isJsonObject(json))
    return json === null ? { kind: "absent" } : { kind: "literal", value: json as string, at };
  if (isSealed(json)) return inner(unseal(json));
  return {
    kind: "object",
    entries: setKeysOf(json).map((key) => ({ key, at, value: inner(json[key]) })),
    at,
  };
}

/** A resource of a stack, as the call that would make it. An encrypted secret is a value that is not known. */
export function stackUse(
  inputs: JsonObject | undefined,
  member: Pick<Member, "id" | "role" | "inputs">,
  at: Span,
): Use {
  // A provider's settings are stored as text, so its objects and lists are JSON.
  const settings =
    member.role === "provider" &&
    inputs &&
    Object.entries(inputs).map(([key, value]) => {
      const isText = member.inputs.some(({ name, type }) => name === key && type.kind === "string");
      return [
        key,
        !isText && typeof value === "string" && /^[[{]/.test(value) ? parsedJson(value) : value,
      ] as const;
    });
  const given = valueOf(settings ? Object.fromEntries(settings) : inputs, at);
  return {
    package: "",
    name: member.id,
    at,
    form: "create",
    spell: asWritten,
    lastLine: 0,
    inputs: given,
    positional: [],
  };
}

const asWritten = (name: string): string => name;
