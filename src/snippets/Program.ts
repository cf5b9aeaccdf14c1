import { NAMING } from "../languages/naming";
import { splitId } from "../model/ids";
import type { Language } from "../model/language";
import type { Dialect, Writing } from "./code/dialect";
import { call, text, type Expression } from "./code/expression";
import { commentLine, quote } from "./code/literals";
import { Names, shortName } from "./code/Names";
import { pythonDialect } from "./python/pythonDialect";
import { languageOf, type SnippetRequest } from "./snippetRequest";
import { typeScriptDialect } from "./typescript/typeScriptDialect";
import { chooseWithinRules } from "./values/chooseWithinRules";
import type { ResourceRef } from "./values/value";

const dialects: Record<Language, Dialect> = {
  typescript: typeScriptDialect,
  python: pythonDialect,
};

/** One program as it is put together: its notes, and the resources that its inputs refer to. */
export class Program {
  readonly notes = new Set<string>();
  readonly dependencies: string[][] = [];
  readonly dialect: Dialect;
  readonly writing: Writing;
  private readonly variables = new Map<string, string>();
  private readonly underway = new Set<string>();

  constructor(private readonly request: SnippetRequest) {
    const { info, types, form } = request;
    const language = languageOf(form);
    const names = new Names(language);
    this.dialect = dialects[language];
    this.writing = {
      info,
      types,
      names,
      alias: names.import(NAMING[language].packageName(info), info.name),
      classes: form === "python-classes",
      refer: (ref) => this.refer(ref),
      note: (note) => this.notes.add(note),
    };
  }

  private refer(ref: ResourceRef): string {
    const key = JSON.stringify(ref);
    const known = this.variables.get(key);
    if (known) return known;
    const name = ref.kind === "external" ? ref.name : splitId(ref.id).name;
    const variable = this.writing.names.variable(shortName(name), "resource");
    const expression = this.obtain(ref, name, variable);
    this.variables.set(key, variable);
    const advice = commentLine(`Replace this with your own ${name}.`, this.dialect.language);
    this.dependencies.push([advice, ...this.dialect.statement(expression, variable)]);
    return variable;
  }

  /** Looks an existing resource up. Components and providers have no `get`, so they are created. */
  private obtain(ref: ResourceRef, name: string, variable: string): Expression {
    const { dialect, writing, request } = this;
    const { language } = dialect;
    const own = ref.kind === "resource" && !this.underway.has(ref.id);
    const found = own ? request.findResource?.(ref.id) : undefined;
    if (found?.member.role) {
      this.underway.add(found.member.id);
      const choice = { ...found, knows: request.info.knows, language, picks: [], optionalDepth: 0 };
      return dialect.invocation(found.member, variable, chooseWithinRules(choice).entries, writing);
    }
    const module = ref.kind === "external" ? ref.module : splitId(ref.id).module;
    const alias =
      ref.kind === "external"
        ? writing.names.import(dialect.moduleOf(ref.package), ref.package)
        : writing.alias;
    const className = dialect.qualified(alias, found?.member ?? { module, name });
    if (module === "" && name === "Provider") return dialect.construct(className, variable);
    const args = [variable, `<${shortName(name)}Id>`].map((arg) => text(quote(arg, language)));
    return call(`${className}.get`, ...args);
  }
}
