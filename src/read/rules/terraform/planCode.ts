import type { GoModule, Located } from "../go/GoModule";
import type { Chunk } from "../go/splitFile";
import type { Struct } from "../go/values";
import { addReplacement, attributeAt, type Attribute } from "./declared";

// Plugin Framework code can replace a resource only through a response's `RequiresReplace`. So a
// plan modifier or a `ModifyPlan` that never leads to that word replaces nothing.

const CALLED = /(?:(\w+)\.)?(\w+)(?:\[[\w.*]+\])?\(/g;

/** The lines that mention `RequiresReplace`, in some functions and all that they might call. */
function replacingLines(module: GoModule, start: Located[]): string[] {
  const pending = new Map<Chunk, Located>(start.map((located) => [located.chunk, located]));
  const lines: string[] = [];
  // A map's iterator also visits what is added meanwhile.
  for (const { file, chunk } of pending.values()) {
    const code = chunk.text.replace(/^\s*\/\/.*/gm, "");
    lines.push(...code.split("\n").filter((line) => /\.RequiresReplace\b(?!\()/.test(line)));
    for (const [, qualifier, name = ""] of code.slice(code.indexOf("{")).matchAll(CALLED)) {
      const path = qualifier && module.importsOf(file).get(qualifier);
      const pkg = path ? module.packageAt(path) : file.pkg;
      const callees = qualifier && !path ? pkg?.methods.get(name) : pkg?.functions.get(name);
      for (const callee of [callees ?? []].flat()) pending.set(callee.chunk, callee);
    }
  }
  return lines;
}

/** Whether one of the provider's own plan modifiers can replace. Nothing if its code is not there. */
export function modifierCanReplace(module: GoModule, { type }: Struct): boolean | undefined {
  const [pkg, own] = module.splitTypeName(type);
  const methods = [...(pkg?.functions ?? [])]
    .filter(([name]) => name.startsWith(`${own}.PlanModify`))
    .map(([, located]) => located);
  return methods.length > 0 ? replacingLines(module, methods).length > 0 : undefined;
}

/** Marks the attributes that a `ModifyPlan` names as replacing. False where it may replace others. */
export function followModifyPlan(
  module: GoModule,
  method: Located,
  attributes: Attribute[],
): boolean {
  const named = replacingLines(module, [method]).flatMap((line) => {
    const roots = [...line.matchAll(/\bRoot\("(\w+)"\)(?!\.)/g)];
    return roots.length > 0
      ? roots.map(([, name = ""]) => attributeAt(attributes, name))
      : [undefined];
  });
  const mark = (attribute: Attribute | undefined): void => {
    if (attribute) addReplacement(attribute.rules, "sometimes");
    attribute?.attributes?.forEach(mark);
  };
  named.forEach(mark);
  return named.every((attribute) => attribute && !attribute.rules.outputOnly);
}
