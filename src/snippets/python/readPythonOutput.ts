import { pythonName } from "../../languages/python/pythonName";
import type { FieldNode } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import type { Writing } from "../code/dialect";
import { call, flatText, text, type Expression } from "../code/expression";
import { quote } from "../code/literals";
import { shortName } from "../code/Names";
import { stepsTo, type Step } from "../code/stepsTo";
import { givesOutput, mapKey } from "../values/value";
import { layOutPython, PYTHON_TAB, PYTHON_WIDTH } from "./layOutPython";

/** Room for a lambda on a line of its own, two brackets deep. */
const MAX_LAMBDA = PYTHON_WIDTH - "        ,".length;
const MAX_READ = PYTHON_WIDTH - "    value = ".length;

/** Reads that each start from `value`. A guarded one must first see that `value` is there. */
interface Read {
  code: Expression;
  guarded: boolean;
}

function lookupOf(step: Step): string {
  if (step.kind === "list") return "[0]";
  if (step.kind === "map") return `.get(${quote(mapKey(0), "python")})`;
  return `.${pythonName(step.name) || "_"}`;
}

function readsOf(steps: Step[]): Read[] {
  const reads: Read[] = [];
  for (const [at, step] of steps.entries()) {
    if (step.kind === "field" && step.fromUnion) {
      const args = ["value", quote(pythonName(step.name), "python"), "None"];
      reads.push({ code: call("getattr", ...args.map(text)), guarded: false });
      continue;
    }
    // A list that passed its guard has a first item.
    const guarded = step.kind === "list" || (step.fromOptional && steps[at - 1]?.kind !== "list");
    const lookup = lookupOf(step);
    const last = reads.at(-1)?.code;
    const continues = last?.kind === "text" && !guarded;
    if (continues && last.text.length + lookup.length <= MAX_READ) last.text += lookup;
    else reads.push({ code: text(`value${lookup}`), guarded });
  }
  return reads;
}

function asLambda([read, second]: Read[]): string | undefined {
  if (!read || second) return undefined;
  const lambda = `lambda value: ${flatText(read.code)}${read.guarded ? " if value else None" : ""}`;
  return lambda.length <= MAX_LAMBDA ? lambda : undefined;
}

function asFunction(name: string, reads: Read[]): string[] {
  const body = reads.flatMap(({ code, guarded }, at) => [
    ...(guarded ? ["    if not value:", "        return None"] : []),
    ...layOutPython(code, at === reads.length - 1 ? "return " : "value = ", PYTHON_TAB),
  ]);
  return ["", "", `def ${name}(value):`, ...body, "", ""];
}

export function readPythonOutput(
  member: Member,
  variable: string,
  node: FieldNode,
  { names, types }: Writing,
): string[] {
  const name = names.variable(shortName(node.field.name), "output");
  const exported = (value: Expression): string[] =>
    layOutPython(call(`${names.pulumi()}.export`, text(quote(name, "python")), value));

  const steps = stepsTo(node, types, "python");
  const lifted = givesOutput(member);
  // A resource, and the result of a direct call, have their fields as plain attributes.
  const attributes = member.kind === "resource" || !lifted ? steps.splice(0, 1) : [];
  const source = variable + attributes.map(lookupOf).join("");
  if (steps.length === 0) return exported(text(source));

  const reads = readsOf(steps);
  const lambda = lifted ? asLambda(reads) : undefined;
  if (lambda) return exported(call(`${source}.apply`, text(lambda)));
  const reader = names.variable(`read_${name}`, "output");
  const value = lifted ? call(`${source}.apply`, text(reader)) : call(reader, text(source));
  return [...asFunction(reader, reads), ...exported(value)];
}
