import { decodeGraph, encodeGraph } from "../../src/format/graph/graph";
import { messageOf } from "../../src/languages/messageOf";
import { splitId } from "../../src/model/ids";
import { byId, byName } from "../../src/model/words/text";

// Builders for tiny models. A bare string stands for a primitive type, or for `any`.

const toType = (type) => (typeof type === "string" ? { kind: type } : type);

export const named = (id) => ({ kind: "named", id });
export const arrayOf = (items) => ({ kind: "array", items: toType(items) });
export const mapOf = (items) => ({ kind: "map", items: toType(items) });
export const oneOf = (...options) => ({ kind: "union", options: options.map(toType) });

export const field = (name, type = "string", rest = {}) => ({ name, type: toType(type), ...rest });

export function objectType(id, fields, rest = {}) {
  const sorted = fields.toSorted(byName);
  return { kind: "object", ...splitId(id), input: sorted, output: sorted, ...rest };
}

export function enumType(id, values) {
  const members = values.map((value) => ({ value, name: String(value) }));
  return { kind: "enum", ...splitId(id), base: typeof values[0], values: members };
}

export function resource(id, inputs = [], outputs = [], rest = {}) {
  const parts = splitId(id);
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

/** `both` changes every language's SDK. */
export const demoSdks = (both = {}) => ({
  typescript: {
    packageName: "@pulumi/demo",
    hasLegacyNames: false,
    typesPlainObjects: true,
    ...both,
  },
  python: { packageName: "pulumi_demo", hasLegacyNames: false, typesPlainObjects: true, ...both },
});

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
      languages: ["typescript", "python"],
    },
    sdk: demoSdks(),
    members: members.toSorted(byId),
    types: types.toSorted(byId),
    handWritten: [],
    warnings: [],
    ...rest,
  };
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** A package as a comparison of stored versions sees it. */
export const throughGraph = (pkg) => decodeGraph(throughJson(encodeGraph(pkg)));

/** With the words and the `likely` that reports give each change. */
export const worded = (changes) =>
  changes.map((change) => ({
    ...change,
    message: messageOf(change),
    likely: change.says.likely || undefined,
  }));
