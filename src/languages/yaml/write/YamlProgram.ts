import { splitToken } from "../../../model/ids";
import { getOrMake } from "../../../model/plainData";
import { quote } from "../../../model/words/quote";
import { lowerFirst, upperFirst } from "../../../model/words/text";
import { claimName } from "../../../program/print/Names";
import {
  refuse,
  type Callee,
  type Entry,
  type Expression,
  type ExpressionOf,
  type Statement,
  type Variable,
} from "../../../program/tree";
import { mapOf, textOf, type Reference, type YamlEntry, type YamlValue } from "./yamlDocument";
import { withoutInterpolation, yaml } from "./yamlLexicon";

// YAML has sections where other languages have statements, and it waits for every value by itself.
// So a callback's parameter stands for the value that it awaits, and a call moves to `variables`:
//
//   image: gcp.compute.getImage({…}).then(found => found.selfLink)
//
//   variables:  { image: { fn::invoke: … } }        image: ${image.selfLink}

/** `config` is checked by the CLI, which knows fewer types than the older `configuration` does. */
const SECTIONS = ["config", "configuration", "variables", "resources", "outputs"] as const;
type Section = (typeof SECTIONS)[number];

const NO_SYNTAX = "which YAML has no syntax for";
const SIMPLE_NAME = /^[A-Za-z_][\w-]*$/;

/** `gcp:storage:Bucket` where Pulumi can find `gcp:storage/bucket:Bucket` from it, and else the token. */
export function typeNameOf({ member, module, name, package: owner }: Callee): string {
  if (member ? member.role === "provider" : module === "" && name === "Provider")
    return `pulumi:providers:${owner.name}`;
  if (!member) return `${owner.name}:${module.replaceAll(".", "/") || "index"}:${name}`;
  const token = splitToken(member.token);
  const ending = `/${lowerFirst(token.name)}:${token.name}`;
  // Pulumi's camel case differs from ours around digits and runs of capitals.
  const isShortened = member.token.endsWith(ending) && !/[^A-Za-z]|[A-Z]{2}/.test(token.name);
  return isShortened ? `${member.token.slice(0, -ending.length)}:${token.name}` : member.token;
}

/** Sorts the statements of one program into the sections of a `Pulumi.yaml`. */
export class YamlProgram {
  private readonly entries = new Map<Section, YamlEntry[]>();
  private readonly bound = new Map<Variable, YamlValue>();
  private readonly names = new Map<Variable, string>();
  private readonly taken: Set<string>;
  private readonly exported = new Set<string>();
  readonly settingKeys = new Set<string>();

  /** Settings, variables and resources share one set of names, and only the settings' are fixed. */
  constructor(settingKeys: Iterable<string> = []) {
    this.taken = new Set([...yaml.words.reserved, ...settingKeys]);
  }

  get sections(): YamlEntry[] {
    return SECTIONS.flatMap((key) => {
      const entries = this.entries.get(key);
      return entries ? { key, value: { kind: "map", entries }, isApart: true } : [];
    });
  }

  private put(section: Section, entry: YamlEntry): void {
    getOrMake(this.entries, section, () => []).push(entry);
  }

  private fresh(name: string, role: string): string {
    return claimName(this.taken, yaml.dotted(name), yaml.dotted(name + upperFirst(role)));
  }

  nameOf(variable: Variable): string {
    return getOrMake(this.names, variable, () => this.fresh(variable.name, variable.role));
  }

  /** Only a named value can be read from or put within text, so any other is given a name. */
  private referenceTo(value: YamlValue, node: Expression): Reference {
    const [only, second] = value.kind === "text" ? value.parts : [];
    if (typeof only === "object" && second === undefined) return only;
    const key = this.fresh(node.kind === "call" ? node.callee.name : "value", "result");
    this.put("variables", { key, value });
    return { path: key };
  }

  private lookup(owner: Expression, keys: readonly (string | number)[]): YamlValue {
    const steps = keys.map((key) => {
      if (typeof key === "number") return `[${key}]`;
      if (key.endsWith("\\")) refuse(owner, `reads ${quote(key)}, ${NO_SYNTAX}`);
      return SIMPLE_NAME.test(key) ? `.${key}` : `["${key.replaceAll('"', '\\"')}"]`;
    });
    return textOf({ path: this.referenceTo(this.value(owner), owner).path + steps.join("") });
  }

  private joined(nodes: readonly (string | Expression)[]): YamlValue {
    const parts = nodes.flatMap((node) => {
      if (typeof node === "string") return node === "" ? [] : node;
      const value = this.value(node);
      if (value.kind === "scalar") return String(value.value);
      return value.kind === "text" ? value.parts : this.referenceTo(value, node);
    });
    return { kind: "text", parts };
  }

  /** Pulumi looks for references in keys too, except in a resource's own `properties`. */
  private map(entries: readonly Entry[], interpolatesKeys = true): YamlValue {
    const given = entries.filter(({ value }) => value.kind !== "literal" || value.value !== null);
    return {
      kind: "map",
      entries: given.map((entry) => {
        const { key, value } = entry;
        if (/^fn::/i.test(key)) refuse(entry, `has the key ${quote(key)}, which YAML would call`);
        const written = interpolatesKeys ? withoutInterpolation(key) : key;
        return { ...entry, key: written, value: this.value(value) };
      }),
    };
  }

  private mapIfAny(entries: readonly Entry[] = [], interpolatesKeys = true): YamlValue | undefined {
    return entries.length > 0 ? this.map(entries, interpolatesKeys) : undefined;
  }

  private setting(node: ExpressionOf<"setting">, fallback?: Expression): YamlValue {
    const key = node.key.kind === "literal" ? String(node.key.value) : "";
    if (!SIMPLE_NAME.test(key) || key === "pulumi")
      refuse(node, `has a setting's key, ${NO_SYNTAX}`);
    if (!node.isRequired && !fallback)
      refuse(node, `reads a setting that may be absent, ${NO_SYNTAX}`);
    if (!this.settingKeys.has(key)) {
      this.settingKeys.add(key);
      const value = mapOf({
        type: textOf(node.type),
        secret: node.isSecret ? { kind: "scalar", value: true } : undefined,
        default: fallback && this.value(fallback),
      });
      const isOfCli = node.type !== "number" && node.type !== "object";
      this.put(isOfCli ? "config" : "configuration", { key, value, span: node.span });
    }
    return textOf({ path: key });
  }

  private builtin(node: ExpressionOf<"builtin">): YamlValue {
    const { name, items } = node;
    const argument = (): YamlValue =>
      this.value(items[0] ?? refuse(node, `calls ${name} with nothing`));
    switch (name) {
      case "getOrganization":
      case "getProject":
      case "getStack":
        return textOf({ path: `pulumi.${name.slice("get".length).toLowerCase()}` });
      case "concat":
      case "toText":
        return this.joined(items);
      case "output":
        return argument();
      case "toJson":
      case "outputToJson":
        return mapOf({ "fn::toJSON": argument() });
      case "Config":
      case "range":
      case "unsecret":
      case "fromJson":
        return refuse(node, `has a call, ${NO_SYNTAX}`);
      default:
        return mapOf({ [`fn::${lowerFirst(name)}`]: argument() });
    }
  }

  private awaited({ inputs, body }: ExpressionOf<"wait">): YamlValue {
    const around = new Map(this.bound);
    const values = inputs.map(({ variable, value: node }) => {
      const value = this.value(node);
      return [
        variable,
        value.kind === "map" ? textOf(this.referenceTo(value, node)) : value,
      ] as const;
    });
    for (const [variable, value] of values) this.bound.set(variable, value);
    const result = this.value(body);
    for (const [variable] of values) {
      const hidden = around.get(variable);
      if (hidden) this.bound.set(variable, hidden);
      else this.bound.delete(variable);
    }
    return result;
  }

  private operation(node: ExpressionOf<"operation">): YamlValue {
    const { operator, left, right, shape } = node;
    if ((operator === "or" || operator === "orIfAbsent") && left.kind === "setting")
      return this.setting(left, right);
    const isText = shape?.kind === "typed" && shape.type.kind === "string";
    if (operator === "+" && isText) return this.joined([left, right]);
    return refuse(node, `has an operator, ${NO_SYNTAX}`);
  }

  private value(node: Expression): YamlValue {
    switch (node.kind) {
      case "literal":
      case "enum": {
        const value = node.kind === "enum" ? node.member.value : node.value;
        return typeof value === "string" ? textOf(value) : { kind: "scalar", value };
      }
      case "template":
        return this.joined(node.pieces.flatMap((piece, at) => [piece, node.holes[at] ?? ""]));
      case "variable":
        return this.bound.get(node.variable) ?? textOf({ path: this.nameOf(node.variable) });
      case "list":
        return { kind: "list", items: node.items.map((item) => this.value(item)) };
      case "record":
        if (node.name === "Alias") refuse(node, `has an alias, ${NO_SYNTAX}`);
        return this.map(node.entries);
      case "map":
      case "block":
        return this.map(node.entries);
      case "call":
        if (node.receiver) refuse(node, `calls a method, ${NO_SYNTAX}`);
        return mapOf({
          "fn::invoke": mapOf({
            function: textOf(typeNameOf(node.callee)),
            arguments: this.map(node.inputs),
            options: this.mapIfAny(node.options),
          }),
        });
      case "builtin":
        return this.builtin(node);
      case "setting":
        return this.setting(node);
      case "field":
        return this.lookup(node.owner, [node.name]);
      case "item": {
        const key = node.key.kind === "literal" ? node.key.value : null;
        if (key === null || typeof key === "boolean") refuse(node, `computes a key, ${NO_SYNTAX}`);
        return this.lookup(node.owner, [key]);
      }
      case "reach":
        return this.lookup(
          { kind: "variable", variable: node.owner },
          node.steps.map((step) =>
            step.kind === "list" ? 0 : step.kind === "map" ? step.key : step.name,
          ),
        );
      case "wait":
        return this.awaited(node);
      case "operation":
        return this.operation(node);
      case "resource":
      case "existing":
        return refuse(node, `makes a resource within a value, ${NO_SYNTAX}`);
      case "length":
        return refuse(node, `counts a list, ${NO_SYNTAX}`);
      case "each":
        return refuse(node, `has a loop, ${NO_SYNTAX}`);
      case "conditional":
        return refuse(node, `has a condition, ${NO_SYNTAX}`);
    }
  }

  /** A resource's key is its name, unless that is taken or could not be referred to. */
  private addResource(node: ExpressionOf<"resource" | "existing">, statement: Statement): void {
    const name = node.name.kind === "literal" ? node.name.value : undefined;
    if (typeof name !== "string") refuse(node, `computes a resource's name, ${NO_SYNTAX}`);
    const variable = statement.kind === "declare" ? statement.variable : undefined;
    const wanted =
      SIMPLE_NAME.test(name) && !this.taken.has(name) ? name : (variable?.name ?? name);
    const key = this.fresh(wanted, "resource");
    const isNew = node.kind === "resource";
    if (isNew && node.options?.some((option) => option.key === "id"))
      refuse(node, `sets the option \`id\`, ${NO_SYNTAX}`);
    const value = mapOf({
      type: textOf(typeNameOf(node.callee)),
      name: key === name ? undefined : textOf(name),
      properties: isNew ? this.mapIfAny(node.inputs, false) : undefined,
      options: isNew ? this.mapIfAny(node.options) : undefined,
      get: isNew ? undefined : mapOf({ id: this.value(node.id) }),
    });
    if (variable) this.names.set(variable, key);
    const { comments, span } = statement;
    this.put("resources", { key, value, comments, span, isApart: true });
  }

  add(statement: Statement): void {
    const { value: node, comments, span } = statement;
    if (statement.kind === "export") {
      const { name } = statement;
      const wanted = typeof name === "string" ? name : name.name;
      const key = claimName(this.exported, wanted, wanted);
      return this.put("outputs", { key, value: this.value(node), comments, span });
    }
    if (node.kind === "resource" || node.kind === "existing")
      return this.addResource(node, statement);
    if (node.kind === "builtin" && node.name === "Config" && node.items.length === 0) return;
    const value = this.value(node);
    const variable: Variable =
      statement.kind === "declare" ? statement.variable : { name: "result", role: "result" };
    const isSetting = (node.kind === "operation" ? node.left : node).kind === "setting";
    if (isSetting && value.kind === "text" && value.parts.length === 1)
      this.bound.set(variable, value);
    else this.put("variables", { key: this.nameOf(variable), value, comments, span });
  }
}
