import { isDeepStrictEqual } from "node:util";
import { typeTable } from "../../src/model/types";

/** Pairs up two lists by a key. A side that lacks an entry has `undefined`. */
function paired(left, right, key) {
  const [a, b] = [left, right].map((list) => new Map(list.map((item) => [item[key], item])));
  return [...new Set([...a.keys(), ...b.keys()])].map((name) => [name, a.get(name), b.get(name)]);
}

/**
 * Where the model of a schema and the model of its SDK differ, leaving out only what an SDK loses.
 * It is stricter than the product's comparer, which also forgives a renamed type or other docs.
 */
export function readerDifferences(schema, sdk) {
  const found = [];
  const [schemaTypes, sdkTypes] = [typeTable(schema.types), typeTable(sdk.types)];
  const visited = new Set();

  function same(where, what, a, b) {
    const equal = isDeepStrictEqual(a, b);
    if (!equal) found.push({ where, what, schema: a, sdk: b });
    return equal;
  }

  const sameKeys = (where, keys, a, b) => keys.forEach((key) => same(where, key, a[key], b[key]));
  const bothExist = (where, a, b) => same(where, "exists", Boolean(a), Boolean(b));

  function spelled(type) {
    if (type.kind === "integer") return "number";
    if (type.kind === "union") return [...new Set(type.options.map(spelled))].sort().join("|");
    if (type.items) return `${type.kind}<${type.plainItems ? "plain " : ""}${spelled(type.items)}>`;
    return type.kind === "external"
      ? `${type.package}/${type.module}/${type.name}`
      : (type.id ?? type.kind);
  }

  function compareNamed(type, side) {
    if (type.items) return compareNamed(type.items, side);
    if (type.options) return type.options.forEach((option) => compareNamed(option, side));
    if (type.kind !== "named" || visited.has(`${side} ${type.id}`)) return;
    visited.add(`${side} ${type.id}`);
    const [a, b] = [schemaTypes.get(type.id), sdkTypes.get(type.id)];
    if (!same(type.id, "kind", a?.kind, b?.kind)) return;
    same(type.id, "namespace", a.moduleIn?.typescript, b.moduleIn?.typescript);
    if (a.kind === "object")
      return compareFields(`type ${type.id}`, a[side], b[side] ?? [], side, false);
    const valuesOf = ({ values }) => values.map(({ name, value }) => [name, value]);
    same(type.id, "values", valuesOf(a), valuesOf(b));
  }

  function compareTypes(where, a, b, side) {
    if (same(where, "type", spelled(a), spelled(b))) compareNamed(a, side);
  }

  function compareFields(owner, left, right, side, onResource) {
    for (const [name, a, b] of paired(left, right, "name")) {
      const where = `${owner} ${side} ${name}`;
      if (!bothExist(where, a, b)) continue;
      sameKeys(
        where,
        ["required", "deprecated", "constant", "default", "environment", "plain", "facts"],
        a,
        b,
      );
      same(where, "description", a.description?.text, b.description?.text);
      if (onResource && sdk.knows.resourceSecrets) same(where, "secret", a.secret, b.secret);
      if (onResource && side === "output")
        same(where, "replaces", a.replaces === "sdk", b.replaces === "sdk");
      compareTypes(where, a.type, b.type, side);
    }
  }

  function compareMembers(left, right) {
    for (const [token, a, b] of paired(left, right, "token")) {
      if (!bothExist(token, a, b)) continue;
      sameKeys(
        token,
        [
          "id",
          "kind",
          "role",
          "aliases",
          "deprecated",
          "positional",
          "onlyForm",
          "isArgsNameTaken",
        ],
        a,
        b,
      );
      for (const docs of ["description", "importDocs"])
        same(token, docs, a[docs]?.text, b[docs]?.text);
      const examplesOf = ({ examples = [] }) =>
        examples
          .filter(({ languages }) => languages.includes("typescript"))
          .map(({ title, body }) => [title, body.text]);
      same(token, "examples", examplesOf(a), examplesOf(b));
      compareFields(token, a.inputs, b.inputs, "input", a.kind === "resource");
      compareFields(token, a.outputs, b.outputs, "output", a.kind === "resource");
      compareFields(`${token} config`, a.config ?? [], b.config ?? [], "input", false);
      if (bothExist(`${token} result`, a.returns, b.returns) && a.returns) {
        compareTypes(`${token} result`, a.returns, b.returns, "output");
      }
      compareMembers(a.methods ?? [], b.methods ?? []);
    }
  }

  sameKeys("package", ["packageName", "hasLegacyNames"], schema.sdk.typescript, sdk.sdk.typescript);
  same("package", "name", schema.name, sdk.name);
  compareMembers(schema.members, sdk.members);
  return found;
}
