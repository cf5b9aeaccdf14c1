import { NAMING } from "../../languages/naming";
import { pythonName } from "../../languages/python/pythonName";
import type { FieldNode } from "../../model/fieldTree";
import type { Language } from "../../model/language";
import { compareText, upperFirst } from "../../model/words/text";
import { dotted, identifier, quote } from "./literals";
import { SYNTAX } from "./syntax";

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
export class Names {
  private readonly names: Set<string>;
  private readonly aliases = new Map<string, string>();
  private readonly configKeys = new Set<string>();
  private usesPulumi = false;

  constructor(private readonly language: Language) {
    this.names = new Set([...SYNTAX[language].reserved, "pulumi", "config", "value"]);
  }

  /** `kind` is added to a name that is taken: `functionResource`. */
  variable(name: string, kind: string): string {
    const spell = (words: string): string =>
      identifier(NAMING[this.language].spell(words), this.language);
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
    const { language } = this;
    const { importLine, pulumiModule } = SYNTAX[language];
    const line = (module: string, alias: string): string =>
      importLine(
        { quoted: quote(module, language), dotted: dotted(module.split("."), language) },
        alias,
      );
    const sdks = [...this.aliases].sort(([a], [b]) => compareText(a, b));
    return [
      ...(this.usesPulumi ? [line(pulumiModule, "pulumi")] : []),
      ...sdks.map(([module, alias]) => line(module, alias)),
    ];
  }
}
