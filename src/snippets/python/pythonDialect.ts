import { memberName, moduleName, objectTypeName } from "../../languages/names";
import { pythonConstructorKeyword, pythonName } from "../../languages/python/pythonName";
import { moduleSegments } from "../../model/ids";
import { resourceOfMethod, type Member } from "../../model/member";
import type { Dialect, Placed, Writing } from "../code/dialect";
import { call, text, type Expression, type Item } from "../code/expression";
import { commentLine, identifier, literal, quote } from "../code/literals";
import { takesDicts } from "../snippetRequest";
import { mapKey, usesOutputForm, type Entry, type Value } from "../values/value";
import { layOutPython } from "./layOutPython";
import { readPythonOutput } from "./readPythonOutput";

const CONFIG_TYPES = {
  string: "",
  integer: "_int",
  number: "_float",
  boolean: "_bool",
  object: "_object",
};

const UNION_NOTE = "Unions use classes: Pulumi may send a dict's keys there untranslated.";
const CALL_NOTE = "This uses classes: Pulumi would send a dict's keys here untranslated.";

interface Context extends Writing {
  inFunction: boolean;
  /** Why the member takes no dicts. */
  classReason: string | undefined;
}

const string = (value: string): Expression => text(quote(value, "python"));

function qualified(alias: string, named: Placed): string {
  const parts = [...moduleSegments(moduleName(named, "python")), named.name];
  return [alias, ...parts.map((part) => identifier(part, "python"))].join(".");
}

function itemsOf(entries: Entry[], keyOf: (name: string) => string, context: Context): Item[] {
  return entries.map(({ name, value, comments }) => ({
    key: keyOf(name) || "_",
    value: expressionOf(value, context),
    comments: comments.map((comment) => commentLine(comment, "python")),
  }));
}

function objectOf(value: Extract<Value, { kind: "object" }>, context: Context): Expression {
  const { type, entries, alternative } = value;
  const classReason = context.classReason ?? (alternative ? UNION_NOTE : undefined);
  // An SDK's `config` module holds the stack's settings, and exports none of its classes.
  if ((!context.classes && !classReason) || type.module === "config") {
    const keyOf = (name: string): string => quote(pythonName(name), "python");
    return { kind: "object", items: itemsOf(entries, keyOf, { ...context, classes: false }) };
  }
  if (!context.classes && classReason) context.note(classReason);
  const { info, inFunction, alias } = context;
  const name = objectTypeName(type, {
    language: "python",
    side: "input",
    sdk: info.sdk,
    inFunction,
  });
  const items = itemsOf(entries, pythonName, { ...context, classes: true });
  return { kind: "call", callee: qualified(alias, { ...type, name }), items };
}

/** An npm source does not know Python's member names, but an enum can be called with a value. */
function enumOf(value: Extract<Value, { kind: "enum" }>, { alias }: Context): Expression {
  const { type, member, open } = value;
  const name = qualified(alias, type);
  if (member.nameIn?.python) return text(`${name}.${identifier(member.nameIn?.python, "python")}`);
  const raw = text(literal(member.value, "python"));
  return open ? raw : call(name, raw);
}

function expressionOf(value: Value, context: Context): Expression {
  const { names } = context;
  switch (value.kind) {
    case "scalar":
      return text(literal(value.value, "python"));
    case "enum":
      return enumOf(value, context);
    case "config": {
      const getter = `require${value.secret ? "_secret" : ""}${CONFIG_TYPES[value.type]}`;
      return call(`config.${getter}`, string(names.configKey(value.node)));
    }
    case "asset":
      return call(`${names.pulumi()}.FileAsset`, string(value.path));
    case "archive":
      return call(`${names.pulumi()}.FileArchive`, string(value.path));
    case "resource":
      return text(context.refer(value.ref));
    case "list":
    case "map":
      return {
        kind: value.kind === "map" ? "object" : "list",
        items: value.items.map((item, at) => ({
          key: value.kind === "map" ? quote(value.keys?.[at] ?? mapKey(at), "python") : undefined,
          value: expressionOf(item, context),
        })),
      };
    case "object":
      return objectOf(value, context);
  }
}

function invocation(member: Member, name: string, entries: Entry[], writing: Writing): Expression {
  const classReason = takesDicts(member) ? undefined : CALL_NOTE;
  const context = { ...writing, inFunction: member.kind === "function", classReason };
  if (member.kind === "resource") {
    const items = [{ value: string(name) }, ...itemsOf(entries, pythonConstructorKeyword, context)];
    return { kind: "call", callee: qualified(writing.alias, member), items };
  }
  const form = memberName(member, "python") + (usesOutputForm(member) ? "_output" : "");
  const callee =
    member.kind === "method"
      ? `${writing.refer({ kind: "resource", id: resourceOfMethod(member) })}.${identifier(form, "python")}`
      : qualified(writing.alias, { ...member, name: form });
  return { kind: "call", callee, items: itemsOf(entries, pythonName, context) };
}

export const pythonDialect: Dialect = {
  language: "python",
  moduleOf: (packageName) => `pulumi_${packageName.replaceAll("-", "_")}`,
  qualified,
  invocation,
  construct: (className, name) => call(className, string(name)),
  statement: (expression, variable) => layOutPython(expression, variable && `${variable} = `),
  config: call("pulumi.Config"),
  readOutput: readPythonOutput,
};
