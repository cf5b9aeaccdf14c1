import type { FieldNode } from "../model/fieldTree";
import type { Member } from "../model/member";
import type { Writing } from "./dialect";
import { call, type Expression } from "./expression";
import { typeScriptLookup } from "./identifiers";
import { layOutTypeScript } from "./layOutTypeScript";
import { quote } from "./quote";
import { shortName } from "./Scope";
import { stepsTo, type Step } from "./stepsTo";
import { usesOutputForm } from "./usesOutputForm";
import { mapKey } from "./value";

function lookupOf(step: Step): string {
  const item = step.kind === "list" ? "[0]" : `[${quote(mapKey(0), "typescript")}]`;
  const lookup = step.kind === "field" ? typeScriptLookup(step.name) : item;
  return step.fromOptional ? `?.${lookup.replace(/^\./, "")}` : lookup;
}

function applied(callee: string, steps: Step[]): Expression {
  // Options of a union need not share the field, and nothing tells them apart in general.
  const parameter = steps.some((step) => step.fromUnion) ? "value: any" : "value";
  const body: Expression = { kind: "chain", head: "value", lookups: steps.map(lookupOf) };
  return call(callee, { kind: "arrow", parameter, body });
}

export function readTypeScriptOutput(
  member: Member,
  variable: string,
  node: FieldNode,
  { scope, types }: Writing,
): string[] {
  const name = scope.variable(shortName(node.field.name), "output");
  const steps = stepsTo(node, types, "typescript");
  const exported = (value: Expression): string[] => layOutTypeScript(value, `export const ${name}`);
  if (member.kind !== "resource") {
    return exported(applied(`${variable}.${usesOutputForm(member) ? "apply" : "then"}`, steps));
  }
  const [lookup = ""] = steps.splice(0, 1).map(lookupOf);
  const output: Expression = { kind: "chain", head: variable, lookups: [lookup] };
  if (steps.length === 0) return exported(output);
  if (lookup.startsWith(".")) return exported(applied(`${variable}${lookup}.apply`, steps));
  // A quoted key may break across lines, which a callee here may not.
  const holder = scope.variable("holder", "output");
  return [
    ...layOutTypeScript(output, `const ${holder}`),
    ...exported(applied(`${holder}.apply`, steps)),
  ];
}
