import { languageOf } from "../languages/forms";
import { memberName } from "../languages/names";
import { IMPLICIT_OUTPUTS } from "../model/exampleUsage";
import type { FieldNode } from "../model/fieldTree";
import { splitId } from "../model/ids";
import { resourceOfMethod, type Member } from "../model/member";
import { usualPackage } from "../model/package";
import { getOrMake } from "../model/plainData";
import { upperFirst } from "../model/words/text";
import { claimName, shortName } from "../program/print/Names";
import type { Callee, Entry, Expression, Program, Statement, Variable } from "../program/tree";
import type { SnippetRequest, SnippetSubject } from "./snippetRequest";
import { stepsTo } from "./stepsTo";
import { Examples } from "./typical/Examples";
import { chooseWithinRules } from "./values/chooseWithinRules";
import {
  givesOutput,
  inputsWithin,
  itemsOf,
  mapKey,
  usesOutputForm,
  type ChosenInput,
  type OutputRef,
  type ResourceRef,
  type Value,
} from "./values/value";

const CONFIG: Variable = { name: "config", role: "config" };

const text = (value: string): Expression => ({ kind: "literal", value });

/** `getBucket` gives `bucket`. The token has the word breaks that TypeScript's name may have lost. */
const nameFor = (member: Member): string =>
  shortName(memberName(member, "python").replace(/^get_/, ""));

const variableFor = (member: Member): Variable => ({
  name: nameFor(member),
  role: member.kind === "resource" ? "resource" : "result",
});

function sourceOf(member: Member): "resource" | "output" | "promise" {
  return member.kind === "resource" ? "resource" : givesOutput(member) ? "output" : "promise";
}

/** Whether an output is text that is always there, which any input of text takes in any language. */
function givesText({ kind, outputs }: Member, output: string): boolean {
  if (kind === "resource" && IMPLICIT_OUTPUTS.includes(output)) return true;
  return outputs.some(
    ({ name, type, required }) => name === output && type.kind === "string" && required,
  );
}

/** Turns chosen values into a program, with the settings and the resources that they refer to. */
export class SnippetBuilder {
  private readonly dependencies: Statement[] = [];
  private readonly variables = new Map<string, Variable>();
  private readonly resourceNames = new Set<string>();
  private readonly configKeys = new Set<string>();
  /** The resources whose own inputs are being chosen, which must not be created within themselves. */
  private readonly underway = new Set<string>();

  /** The members that the program makes for its references, by id. */
  private readonly made = new Map<string, Variable>();
  /** The paths of the request's `create` that got a real output. */
  readonly created = new Set<string>();
  /** The ids of the members that the `create` paths refer to, found or not. */
  readonly referred = new Set<string>();

  constructor(
    private readonly request: SnippetRequest,
    /** The inputs whose references are to be real, in the schema's spelling. */
    private readonly toCreate: ReadonlySet<string>,
  ) {}

  private configKey({ field, parent }: FieldNode): string {
    const qualified = `${parent?.field.name ?? "other"}${upperFirst(field.name)}`;
    const legal = (name: string): string => name.replace(/\W/g, "_") || "_";
    return claimName(this.configKeys, legal(field.name), legal(qualified));
  }

  private entries(inputs: readonly ChosenInput[]): Entry[] {
    return inputs.map(({ node, address, value, comments }) => ({
      key: node.field.name,
      value: this.expression(value, address),
      comments,
    }));
  }

  private expression(value: Value, address: string): Expression {
    switch (value.kind) {
      case "scalar":
        return (
          (value.reference && this.realOutput(value.reference, address)) ?? {
            kind: "literal",
            value: value.value,
          }
        );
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
        return { kind: "list", items: value.items.map((item) => this.expression(item, address)) };
      case "map": {
        const entries = value.items.map((item, at) => ({
          key: value.keys?.[at] ?? mapKey(at),
          value: this.expression(item, address),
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

  /** The reference's output, if the user asked for that or its member is in the program anyway. */
  private realOutput({ member: id, output }: OutputRef, address: string): Expression | undefined {
    const isWanted = this.underway.size === 0 && this.toCreate.has(address);
    if (isWanted) this.referred.add(id);
    const found = isWanted || this.made.has(id) ? this.request.findMember?.(id) : undefined;
    if (!found || !givesText(found.member, output)) return undefined;
    if (isWanted) this.created.add(address);
    const steps = [{ kind: "field", name: output, fromOptional: false, fromUnion: false } as const];
    return { kind: "reach", owner: this.make(found), from: sourceOf(found.member), steps };
  }

  private chosenFor(subject: SnippetSubject, typical: boolean): ChosenInput[] {
    const { info, form } = this.request;
    const examples = new Examples(subject.usage, subject.types);
    const choice = { ...subject, examples, knows: info.knows, language: languageOf(form) };
    return chooseWithinRules({ ...choice, picks: [], optionalDepth: 0 }, typical).entries;
  }

  /** Adds a member's Typical program, once. */
  private make(subject: SnippetSubject): Variable {
    const { member } = subject;
    return getOrMake(this.made, member.id, () => {
      const variable = variableFor(member);
      const name = claimName(this.resourceNames, variable.name, `${variable.name}Resource`);
      this.underway.add(member.id);
      const value = this.invocation(member, name, this.chosenFor(subject, true));
      this.underway.delete(member.id);
      this.dependencies.push({ kind: "declare", variable, value, isApart: true });
      return variable;
    });
  }

  /**
   * Makes the requested resources before anything refers to them, so a subnet finds its network.
   */
  private makeReferred(chosen: readonly ChosenInput[]): void {
    const wanted = inputsWithin(chosen)
      .filter(({ address }) => this.toCreate.has(address))
      .flatMap(({ address, value }) =>
        itemsOf(value).flatMap((item) =>
          item.kind === "scalar" && item.reference ? { address, ...item.reference } : [],
        ),
      );
    const needs = ({ member }: OutputRef): number => {
      const fields =
        this.request
          .findMember?.(member)
          ?.usage?.fields.filter(({ path }) => !path.includes(".")) ?? [];
      const isWanted = (other: OutputRef): boolean =>
        other.member !== member && wanted.some((one) => one.member === other.member);
      return Math.max(
        0,
        ...fields.flatMap(({ references }) =>
          references.filter(isWanted).map(({ count }) => count),
        ),
      );
    };
    for (const one of wanted.toSorted((a, b) => needs(a) - needs(b)))
      this.realOutput(one, one.address);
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
    const { info, findMember } = this.request;
    const found =
      ref.kind === "resource" && !this.underway.has(ref.id) ? findMember?.(ref.id) : undefined;
    if (found?.member.role) {
      this.underway.add(found.member.id);
      const created = this.invocation(found.member, resourceName, this.chosenFor(found, false));
      this.underway.delete(found.member.id);
      return created;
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
    const variable = variableFor(member);
    this.resourceNames.add(variable.name);
    this.makeReferred(chosen);
    const subject = {
      value: this.invocation(member, variable.name, chosen),
      comments,
      isApart: true,
      isSubject: true,
    };
    const hasResult = member.kind === "resource" || member.outputs.length > 0 || member.returns;
    const exports = reads.map((node, at): Statement => ({
      kind: "export",
      name: { name: shortName(node.field.name), role: "output" },
      value: {
        kind: "reach",
        owner: variable,
        from: sourceOf(member),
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
