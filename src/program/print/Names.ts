import { getOrMake } from "../../model/plainData";
import { snakeWords } from "../../model/words/nameForms";
import { compareText, upperFirst } from "../../model/words/text";
import type { Variable } from "../tree";
import type { Lexicon } from "./Lexicon";

const MAX_NAME_LENGTH = 24;

/** The last words of a long name, which say most about the thing, in camel case. */
export function shortName(name: string): string {
  const words = snakeWords(name)
    .split(/[^a-z\d]+/)
    .filter(Boolean);
  while (words.length > 1 && words.join("_").length > MAX_NAME_LENGTH) words.shift();
  const [first = "it", ...rest] = words;
  return first + rest.map(upperFirst).join("");
}

/** Takes `first` if it is free, or else `second`, with a number if need be. */
export function claimName(taken: Set<string>, first: string, second: string): string {
  let name = taken.has(first) ? second : first;
  for (let count = 2; taken.has(name); count++) name = `${second}${count}`;
  taken.add(name);
  return name;
}

/** The imports and variables of one program, each with a name of its own. */
export class Names {
  private readonly taken: Set<string>;
  private readonly variables = new Map<Variable, string>();
  private readonly aliases = new Map<string, string>();
  usesPulumi = false;

  constructor(private readonly lexicon: Lexicon) {
    this.taken = new Set([...lexicon.words.reserved, "pulumi", "config", "value"]);
  }

  /** A name that nothing else has. `role` is added to one that is taken. */
  fresh(name: string, role: string): string {
    const { spell, identifier } = this.lexicon.words;
    const [plain, qualified] = [
      identifier(spell(name)),
      identifier(spell(name + upperFirst(role))),
    ];
    // A language marks a name that is one of its keywords with a trailing underscore.
    return claimName(this.taken, plain.endsWith("_") ? qualified : plain, qualified);
  }

  of(variable: Variable): string {
    const { name, role } = variable;
    return getOrMake(this.variables, variable, () =>
      role === "config" ? role : this.fresh(name, role),
    );
  }

  has(variable: Variable): boolean {
    return this.variables.has(variable);
  }

  /** Imports a module, and gives its alias. */
  import(module: string, name: string): string {
    return getOrMake(this.aliases, module, () => this.fresh(name.replaceAll("-", "_"), "sdk"));
  }

  pulumi(): string {
    this.usesPulumi = true;
    return "pulumi";
  }

  get imports(): [module: string, alias: string][] {
    return [...this.aliases].sort(([a], [b]) => compareText(a, b));
  }
}
