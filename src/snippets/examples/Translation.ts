import type { Comment, Node } from "@babel/types";
import type { Member } from "../../model/member";
import type { PackageInfo } from "../../model/package";
import { getOrMake } from "../../model/plainData";
import type { TypeTable } from "../../model/types";
import { text } from "../code/expression";
import { commentLine } from "../code/literals";
import { Names } from "../code/Names";
import { UNTYPED, type Slot, type Term } from "./term";

/** As much of a package as an example mentions. */
export interface Provider {
  info: PackageInfo;
  members: ReadonlyMap<string, Member>;
  types: TypeTable;
}

/** Its message completes "It stays TypeScript, because…". */
export class Untranslatable extends Error {
  override name = "Untranslatable";
}

export const lineOf = (node: Node | Comment): number => node.loc?.start.line ?? 0;

export function refuse(node: Node, what: string): never {
  throw new Untranslatable(`line ${lineOf(node)} ${what}`);
}

/** For syntax that no rule takes. */
export function refuseSyntax(node: Node): never {
  const words = node.type.replace(/^TS/, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return refuse(node, `has syntax that is not translated (${words.toLowerCase()})`);
}

/** What a name that was imported stands for. */
export interface Import {
  /** As it is imported: `@pulumi/gcp`. */
  module: string;
  /** Python's name for the module. Absent for Pulumi's and Node's own. */
  alias?: string;
  /** From the module's root. */
  path: string[];
}

/** The state of one program's translation, through which its rules reach each other. */
export class Translation {
  readonly names = new Names("python");
  readonly imports = new Map<string, Import>();
  /** Python's names for the variables that the example uses and does not declare. */
  readonly undeclared = new Map<string, string>();
  private readonly spellings = new Map<string, string>();
  private scope = new Map<string, Term>();
  /** Whether a name in scope stands for an expression, whose variables no parameter may hide. */
  private isInlining = false;

  constructor(
    readonly provider: Provider,
    readonly classes: boolean,
    private readonly comments: Comment[],
    private readonly rule: (node: Node, slot: Slot, translation: Translation) => Term,
  ) {}

  translate(node: Node, slot: Slot = UNTYPED): Term {
    return this.rule(node, slot, this);
  }

  /** One name in TypeScript is one name in Python, so that each hides what it hid. */
  spell(name: string, kind = "value"): string {
    return getOrMake(this.spellings, name, () => this.names.variable(name.replace("#", ""), kind));
  }

  /** A name that starts with `#` is none of the example's. */
  parameter(name: string, startsInlining: boolean): string {
    return (this.isInlining || startsInlining) && this.spellings.has(name)
      ? this.names.variable(name.replace("#", ""), "value")
      : this.spell(name);
  }

  declare(name: string, term: Term): void {
    this.scope.set(name, term);
  }

  isDeclared(name: string): boolean {
    return this.scope.has(name);
  }

  variable(name: string): Term {
    const known = this.scope.get(name);
    if (known) return known;
    const spelled = getOrMake(this.undeclared, name, () => this.spell(name));
    return { code: text(spelled), shape: { kind: "undeclared" }, timing: "unknown" };
  }

  /** Translates a callback's body, in which some names stand for other terms. */
  within(bindings: readonly [string, Term][], body: Node, slot: Slot): Term {
    const { scope, isInlining } = this;
    this.scope = new Map([...scope, ...bindings]);
    this.isInlining ||= bindings.some(
      ([name, { code }]) => code.kind !== "text" || code.text !== this.spellings.get(name),
    );
    const term = this.translate(body, slot);
    [this.scope, this.isInlining] = [scope, isInlining];
    return term;
  }

  /** The comments that have not been placed yet, up to and on a line. */
  takeComments(line: number): string[] {
    const count = this.comments.filter((comment) => lineOf(comment) <= line).length;
    return this.comments
      .splice(0, count)
      .flatMap(({ value }) => value.split("\n"))
      .map((words) => words.replace(/^\s*\*+/, "").trim())
      .filter((words) => words !== "")
      .map((words) => commentLine(words, "python"));
  }

  /** The name of something of Pulumi's, Node's or JavaScript's own: `pulumi.all`, `JSON.parse`. */
  builtInName(node: Node): string | undefined {
    const imported = this.imported(node);
    if (imported) {
      const { module, alias, path } = imported;
      return alias === undefined ? [module.replace(/^.*\//, ""), ...path].join(".") : undefined;
    }
    if (node.type === "Identifier") {
      // Generators call `output` without importing it.
      const name = node.name === "output" ? "pulumi.output" : node.name;
      return this.isDeclared(node.name) ? undefined : name;
    }
    if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier")
      return undefined;
    const owner = this.builtInName(node.object);
    return owner && `${owner}.${node.property.name}`;
  }

  /** What a dotted name stands for, if it starts with an import. */
  imported(node: Node): Import | undefined {
    if (node.type === "Identifier")
      return this.isDeclared(node.name) ? undefined : this.imports.get(node.name);
    if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier")
      return undefined;
    const owner = this.imported(node.object);
    return owner && { ...owner, path: [...owner.path, node.property.name] };
  }
}
