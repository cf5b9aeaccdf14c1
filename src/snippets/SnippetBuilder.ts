import { languageOf } from "../languages/forms";
import { memberName } from "../languages/names";
import type { FieldNode } from "../model/fieldTree";
import { splitId } from "../model/ids";
import { resourceOfMethod, type Member } from "../model/member";
import { usualPackage } from "../model/package";
import { getOrMake } from "../model/plainData";
import { upperFirst } from "../model/words/text";
import { claimName, shortName } from "../program/print/Names";
import type { Callee, Entry, Expression, Program, Statement, Variable } from "../program/tree";
import type { SnippetRequest } from "./snippetRequest";
import { stepsTo } from "./stepsTo";
import { chooseWithinRules } from "./values/chooseWithinRules";
import {
  givesOutput,
  mapKey,
  usesOutputForm,
  type ChosenInput,
  type ResourceRef,
  type Value,
} from "./values/value";

const CONFIG: Variable = { name: "config", role: "config" };

const text = (value: string): Expression => ({ kind: "literal", value });

/** Turns chosen values into a program, with the settings and the resources that they refer to. */
export class SnippetBuilder {
  private readonly dependencies: Statement[] = [];
  private readonly variables = new Map<string, Variable>();
  private readonly resourceNames = new Set<string>();
  private readonly configKeys = new Set<string>();
  /** The resources whose own inputs are being chosen, which must not be created within themselves. */
  private readonly underway = new Set<string>();

  constructor(private readonly request: SnippetRequest) {}

  private configKey({ field, parent }: FieldNode): string {
    const qualified = `${parent?.field.name ?? "other"}${upperFirst(field.name)}`;
    const legal = (name: string): string => name.replace(/\W/g, "_") || "_";
    return claimName(this.configKeys, legal(field.name), legal(qualified));
  }

  private entries(inputs: readonly ChosenInput[]): Entry[] {
    return inputs.map(({ name, value, comments }) => ({
      key: name,
      value: this.expression(value),
      comments,
    }));
  }

  private expression(value: Value): Expression {
    switch (value.kind) {
      case "scalar":
        return { kind: "literal", value: value.value };
      case "enum":
        return { kind: "enum", type: value.type, member: value.member, takesValue: value.open };
      case "config": {
        const config: Expression = { kind: "variable", variable: CONFIG };
        const key = text(this.configKey(value.node));
        return {
          kind: "setting",
          config,
          key,
          type: value.type,
          isRequired: true,
          isSecret: value.secret,
        };
      }
      case "asset":
      case "archive":
        return {
          kind: "builtin",
          name: value.kind === "asset" ? "FileAsset" : "FileArchive",
          items: [text(value.path)],
        };
      case "resource":
        return { kind: "variable", variable: this.refer(value.ref) };
      case "list":
        return { kind: "list", items: value.items.map((item) => this.expression(item)) };
      case "map": {
        const entries = value.items.map((item, at) => ({
          key: value.keys?.[at] ?? mapKey(at),
          value: this.expression(item),
        }));
        return { kind: "map", entries };
      }
      case "object":
        return {
          kind: "block",
          type: value.type,
          entries: this.entries(value.entries),
          inUnion: value.alternative,
        };
    }
  }

  private refer(ref: ResourceRef): Variable {
    return getOrMake(this.variables, JSON.stringify(ref), () => {
      const { name } = ref.kind === "external" ? ref : splitId(ref.id);
      const short = shortName(name);
      const variable: Variable = { name: short, role: "resource" };
      const value = this.obtain(ref, claimName(this.resourceNames, short, `${short}Resource`));
      const comments = [`Replace this with your own ${name}.`];
      this.dependencies.push({ kind: "declare", variable, value, comments, isApart: true });
      return variable;
    });
  }

  /** Looks an existing resource up. Components and providers have no `get`, so they are created. */
  private obtain(ref: ResourceRef, resourceName: string): Expression {
    const { info, form, findResource } = this.request;
    const found =
      ref.kind === "resource" && !this.underway.has(ref.id) ? findResource?.(ref.id) : undefined;
    if (found?.member.role) {
      this.underway.add(found.member.id);
      const choice = {
        ...found,
        knows: info.knows,
        language: languageOf(form),
        picks: [],
        optionalDepth: 0,
      };
      return this.invocation(found.member, resourceName, chooseWithinRules(choice).entries);
    }
    const { module, name } = ref.kind === "external" ? ref : splitId(ref.id);
    const owner = ref.kind === "external" ? usualPackage("pulumi", ref.package) : info;
    const callee: Callee = { kind: "resource", module, name, ...found?.member, package: owner };
    if (module === "" && name === "Provider")
      return { kind: "resource", callee, name: text(resourceName), inputs: [] };
    return {
      kind: "existing",
      callee,
      name: text(resourceName),
      id: text(`<${shortName(name)}Id>`),
    };
  }

  private invocation(member: Member, name: string, chosen: readonly ChosenInput[]): Expression {
    const callee = { ...member, member, package: this.request.info };
    if (member.kind === "resource")
      return { kind: "resource", callee, name: text(name), inputs: this.entries(chosen) };
    const receiver =
      member.kind === "method"
        ? this.refer({ kind: "resource", id: resourceOfMethod(member) })
        : undefined;
    return {
      kind: "call",
      callee,
      receiver,
      isOutputForm: usesOutputForm(member),
      inputs: this.entries(chosen),
    };
  }

  /** The member with its inputs, and an export for each output in `reads`. */
  build(chosen: readonly ChosenInput[], reads: readonly FieldNode[], comments: string[]): Program {
    const { member, types, info, form } = this.request;
    // `getBucket` gives `bucket`. The token has the word breaks that TypeScript's name may have lost.
    const name = shortName(memberName(member, "python").replace(/^get_/, ""));
    this.resourceNames.add(name);
    const variable: Variable = { name, role: member.kind === "resource" ? "resource" : "result" };
    const subject = {
      value: this.invocation(member, name, chosen),
      comments,
      isApart: true,
      isSubject: true,
    };
    const hasResult = member.kind === "resource" || member.outputs.length > 0 || member.returns;
    const from =
      member.kind === "resource" ? "resource" : givesOutput(member) ? "output" : "promise";
    const exports = reads.map((node, at): Statement => ({
      kind: "export",
      name: { name: shortName(node.field.name), role: "output" },
      value: {
        kind: "reach",
        owner: variable,
        from,
        steps: stepsTo(node, types, languageOf(form)),
      },
      isApart: at === 0,
    }));
    const config: Statement = {
      kind: "declare",
      variable: CONFIG,
      value: { kind: "builtin", name: "Config", items: [] },
    };
    const statements: Statement[] = [
      ...(this.configKeys.size > 0 ? [config] : []),
      ...this.dependencies,
      hasResult ? { kind: "declare", variable, ...subject } : { kind: "evaluate", ...subject },
      ...exports,
    ];
    return { package: info, imports: [info], statements };
  }
}
