import type { FieldNode } from "../../model/fieldTree";
import { upperFirst } from "../../model/names";
import type { Language } from "../../model/prose";
import { pythonName } from "../../model/pythonName";
import { compareText } from "../../model/text";
import { identifier, quote } from "./literals";

/** Keywords, and the built-in names that a program or its reader would miss. */
const RESERVED: Record<Language, string[]> = {
  typescript:
    `arguments async await break case catch class const continue debugger default delete do
    else enum eval export exports extends false finally for function if implements import in
    instanceof interface let module new null package private process protected public require return
    static super switch this throw true try typeof undefined var void while with yield __dirname
    __filename __esModule __proto__`.split(/\s+/),
  python: `all any bool bytes dict dir file filter float format getattr hash id input int isinstance
    len list map max min next object open property range set str sum tuple type zip
    __debug__`.split(/\s+/),
};

const MAX_NAME_LENGTH = 24;

/** The last words of a long name, in camel case: they say what a thing is. */
export function shortName(name: string): string {
  const words = pythonName(name)
    .split(/[^a-z\d]+/)
    .filter(Boolean);
  while (words.length > 1 && words.join("_").length > MAX_NAME_LENGTH) words.shift();
  const [first = "it", ...rest] = words;
  return first + rest.map(upperFirst).join("");
}

function unused(taken: Set<string>, first: string, second: string): string {
  let name = taken.has(first) ? second : first;
  for (let count = 2; taken.has(name); count++) name = `${second}${count}`;
  taken.add(name);
  return name;
}

/** The imports, variables and configuration keys of one program, each with a name of its own. */
export class Scope {
  private readonly names: Set<string>;
  private readonly aliases = new Map<string, string>();
  private readonly configKeys = new Set<string>();
  private usesPulumi = false;

  constructor(private readonly language: Language) {
    this.names = new Set([...RESERVED[language], "pulumi", "config", "value"]);
  }

  /** `kind` is added to a name that is taken: `functionResource`. */
  variable(name: string, kind: string): string {
    const spell = (words: string): string =>
      this.language === "python" ? pythonName(words) : identifier(words, "typescript");
    const plain = spell(name);
    const qualified = spell(name + upperFirst(kind));
    // A trailing underscore is how a Python keyword comes back.
    return unused(this.names, plain.endsWith("_") ? qualified : plain, qualified);
  }

  /** Imports a provider's SDK, and gives its alias. */
  import(module: string, packageName: string): string {
    const alias =
      this.aliases.get(module) ?? this.variable(packageName.replaceAll("-", "_"), "sdk");
    this.aliases.set(module, alias);
    return alias;
  }

  pulumi(): string {
    this.usesPulumi = true;
    return "pulumi";
  }

  configKey({ field, parent }: FieldNode): string {
    const qualified = `${parent?.field.name ?? "other"}${upperFirst(field.name)}`;
    const legal = (name: string): string => name.replace(/\W/g, "_") || "_";
    this.usesPulumi = true;
    return unused(this.configKeys, legal(field.name), legal(qualified));
  }

  get usesConfig(): boolean {
    return this.configKeys.size > 0;
  }

  importLines(): string[] {
    const python = this.language === "python";
    const line = (module: string, alias: string): string => {
      if (!python) return `import * as ${alias} from ${quote(module, "typescript")};`;
      const legal = module.split(".").map((segment) => identifier(segment, "python"));
      return `import ${legal.join(".")}${module === alias ? "" : ` as ${alias}`}`;
    };
    const sdks = [...this.aliases].sort(([a], [b]) => compareText(a, b));
    return [
      ...(this.usesPulumi ? [line(python ? "pulumi" : "@pulumi/pulumi", "pulumi")] : []),
      ...sdks.map(([module, alias]) => line(module, alias)),
    ];
  }
}
