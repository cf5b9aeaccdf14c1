// A Pulumi YAML program names its parts in any order, and aliases share its nodes. So each part
// and each list or map becomes a variable, which is bound once, after all that it refers to:
//
//   resources:                          bind %1 = { name: get(disk, "name") }    after `disk`
//     copy:                             bind copy = gcp.compute.Snapshot("copy", %1)
//       type: gcp:compute:Snapshot
//       properties:
//         name: ${disk.name}

import { isCollection, isNode, isScalar, isSeq, type Scalar } from "yaml";
import { idOfToken, moduleSegments } from "../../../model/ids";
import { getOrMake } from "../../../model/plainData";
import {
  ABSENT,
  either,
  type Instruction,
  intrinsic,
  literal,
  type LoweredFile,
  named,
  property,
  type Property,
  sequence,
  unknown,
} from "../../../program/evaluate/instructions";
import type { Span } from "../../../program/span";
import { YamlTree } from "./YamlTree";

interface Variable {
  lower: () => Instruction;
  /** The component whose names the variable sees, or empty for the program's own. */
  component: string;
}

const HOLE = /\$\$|\$\{((?:[^}"]|"(?:[^"\\]|\\.)*")*)\}/g;
const STEP = /\[(\d+)\]|\["((?:[^"\\]|\\.)*)"\]|[^.[]+/g;
const TEXT_FUNCTIONS =
  /^fn::(join|tojson|(to|from|file)base64\w*|readfile|sha1|pulumiresource\w+)$/;
const SCALAR_TYPES = new Map<string, "string" | "number" | "boolean">([
  ["string", "string"],
  ["number", "number"],
  ["integer", "number"],
  ["boolean", "boolean"],
]);

/** The package of a token, and the name of its member there. A token may leave out `index`. */
export function memberOfToken(token: string): { sdk: string; name: string } | undefined {
  const [sdk = "", module, name, ...more] = token.split(":");
  if (module === undefined || more.length > 0) return undefined;
  if (sdk === "pulumi" && module === "providers" && name) return { sdk: name, name: "Provider" };
  return { sdk, name: idOfToken(name === undefined ? `${sdk}:index:${module}` : token) };
}

export class YamlLowering {
  private readonly text: string;
  private readonly tree: YamlTree;
  private readonly variables = new Map<string, Variable>();
  private readonly shared = new Map<unknown, string>();
  /** The component and the dependencies of the variable that is being lowered. */
  private current = { component: "", needs: [] as string[] };

  constructor(text: string, file: string) {
    this.text = text;
    this.tree = new YamlTree(text, file);
  }

  program(): LoweredFile {
    const { tree } = this;
    this.declareAll(tree.root, "");
    for (const [name, { value }] of tree.pairsOf(this.field(tree.root, "components")))
      this.declareAll(value, name);

    const steps: Instruction[] = [];
    const started = new Set<string>();
    // A loop and not recursion, since a chain of references may overflow the stack.
    const pending: (string | Instruction)[] = [...this.variables.keys()].reverse();
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (typeof next !== "string") {
        steps.push(next);
        continue;
      }
      const variable = this.variables.get(next);
      if (!variable || started.has(next)) continue;
      started.add(next);
      this.current = { component: variable.component, needs: [] };
      pending.push({ kind: "bind", name: next, value: variable.lower(), reach: "block" });
      for (const need of this.current.needs.reverse()) pending.push(need);
    }
    return { body: sequence(steps), imports: [] };
  }

  /** Pulumi takes its own keywords in any case. */
  private pair(map: unknown, name: string): { key: unknown; value: unknown } | undefined {
    const pairs = this.tree.pairsOf(map);
    return pairs.get(name) ?? [...pairs].find(([key]) => key.toLowerCase() === name)?.[1];
  }

  private field(map: unknown, name: string): unknown {
    return this.pair(map, name)?.value;
  }

  private declareAll(body: unknown, component: string): void {
    const each = (section: string, lower: (node: unknown, key: unknown) => Instruction): void => {
      for (const [name, { key, value }] of this.tree.pairsOf(this.field(body, section))) {
        const own =
          section === "outputs" ? `%output ${component} ${name}` : `%${component}:${name}`;
        this.variables.set(own, { component, lower: () => lower(value, key) });
      }
    };
    for (const section of ["config", "configuration", "inputs"])
      each(section, (node) => this.setting(node));
    each("variables", (node) => this.value(node));
    each("resources", (node, key) => this.resource(node, key));
    each("outputs", (node) => this.value(node));
  }

  private variable(name: string, at: Span): Instruction {
    this.current.needs.push(name);
    return named(name, at);
  }

  /** A stack may give a setting any value of its type. */
  private setting(node: unknown): Instruction {
    const preset = isScalar(node)
      ? node
      : (this.field(node, "default") ?? this.field(node, "value"));
    const declared = this.tree.textOf(this.field(node, "type"))?.toLowerCase();
    const any = unknown(
      this.tree.spanOf(node),
      SCALAR_TYPES.get(declared ?? (isScalar(preset) ? typeof preset.value : "")),
    );
    return preset ? either(this.value(preset), any) : any;
  }

  /** A call of the member that a token names, which `node` holds with all its inputs. */
  private call(
    token: string,
    at: Span,
    node: unknown,
    items: Instruction[],
    form: "create" | "get" | "invoke",
  ): Instruction {
    const member = memberOfToken(token);
    if (!member) return intrinsic("lost", at, ...items);
    const steps = moduleSegments(member.name);
    // The evaluator tells a resource from a function by its capital.
    const last = (steps.pop() ?? "").replace(/^./, (first) =>
      form === "invoke" ? first.toLowerCase() : first.toUpperCase(),
    );
    const callee = [...steps, last, ...(form === "get" ? [form] : [])].reduce<Instruction>(
      (owner, name) => property(owner, name, at),
      { kind: "import", specifier: member.sdk, at },
    );
    const { line, endLine, endColumn } = this.tree.spanOf(node);
    return {
      kind: "call",
      callee,
      items,
      at,
      firstLine: line,
      lastLine: endColumn > 1 ? endLine : endLine - 1,
    };
  }

  private resource(node: unknown, key: unknown): Instruction {
    const { tree } = this;
    const type = tree.resolved(this.field(node, "type"));
    const at = tree.spanOf(type ?? key);
    const name = this.value(this.field(node, "name") ?? key);
    const [properties, options, get] = ["properties", "options", "get"].map((one) =>
      this.field(node, one),
    );
    const given = get ?? properties;
    const isEmpty = !isCollection(tree.resolved(given)) && tree.textOf(given) === undefined;
    const inputs: Instruction = isEmpty
      ? { kind: "object", properties: [], at }
      : this.value(given);
    return this.call(
      tree.textOf(type) ?? "",
      at,
      node,
      [name, inputs, this.value(options)],
      get ? "get" : "create",
    );
  }

  private invoke(token: string, at: Span, node: unknown, given: unknown): Instruction {
    return this.call(token, at, node, [this.value(given)], "invoke");
  }

  /** A map whose one key starts with `fn::`. */
  private builtin(name: string, key: unknown, given: unknown, node: unknown): Instruction {
    const { tree } = this;
    const at = tree.spanOf(key);
    const word = name.toLowerCase();
    if (word === "fn::invoke") {
      const [token, returned] = ["function", "return"].map((one) =>
        tree.resolved(this.field(given, one)),
      );
      const call = this.invoke(
        tree.textOf(token) ?? "",
        tree.spanOf(token ?? key),
        node,
        this.field(given, "arguments"),
      );
      const result = sequence([this.value(this.field(given, "options")), call]);
      const output = tree.textOf(returned);
      return output === undefined ? result : property(result, output, tree.spanOf(returned));
    }
    if (word.includes(":", "fn::".length))
      return this.invoke(name.slice("fn::".length), at, node, given);
    const value = this.value(given);
    if (word === "fn::secret" || word === "fn::unsecret") return value;
    if (word === "fn::singleornone") return property(value, 0, at);
    if (word === "fn::select")
      return { kind: "get", object: property(value, 1, at), key: property(value, 0, at), at };
    return sequence([value, unknown(at, TEXT_FUNCTIONS.test(word) ? "string" : undefined)]);
  }

  private collection(node: unknown): Instruction {
    const at = this.tree.spanOf(node);
    if (isSeq(node)) return { kind: "list", items: node.items.map((item) => this.value(item)), at };
    const pairs = [...this.tree.pairsOf(node)];
    const [first] = pairs;
    if (first && pairs.length === 1 && /^fn::/i.test(first[0]))
      return this.builtin(first[0], first[1].key, first[1].value, node);
    const properties = pairs.map(([name, { key, value }]): Property => {
      const keyAt = this.tree.spanOf(key);
      return {
        kind: "property",
        key: name.includes("$") ? this.value(key) : literal(name, keyAt),
        value: this.value(value),
        at: keyAt,
      };
    });
    return { kind: "object", properties, at };
  }

  /** `disk.rules[0].name`. `spanOf` places a run of it in the file. */
  private reference(path: string, spanOf: (from: number, to: number) => Span): Instruction {
    let value: Instruction | undefined;
    for (const { 0: whole, 1: position, 2: quoted, index } of path.matchAll(STEP)) {
      const at =
        quoted === undefined
          ? spanOf(index, index + whole.length)
          : spanOf(index + 1, index + whole.length - 1);
      const step =
        position === undefined ? (quoted?.replace(/\\(.)/g, "$1") ?? whole) : Number(position);
      value = value
        ? property(value, step, at)
        : this.variable(`%${this.current.component}:${step}`, at);
    }
    return value ?? ABSENT;
  }

  private interpolation(node: Scalar, text: string, at: Span): Instruction {
    const [start = 0, end = 0] = node.range ?? [];
    const source = this.text.slice(start, end);
    const parts: Instruction[] = [];
    let [done, searched] = [0, 0];
    for (const { 0: hole, 1: path, index } of text.matchAll(HOLE)) {
      if (index > done) parts.push(literal(text.slice(done, index), at));
      done = index + hole.length;
      // A reference that the file spells with escapes has the span of its whole string.
      const found = searched < 0 ? -1 : source.indexOf(hole, searched);
      searched = found < 0 ? -1 : found + hole.length;
      const offset = start + found + "${".length;
      const spanOf = (from: number, to: number): Span =>
        found < 0 ? at : this.tree.locate(offset + from, offset + to);
      parts.push(path === undefined ? literal("$", at) : this.reference(path, spanOf));
    }
    if (done < text.length) parts.push(literal(text.slice(done), at));
    return parts.length === 1 && parts[0] ? parts[0] : intrinsic("text", at, ...parts);
  }

  private value(written: unknown): Instruction {
    const node = this.tree.resolved(written);
    if (!isNode(node)) return ABSENT;
    const at = this.tree.spanOf(node);
    if (isScalar(node) && !(typeof node.value === "string" && node.value.includes("$"))) {
      const { value } = node;
      if (value === null) return ABSENT;
      return typeof value === "string" || typeof value === "number" || typeof value === "boolean"
        ? literal(value, at)
        : unknown(at);
    }
    const name = getOrMake(this.shared, node, () => {
      const own = `%${this.shared.size}`;
      const lower = (): Instruction =>
        isScalar(node) ? this.interpolation(node, String(node.value), at) : this.collection(node);
      this.variables.set(own, { component: this.current.component, lower });
      return own;
    });
    return this.variable(name, at);
  }
}
