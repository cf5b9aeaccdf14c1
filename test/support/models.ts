import { byId, byName } from "../../src/model/text";

// Builders for tiny models. A bare string stands for a primitive type, or for `any`.

const toType = (type) => (typeof type === "string" ? { kind: type } : type);

export const named = (id) => ({ kind: "named", id });
export const arrayOf = (items) => ({ kind: "array", items: toType(items) });
export const mapOf = (items) => ({ kind: "map", items: toType(items) });
export const oneOf = (...options) => ({ kind: "union", options: options.map(toType) });

export const field = (name, type = "string", rest = {}) => ({ name, type: toType(type), ...rest });

function nameParts(id) {
  const dot = id.lastIndexOf(".");
  return { id, module: id.slice(0, Math.max(dot, 0)), name: id.slice(dot + 1) };
}

export function objectType(id, fields, rest = {}) {
  const sorted = fields.toSorted(byName);
  return { kind: "object", ...nameParts(id), input: sorted, output: sorted, ...rest };
}

export function enumType(id, values) {
  const members = values.map((value) => ({ value, name: String(value) }));
  return { kind: "enum", ...nameParts(id), base: typeof values[0], values: members };
}

export function resource(id, inputs = [], outputs = [], rest = {}) {
  const parts = nameParts(id);
  return {
    kind: "resource",
    ...parts,
    token: `demo:${parts.module || "index"}:${parts.name}`,
    inputs: inputs.toSorted(byName),
    outputs: outputs.toSorted(byName),
    ...rest,
  };
}

export const func = (id, inputs, outputs, rest = {}) =>
  resource(id, inputs, outputs, { kind: "function", ...rest });

export function demoPackage(members, types = [], rest = {}) {
  return {
    name: "demo",
    version: "1.0.0",
    origin: "schema",
    knows: {
      integers: true,
      resourceSecrets: true,
      nestedSecrets: true,
      replacement: true,
      python: true,
    },
    sdk: {
      npmName: "@pulumi/demo",
      pythonName: "pulumi_demo",
      legacyTypeScript: false,
      legacyPython: false,
      typedDicts: true,
    },
    members: members.toSorted(byId),
    types: types.toSorted(byId),
    warnings: [],
    ...rest,
  };
}
