import { moduleName } from "../../languages/names";
import type { FieldNode } from "../../model/fieldTree";
import { moduleSegments } from "../../model/ids";
import { resourceOfMethod, type Member } from "../../model/member";
import type { Dialect, Placed, Writing } from "../code/dialect";
import { call, text, type Expression } from "../code/expression";
import {
  commentLine,
  identifier,
  literal,
  quote,
  typeScriptKey,
  typeScriptLookup,
} from "../code/literals";
import { shortName } from "../code/Names";
import { stepsTo, type Step } from "../code/stepsTo";
import { givesOutput, mapKey, usesOutputForm, type Entry, type Value } from "../values/value";
import { layOutTypeScript } from "./layOutTypeScript";

const CONFIG_TYPES = {
  string: "",
  integer: "Number",
  number: "Number",
  boolean: "Boolean",
  object: "Object",
};

const string = (value: string): Expression => text(literal(value, "typescript"));

function lookupsOf(module: string, name: string): string[] {
  return [...moduleSegments(module), name].map((part) => `.${identifier(part, "typescript")}`);
}

function qualified(alias: string, named: Placed): string {
  return alias + lookupsOf(moduleName(named, "typescript"), named.name).join("");
}

function objectOf(entries: Omit<Entry, "path">[], writing: Writing): Expression {
  const items = entries.map(({ name, value, comments }) => ({
    key: typeScriptKey(name),
    value: expressionOf(value, writing),
    comments: comments.map((comment) => commentLine(comment, "typescript")),
  }));
  return { kind: "object", items };
}

function expressionOf(value: Value, writing: Writing): Expression {
  const { names } = writing;
  switch (value.kind) {
    case "scalar":
      return text(literal(value.value, "typescript"));
    case "enum": {
      // An enum is exported from its module, whatever its namespace under `types` is called.
      const { module, name } = value.type;
      const lookups = [...lookupsOf(module, name), typeScriptLookup(value.member.name)];
      return { kind: "chain", head: writing.alias, lookups };
    }
    case "config": {
      const getter = `require${value.secret ? "Secret" : ""}${CONFIG_TYPES[value.type]}`;
      return call(`config.${getter}`, string(names.configKey(value.node)));
    }
    case "asset":
      return call(`new ${names.pulumi()}.asset.FileAsset`, string(value.path));
    case "archive":
      return call(`new ${names.pulumi()}.asset.FileArchive`, string(value.path));
    case "resource":
      return text(writing.refer(value.ref));
    case "list":
      return {
        kind: "list",
        items: value.items.map((item) => ({ value: expressionOf(item, writing) })),
      };
    case "map":
      return objectOf(
        value.items.map((item, at) => ({
          name: value.keys?.[at] ?? mapKey(at),
          value: item,
          comments: [],
        })),
        writing,
      );
    case "object":
      return objectOf(value.entries, writing);
  }
}

function positionalArguments(order: string[], entries: Entry[], writing: Writing): Expression[] {
  const given = order.map((name) => entries.find((entry) => entry.name === name));
  return given.slice(0, given.findLastIndex(Boolean) + 1).map((entry) => {
    for (const comment of entry?.comments ?? []) writing.note(`In ${entry?.name}: ${comment}`);
    return entry ? expressionOf(entry.value, writing) : text("undefined");
  });
}

function invocation(member: Member, name: string, entries: Entry[], writing: Writing): Expression {
  const callee =
    member.kind === "method"
      ? `${writing.refer({ kind: "resource", id: resourceOfMethod(member) })}.${identifier(member.name, "typescript")}`
      : qualified(writing.alias, member);
  if (member.kind === "resource") {
    return call(`new ${callee}`, string(name), objectOf(entries, writing));
  }
  const form = usesOutputForm(member) ? `${callee}Output` : callee;
  if (member.positional) {
    return call(form, ...positionalArguments(member.positional, entries, writing));
  }
  return member.inputs.length > 0 ? call(form, objectOf(entries, writing)) : call(form);
}

export const typeScriptDialect: Dialect = {
  language: "typescript",
  moduleOf: (packageName) => `@pulumi/${packageName}`,
  qualified,
  invocation,
  construct: (className, name) =>
    call(`new ${className}`, string(name), { kind: "object", items: [] }),
  statement: (expression, variable) =>
    layOutTypeScript(expression, variable && `const ${variable}`),
  config: call("new pulumi.Config"),
  readOutput: readTypeScriptOutput,
};

function lookupOf(step: Step): string {
  const item = step.kind === "list" ? "[0]" : `[${quote(mapKey(0), "typescript")}]`;
  const lookup = step.kind === "field" ? typeScriptLookup(step.name) : item;
  return step.fromOptional ? `?.${lookup.replace(/^\./, "")}` : lookup;
}

function applied(callee: string, steps: Step[]): Expression {
  // Options of a union need not share the field, and nothing tells them apart in general.
  const parameter = steps.some((step) => step.fromUnion) ? "value: any" : "value";
  const body: Expression = { kind: "chain", head: "value", lookups: steps.map(lookupOf) };
  return call(callee, { kind: "arrow", parameter, body });
}

function readTypeScriptOutput(
  member: Member,
  variable: string,
  node: FieldNode,
  { names, types }: Writing,
): string[] {
  const name = names.variable(shortName(node.field.name), "output");
  const steps = stepsTo(node, types, "typescript");
  const exported = (value: Expression): string[] => layOutTypeScript(value, `export const ${name}`);
  if (member.kind !== "resource") {
    return exported(applied(`${variable}.${givesOutput(member) ? "apply" : "then"}`, steps));
  }
  const [lookup = ""] = steps.splice(0, 1).map(lookupOf);
  const output: Expression = { kind: "chain", head: variable, lookups: [lookup] };
  if (steps.length === 0) return exported(output);
  if (lookup.startsWith(".")) return exported(applied(`${variable}${lookup}.apply`, steps));
  // A quoted key may break across lines, which a callee here may not.
  const holder = names.variable("holder", "output");
  return [
    ...layOutTypeScript(output, `const ${holder}`),
    ...exported(applied(`${holder}.apply`, steps)),
  ];
}
