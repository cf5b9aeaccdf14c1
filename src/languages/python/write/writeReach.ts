import { flatText, HARD, indent, joined, type Layout } from "../../../program/print/layout";
import type { ExpressionOf, OutputStep } from "../../../program/tree";
import { pythonName } from "../pythonName";
import { BLACK, callLayout, type PythonCode, statementAfter } from "./blackLayout";
import { python } from "./pythonLexicon";
import type { PythonProgram } from "./pythonWriter";

/** Room for a lambda on a line of its own, two brackets deep. */
const MAX_LAMBDA = BLACK.width - "        ,".length;
const MAX_READ = BLACK.width - "    value = ".length;

/** Reads that each start from `value`. A guarded one must first see that `value` is there. */
interface Read {
  layout: Layout;
  isGuarded: boolean;
}

function lookupOf(step: OutputStep): string {
  if (step.kind === "list") return "[0]";
  if (step.kind === "map") return `.get(${python.literal(step.key)})`;
  return `.${pythonName(step.name) || "_"}`;
}

function readsOf(steps: readonly OutputStep[]): Read[] {
  const reads: Read[] = [];
  for (const [at, step] of steps.entries()) {
    if (step.kind === "field" && step.fromUnion) {
      const layout = callLayout("getattr", [
        "value",
        python.literal(pythonName(step.name)),
        "None",
      ]);
      reads.push({ layout, isGuarded: false });
      continue;
    }
    // A list that passed its guard has a first item.
    const isGuarded = step.kind === "list" || (step.fromOptional && steps[at - 1]?.kind !== "list");
    const [lookup, last] = [lookupOf(step), reads.at(-1)];
    if (
      typeof last?.layout === "string" &&
      !isGuarded &&
      last.layout.length + lookup.length <= MAX_READ
    )
      last.layout += lookup;
    else reads.push({ layout: `value${lookup}`, isGuarded });
  }
  return reads;
}

function asLambda([read, second]: Read[]): string | undefined {
  if (!read || second) return undefined;
  const lambda = `lambda value: ${flatText(read.layout)}${read.isGuarded ? " if value else None" : ""}`;
  return lambda.length <= MAX_LAMBDA ? lambda : undefined;
}

function asFunction(name: string, reads: readonly Read[]): Layout {
  const body = reads.flatMap((read, at) => [
    ...(read.isGuarded ? [["if not value:", indent(HARD, "return None")]] : []),
    statementAfter(at === reads.length - 1 ? "return " : "value = ", read),
  ]);
  return [`def ${name}(value):`, indent(HARD, joined(HARD, body))];
}

/** A lambda where one short read will do, and else a function that is named after `name`. */
export function writeReach(
  { owner, from, steps }: ExpressionOf<"reach">,
  program: PythonProgram,
  name = "output",
): PythonCode {
  // A resource, and the result of a direct call, have their fields as plain attributes.
  const attributes = from === "output" ? 0 : 1;
  const source = program.names.of(owner) + steps.slice(0, attributes).map(lookupOf).join("");
  const reads = readsOf(steps.slice(attributes));
  if (reads.length === 0) return { layout: source };
  const lambda = from === "promise" ? undefined : asLambda(reads);
  if (lambda) return { layout: callLayout(`${source}.apply`, [lambda]) };
  const reader = program.names.fresh(`read_${name}`, "output");
  program.helpers.push(asFunction(reader, reads));
  return {
    layout:
      from === "promise" ? callLayout(reader, [source]) : callLayout(`${source}.apply`, [reader]),
  };
}
