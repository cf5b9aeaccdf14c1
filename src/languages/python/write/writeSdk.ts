import { moduleSegments } from "../../../model/ids";
import { isRequiredIn } from "../../../model/types";
import type { Names } from "../../../program/print/Names";
import { bracketed, type Layout, markOf } from "../../../program/print/layout";
import type { Callee, Entry, ExpressionOf, SdkPackage } from "../../../program/tree";
import { takesDicts } from "../../forms";
import { memberName, moduleName } from "../../names";
import { pythonConstructorKeyword, pythonName } from "../pythonName";
import { pythonNaming } from "../pythonNaming";
import { callLayout } from "./blackLayout";
import { python } from "./pythonLexicon";
import type { PythonProgram } from "./pythonWriter";

const UNION_NOTE = "Unions use classes: Pulumi may send a dict's keys there untranslated.";
const CALL_NOTE = "This uses classes: Pulumi would send a dict's keys here untranslated.";

/** How a value reaches the SDK, which decides whether a block within it may be a dict. */
export interface Passing {
  usesClasses: boolean;
  /** The reason why the SDK does not respell a dict's keys here, if it does not. */
  keysStay?: string;
  inFunction: boolean;
}

export const UNTYPED_PASSING: Passing = {
  usesClasses: false,
  keysStay: CALL_NOTE,
  inFunction: false,
};

export function importPythonSdk({ name, sdk }: SdkPackage, names: Names): string {
  return names.import(sdk.python.packageName, name);
}

type Importable = Pick<Callee, "module" | "moduleIn" | "name" | "package">;

function qualifiedName(named: Importable, { names }: PythonProgram): string {
  const modules = moduleSegments(moduleName(named, "python"));
  return python.dotted(importPythonSdk(named.package, names), ...modules, named.name);
}

/** `lead` gives an entry's key, with the mark that follows it. */
function entryLayouts(
  entries: readonly Entry[],
  lead: (key: string) => string,
  program: PythonProgram,
): Layout[] {
  return entries.map((entry) => [
    python.commentsOf(entry),
    markOf(entry),
    lead(entry.key),
    program.layoutOf(entry.value),
  ]);
}

function dict(
  entries: readonly Entry[],
  spell: (key: string) => string,
  program: PythonProgram,
): Layout {
  return bracketed(
    "{",
    entryLayouts(entries, (key) => `${python.literal(spell(key))}: `, program),
    "}",
    true,
  );
}

function keywords(
  entries: readonly Entry[],
  spell: (key: string) => string,
  program: PythonProgram,
): Layout[] {
  return entryLayouts(entries, (key) => `${spell(key) || "_"}=`, program);
}

const asWritten = (key: string): string => key;

function block({ type, entries, inUnion }: ExpressionOf<"block">, program: PythonProgram): Layout {
  const { passing, writing } = program;
  const keysStay = passing.keysStay ?? (inUnion ? UNION_NOTE : undefined);
  // A class refuses to be made without a required field, and an SDK's `config` module exports none.
  const hasClass =
    type.module !== "config" &&
    (type.input ?? []).every(
      (field) => !isRequiredIn("python", field) || entries.some(({ key }) => key === field.name),
    );
  if (!hasClass || (!passing.usesClasses && !keysStay))
    return program.passed({ ...passing, keysStay }, () =>
      dict(entries, keysStay ? asWritten : pythonName, program),
    );
  if (!passing.usesClasses && keysStay) writing.note(keysStay);
  const position = {
    side: "input",
    sdk: writing.package.sdk,
    inFunction: passing.inFunction,
  } as const;
  const name = pythonNaming.objectClass(type.name, position);
  const items = program.passed({ ...passing, keysStay, usesClasses: true }, () =>
    keywords(entries, pythonName, program),
  );
  return callLayout(
    qualifiedName({ ...type, name, package: writing.package }, program),
    items,
    true,
  );
}

function pulumiRecord(name: string, entries: readonly Entry[], program: PythonProgram): Layout {
  const items = keywords(entries, (key) => (key === "type" ? "type_" : pythonName(key)), program);
  return callLayout(`${program.names.pulumi()}.${name}`, items, true);
}

/**
 * Another package's types are not at hand, so only the top keys of its calls are respelled. Its SDK
 * takes both spellings in nested keys.
 */
function argumentsOf(node: ExpressionOf<"resource" | "call">, program: PythonProgram): Layout[] {
  const { callee, inputs, options = [] } = node;
  const passing: Passing = {
    usesClasses: program.writing.usesClasses,
    keysStay: callee.member && takesDicts(callee.member) ? undefined : CALL_NOTE,
    inFunction: callee.kind === "function",
  };
  const spell = node.kind === "resource" ? pythonConstructorKeyword : pythonName;
  const items = program.passed(passing, () => keywords(inputs, spell, program));
  if (options.length === 0) return items;
  const kind =
    node.kind === "resource" ? "Resource" : node.isOutputForm ? "InvokeOutput" : "Invoke";
  return [...items, ["opts=", pulumiRecord(`${kind}Options`, options, program)]];
}

/** An npm source does not know Python's member names, but an enum can be called with a value. */
function enumMember(
  { type, member, takesValue }: ExpressionOf<"enum">,
  program: PythonProgram,
): Layout {
  const [name, value] = [pythonNaming.enumMember(member), python.literal(member.value)];
  if (!name && takesValue) return value;
  const className = qualifiedName({ ...type, package: program.writing.package }, program);
  return name ? `${className}.${python.dotted(name)}` : callLayout(className, [value]);
}

/** The objects, enums and calls whose spelling is an SDK's. */
export function sdkLayout(
  node: ExpressionOf<"map" | "block" | "record" | "enum" | "resource" | "existing" | "call">,
  program: PythonProgram,
): Layout {
  switch (node.kind) {
    case "map":
      return dict(node.entries, asWritten, program);
    case "block":
      return block(node, program);
    case "record":
      return pulumiRecord(node.name, node.entries, program);
    case "enum":
      return enumMember(node, program);
    case "existing":
      return callLayout(
        `${qualifiedName(node.callee, program)}.get`,
        [node.name, node.id].map(program.layoutOf),
      );
    case "resource": {
      const [name, items] = [program.layoutOf(node.name), argumentsOf(node, program)];
      return callLayout(qualifiedName(node.callee, program), [name, ...items], items.length > 0);
    }
    case "call": {
      const { callee, receiver, isOutputForm } = node;
      const name =
        memberName(callee.member ?? callee, "python") +
        (isOutputForm ? pythonNaming.outputSuffix : "");
      const target = receiver
        ? python.dotted(program.names.of(receiver), name)
        : qualifiedName({ ...callee, name }, program);
      return callLayout(target, argumentsOf(node, program), true);
    }
  }
}
