import { Cursor } from "./Cursor";
import { scanType } from "./scanType";
import {
  noDeclarations,
  type ClassSyntax,
  type Declarations,
  type FunctionSyntax,
  type ImportSyntax,
  type InterfaceSyntax,
  type PropertySyntax,
  type RawDoc,
  type TypeSyntax,
} from "./sdkSyntax";

// Reads a declaration file in the layout that tsc gives Pulumi's generated code:
//
//   export declare class Topic extends pulumi.CustomResource {
//       readonly name: pulumi.Output<string>;
//       constructor(name: string, args?: TopicArgs, opts?: pulumi.CustomResourceOptions);
//   }
//   export interface TopicArgs { name?: pulumi.Input<string>; }
//
// It declines a file at the first thing that is not so, and never guesses.

const IMPORT =
  /import (?:\* as ([\w$]+)|\{ ((?:[\w$]+(?: as [\w$]+)?(?:, (?! )|(?= \})))+) \}) from "([^"\\\n]*)";/y;
const NAMESPACE = /(?:export )?(?:declare )?namespace ([\w$]+) \{/y;
const INTERFACE = /(?:export )?interface ([\w$]+) \{/y;
const CLASS = /export declare class ([\w$]+) extends pulumi\.(\w+) \{/y;
const FUNCTION = /export declare function ([\w$]+)\(([^()]*)\): /y;
const IDLE = /export \{\};|function \w+ProvideDefaults\(val: \w+\): \w+;/y;
const STATIC = /static (?:get|isInstance)\([^()]*\): [\w$ ]+;/y;
const CONSTRUCTOR = /constructor\(([^()]*)\);/y;
const PROPERTY = /(?:readonly )?(?:([A-Za-z_$][\w$]*)|"([^"\\\n]*)")(\?)?: /y;
const PARAMETER = /^([\w$]+)(\?)?: (.*)$/s;
const CLOSE = /\}/y;

/** Takes a type, up to the semicolon that no brace encloses. */
function takeType(cursor: Cursor): TypeSyntax | undefined {
  const { text, at } = cursor;
  let end = text.indexOf(";", at);
  if (end < 0) return undefined;
  // Each map that opens before the first semicolon adds one more. `scanType` checks the rest.
  const start = text.slice(at, end);
  for (let open = start.indexOf("{"); open >= 0 && end >= 0; open = start.indexOf("{", open + 1)) {
    end = text.indexOf(";", end + 1);
  }
  cursor.at = end + 1;
  return end < 0 ? undefined : scanType(text.slice(at, end));
}

function takeProperty(cursor: Cursor, doc: RawDoc): PropertySyntax | undefined {
  const match = cursor.take(PROPERTY);
  const type = match && takeType(cursor);
  return type ? { name: match[1] ?? match[2] ?? "", optional: !!match[3], type, doc } : undefined;
}

function scanParameters(text: string): PropertySyntax[] | undefined {
  const parameters: PropertySyntax[] = [];
  for (const each of text === "" ? [] : text.split(", ")) {
    const [, name, optional, written = ""] = PARAMETER.exec(each) ?? [];
    const type = scanType(written);
    if (name === undefined || !type) return undefined;
    parameters.push({ name, optional: !!optional, type, doc: "" });
  }
  return parameters;
}

function takeInterface(cursor: Cursor, parts: string[], doc: RawDoc): InterfaceSyntax | undefined {
  const properties: PropertySyntax[] = [];
  for (let own = cursor.skipToCode(); !cursor.skip(CLOSE); own = cursor.skipToCode()) {
    const property = takeProperty(cursor, own);
    if (!property) return undefined;
    properties.push(property);
  }
  return { parts, doc, properties, oddities: [] };
}

function takeClass(
  cursor: Cursor,
  [, name = "", base]: string[],
  doc: RawDoc,
): ClassSyntax | undefined {
  const properties: PropertySyntax[] = [];
  let parameters: PropertySyntax[] | undefined;
  for (let own = cursor.skipToCode(); !cursor.skip(CLOSE); own = cursor.skipToCode()) {
    const constructor = cursor.take(CONSTRUCTOR);
    if (constructor) {
      parameters ??= scanParameters(constructor[1] ?? "");
      if (!parameters) return undefined;
    } else if (!cursor.skip(STATIC)) {
      const output = takeProperty(cursor, own);
      if (!output) return undefined;
      properties.push(output);
    }
  }
  return { name, doc, base, parameters, properties, methods: [], oddities: [] };
}

function takeFunction(
  cursor: Cursor,
  [, name = "", written = ""]: string[],
  doc: RawDoc,
): FunctionSyntax | undefined {
  const parameters = scanParameters(written);
  const result = takeType(cursor);
  return parameters && result && { name, doc, parameters, result };
}

function importsOf([, whole, names = "", from = ""]: (string | undefined)[]): ImportSyntax[] {
  if (whole !== undefined) return [{ local: whole, from, imported: undefined }];
  return names.split(", ").map((each) => {
    const [imported = "", local = imported] = each.split(" as ");
    return { local, from, imported };
  });
}

function keep<T>(list: T[], item: T | undefined): boolean {
  return item !== undefined && list.push(item) > 0;
}

export function scanDeclarations(text: string): Declarations | undefined {
  const cursor = new Cursor(text);
  const found = noDeclarations();
  const namespaces: string[] = [];

  function takeStatement(doc: RawDoc): boolean {
    let match: RegExpExecArray | null;
    if ((match = cursor.take(INTERFACE))) {
      return keep(found.interfaces, takeInterface(cursor, [...namespaces, match[1] ?? ""], doc));
    }
    if ((match = cursor.take(NAMESPACE))) return keep(namespaces, match[1]);
    if (cursor.skip(IDLE)) return true;
    if (namespaces.length > 0) return cursor.skip(CLOSE) && namespaces.pop() !== undefined;
    if ((match = cursor.take(IMPORT))) return found.imports.push(...importsOf(match)) > 0;
    if ((match = cursor.take(CLASS))) return keep(found.classes, takeClass(cursor, match, doc));
    match = cursor.take(FUNCTION);
    return match !== null && keep(found.functions, takeFunction(cursor, match, doc));
  }

  for (let doc = cursor.skipToCode(); !cursor.isAtEnd; doc = cursor.skipToCode()) {
    if (!takeStatement(doc)) return undefined;
  }
  return namespaces.length === 0 ? found : undefined;
}
