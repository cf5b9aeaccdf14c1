import { InputError } from "../../model/InputError";
import type { Warning } from "../../model/package";
import type { Scalar } from "../../model/types";

interface SchemaFile {
  name: string;
  /** Keyed by their text, since a type is read once for each side. */
  warnings: Map<string, Warning>;
}

const MAX_QUOTED = 200;

/** Schema text as it may stand in a message: short, and with no control characters. */
export function quoteJson(value: unknown): string {
  const text = JSON.stringify(value).replace(/\p{Cc}/gu, " ");
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "an object" : `the ${typeof value} ${quoteJson(value)}`;
}

/**
 * A value of a parsed schema that knows its JSON path, so that every complaint can name it.
 * Null reads as absent, and an absent section as empty. A value of the wrong kind is refused.
 */
export class SchemaNode {
  private constructor(
    readonly value: unknown,
    readonly key: string,
    private readonly parent: SchemaNode | undefined,
    private readonly file: SchemaFile,
  ) {}

  static root(value: unknown, fileName: string): SchemaNode {
    return new SchemaNode(value, "", undefined, { name: fileName, warnings: new Map() });
  }

  get path(): string {
    if (!this.parent) return "$";
    if (Array.isArray(this.parent.value)) return `${this.parent.path}[${this.key}]`;
    const isWord = /^[\w$]{1,100}$/.test(this.key);
    return this.parent.path + (isWord ? `.${this.key}` : `[${quoteJson(this.key)}]`);
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  /** Every warning of the file so far. */
  get warnings(): Warning[] {
    return [...this.file.warnings.values()];
  }

  warn(message: string): void {
    const where = this.path;
    this.file.warnings.set(where + message, { where, message });
  }

  refuse(cause: string): never {
    throw new InputError(`${this.file.name} is not a valid schema. At ${this.path}: ${cause}.`);
  }

  get(key: string): SchemaNode {
    const object = this.object();
    const value = Object.hasOwn(object, key) ? object[key] : undefined;
    return new SchemaNode(value, key, this, this.file);
  }

  /** An object's values, sorted by key. */
  entries(): SchemaNode[] {
    return Object.keys(this.object())
      .sort()
      .map((key) => this.get(key));
  }

  items(): SchemaNode[] {
    if (!this.exists) return [];
    if (!Array.isArray(this.value)) return this.refuseKind("a list");
    return this.value.map((item, at) => new SchemaNode(item, String(at), this, this.file));
  }

  /** An empty string reads as absent, as it does for Pulumi. */
  text(): string | undefined {
    if (!this.exists || this.value === "") return undefined;
    return typeof this.value === "string" ? this.value : this.refuseKind("a string");
  }

  texts(): string[] {
    return this.items().flatMap((item) => item.text() ?? []);
  }

  flag(): boolean | undefined {
    if (!this.exists) return undefined;
    return typeof this.value === "boolean" ? this.value : this.refuseKind("true or false");
  }

  scalar(): Scalar | undefined {
    const { value } = this;
    if (typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "number" && Number.isFinite(value)) return value;
    if (this.exists) this.warn("This is not a string, a number or a boolean, so it is left out.");
    return undefined;
  }

  private object(): Record<string, unknown> {
    const { value } = this;
    if (!this.exists || (Array.isArray(value) && value.length === 0)) return {};
    if (typeof value !== "object" || Array.isArray(value)) return this.refuseKind("an object");
    return value as Record<string, unknown>;
  }

  private refuseKind(expected: string): never {
    return this.refuse(`expected ${expected}, found ${kindOf(this.value)}`);
  }
}
