import { moduleSegments } from "../../../model/ids";
import { Names } from "../../../program/print/Names";
import { flatText, type Layout } from "../../../program/print/layout";
import {
  printProgram,
  type Chunk,
  type StatementSyntax,
  type Writing,
} from "../../../program/print/printProgram";
import type { Writer } from "../../../program/print/Writer";
import {
  type Callee,
  type Entry,
  type Expression,
  type ExpressionOf,
  type OutputStep,
  refuse,
  type SdkPackage,
  type Statement,
} from "../../../program/tree";
import { moduleName } from "../../names";
import { typeScriptNaming } from "../typeScriptNaming";
import {
  arrow,
  assigned,
  collection,
  lookups,
  PRETTIER,
  property,
  token,
  typeScriptCall,
  type TypeScriptCode,
} from "./prettierLayout";
import { typeScript, typeScriptKey, typeScriptLookup } from "./typeScriptLexicon";

const SETTING_TYPES = {
  string: "",
  integer: "Number",
  number: "Number",
  boolean: "Boolean",
  object: "Object",
};

function importSdk({ name, sdk }: SdkPackage, names: Names): string {
  return names.import(sdk.typescript.packageName, name);
}

function sdkName(callee: Callee, names: Names): string {
  const path = [...moduleSegments(moduleName(callee, "typescript")), callee.name];
  return typeScript.dotted(importSdk(callee.package, names), ...path);
}

function lookupOf(step: OutputStep): string {
  const item = step.kind === "map" ? `[${typeScript.literal(step.key)}]` : "[0]";
  const lookup = step.kind === "field" ? typeScriptLookup(step.name) : item;
  return step.fromOptional ? `?.${lookup.replace(/^\./, "")}` : lookup;
}

function applied(callee: string, steps: OutputStep[]): TypeScriptCode {
  // Options of a union need not share the field, and nothing tells them apart in general.
  const parameter = steps.some((step) => step.fromUnion) ? "value: any" : "value";
  return typeScriptCall(callee, arrow(parameter, lookups("value", steps.map(lookupOf))));
}

/** Writes only the constructs that snippets use, since no example is translated to TypeScript. */
class TypeScriptProgram {
  /** The statements that the current one needs before it. */
  private helpers: Layout[] = [];

  constructor(private readonly writing: Writing) {}

  private object(entries: readonly Entry[]): TypeScriptCode {
    const items = entries.map((entry) => [
      typeScript.commentsOf(entry),
      property(typeScriptKey(entry.key), this.write(entry.value)),
    ]);
    return collection("{", items);
  }

  private positional(order: readonly string[], inputs: readonly Entry[]): TypeScriptCode[] {
    const given = order.map((name) => inputs.find(({ key }) => key === name));
    return given.slice(0, given.findLastIndex(Boolean) + 1).map((entry) => {
      for (const comment of entry?.comments ?? [])
        this.writing.note(`In ${entry?.key}: ${comment}`);
      return entry ? this.write(entry.value) : token("undefined");
    });
  }

  private call({ callee, receiver, isOutputForm, inputs }: ExpressionOf<"call">): TypeScriptCode {
    const { member } = callee;
    const name = receiver
      ? typeScript.dotted(this.writing.names.of(receiver), callee.name)
      : sdkName(callee, this.writing.names) + (isOutputForm ? typeScriptNaming.outputSuffix : "");
    if (member?.positional)
      return typeScriptCall(name, ...this.positional(member.positional, inputs));
    return member?.inputs.length === 0
      ? typeScriptCall(name)
      : typeScriptCall(name, this.object(inputs));
  }

  private reach({ owner, from, steps }: ExpressionOf<"reach">): TypeScriptCode {
    const { names } = this.writing;
    const variable = names.of(owner);
    if (from !== "resource")
      return applied(`${variable}.${from === "output" ? "apply" : "then"}`, steps);
    const [[lookup = ""], rest] = [steps.map(lookupOf), steps.slice(1)];
    const output = lookups(variable, [lookup]);
    if (rest.length === 0) return output;
    if (lookup.startsWith(".")) return applied(`${variable}${lookup}.apply`, rest);
    // A quoted key may break across lines, which a callee here may not.
    const holder = names.fresh("holder", "output");
    this.helpers.push(assigned(`const ${holder} =`, output));
    return applied(`${holder}.apply`, rest);
  }

  private write(node: Expression): TypeScriptCode {
    const { names } = this.writing;
    switch (node.kind) {
      case "literal":
        return token(typeScript.literal(node.value));
      case "variable":
        return token(names.of(node.variable));
      case "list":
        return collection(
          "[",
          node.items.map((item) => this.write(item).layout),
        );
      case "map":
      case "block":
        return this.object(node.entries);
      case "enum": {
        // A Python SDK does not tell the member's name, and TypeScript takes its value as well.
        if (node.member.name === undefined) return token(typeScript.literal(node.member.value));
        // An enum is exported from its module, whatever its namespace under `types` is called.
        const path = [...moduleSegments(node.type.module), node.type.name];
        const steps = [
          ...path.map((name) => `.${typeScript.dotted(name)}`),
          typeScriptLookup(node.member.name),
        ];
        return lookups(importSdk(this.writing.package, names), steps);
      }
      case "resource":
        return typeScriptCall(
          `new ${sdkName(node.callee, names)}`,
          this.write(node.name),
          this.object(node.inputs),
        );
      case "existing":
        return typeScriptCall(
          `${sdkName(node.callee, names)}.get`,
          this.write(node.name),
          this.write(node.id),
        );
      case "call":
        return this.call(node);
      case "setting": {
        const getter = `${node.isRequired ? "require" : "get"}${node.isSecret ? "Secret" : ""}`;
        const config = flatText(this.write(node.config).layout);
        return typeScriptCall(
          `${config}.${getter}${SETTING_TYPES[node.type]}`,
          this.write(node.key),
        );
      }
      case "builtin": {
        const isAsset = /(?:Asset|Archive)$/.test(node.name);
        if (!isAsset && node.name !== "Config") break;
        const items = node.items.map((item) => this.write(item));
        return typeScriptCall(
          `new ${names.pulumi()}.${isAsset ? "asset." : ""}${node.name}`,
          ...items,
        );
      }
      case "reach":
        return this.reach(node);
      default:
    }
    return refuse(node, `has a ${node.kind} that is not written in TypeScript`);
  }

  private target(statement: Statement): string | undefined {
    const { names } = this.writing;
    if (statement.kind === "evaluate") return undefined;
    if (statement.kind === "declare") return `const ${names.of(statement.variable)}`;
    const { name } = statement;
    return `export const ${typeof name === "string" ? typeScript.dotted(name) : names.of(name)}`;
  }

  readonly statement = (statement: Statement): Chunk[] => {
    this.helpers = [];
    const [target, value] = [this.target(statement), this.write(statement.value)];
    const own = target === undefined ? value.layout : assigned(`${target} =`, value);
    return [...this.helpers, own].map((layout) => ({ layout: [layout, ";"] }));
  };
}

const SYNTAX: StatementSyntax = {
  style: PRETTIER,
  lexicon: typeScript,
  importSdk,
  importLines: ({ usesPulumi, imports }) => [
    [...(usesPulumi ? [["@pulumi/pulumi", "pulumi"] as const] : []), ...imports].map(
      ([module, alias]) => `import * as ${alias} from ${typeScript.literal(module)};`,
    ),
  ],
  start: (writing) => new TypeScriptProgram(writing).statement,
};

export const typeScriptWriter: Writer = {
  lexicon: typeScript,
  print: (program) => printProgram(program, SYNTAX, false),
  takesNestedOutputs: true,
  importOption: (resource, name, id) => [
    `new ${sdkName(resource, new Names(typeScript))}(${typeScript.literal(name)}, {`,
    "  // Its inputs, as they are now.",
    `}, { import: ${typeScript.literal(id)} });`,
  ],
};
