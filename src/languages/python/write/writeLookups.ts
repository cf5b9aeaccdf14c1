import { flatText, type Layout } from "../../../program/print/layout";
import {
  type Expression,
  type ExpressionOf,
  refuse,
  typeKindOf,
  type Variable,
} from "../../../program/tree";
import { pythonName } from "../pythonName";
import { callLayout, followedBy, operation, type PythonCode } from "./blackLayout";
import { python } from "./pythonLexicon";
import type { PythonProgram } from "./pythonWriter";

type Lookup = ExpressionOf<"field" | "item" | "length">;

/** An Output's own attributes. It passes every other name on to its value. */
const OUTPUT_METHODS = new Set(
  `all apply concat format from_input future get is_known is_secret json_dumps json_loads resources
   secret unsecret`.split(/\s+/),
);

const isLookup = (node: Expression): node is Lookup =>
  node.kind === "field" || node.kind === "item" || node.kind === "length";

/** The position that a lookup takes from a list, where that is written out. */
function positionOf(node: Expression): number | undefined {
  const key = node.kind === "item" && node.key.kind === "literal" ? node.key.value : undefined;
  return typeof key === "number" ? key : undefined;
}

/** One lookup on `owner`, with the test that guards it where Python would raise. */
function step(
  node: Lookup,
  owner: PythonCode,
  program: PythonProgram,
): { code: PythonCode; tests: Layout[] } {
  const isOutput = node.owner.timing === "output";
  const length = callLayout("len", [owner.layout]);
  const tests = [owner.layout];
  if (node.kind === "length")
    return { code: isOutput ? followedBy(owner, ".apply", ["len"]) : { layout: length }, tests };
  if (node.kind === "field") {
    const name = pythonName(node.name);
    const isHidden = isOutput && OUTPUT_METHODS.has(name);
    return {
      code: isHidden
        ? followedBy(owner, ".apply", [`lambda value: value.${name}`])
        : followedBy(owner, `.${name}`),
      tests,
    };
  }
  const key = flatText(program.layoutOf(node.key)) ?? refuse(node, "computes a key");
  const [position, flatLength] = [positionOf(node), flatText(length)];
  if (position && flatLength) tests.push(`${flatLength} > ${position}`);
  const isInMap = node.key.kind === "literal" || typeKindOf(node.owner) === "map";
  if (position === undefined && isInMap) tests.push([`${key} in `, owner.layout]);
  return { code: followedBy(owner, `[${key}]`), tests };
}

/** A chain such as `a.b?.[0]?.c`, with the tests that its optional steps need. */
function follow(node: Expression, program: PythonProgram): { code: PythonCode; tests: Layout[] } {
  if (!isLookup(node)) return { code: program.write(node), tests: [] };
  const owner = follow(node.owner, program);
  const { code, tests } = step(node, owner.code, program);
  // An Output is always there, and so is the item of a list that was just tested.
  const isTestedItem = owner.tests.length > 0 && positionOf(node.owner) !== undefined;
  const isSure = node.owner.timing === "output" || (isTestedItem && node.kind !== "item");
  return { code, tests: node.isOptional && !isSure ? [...owner.tests, ...tests] : owner.tests };
}

export function writeLookup(node: Lookup, program: PythonProgram): PythonCode {
  const { code, tests } = follow(node, program);
  const [first, ...others] = tests;
  if (first === undefined) return code;
  const condition =
    others.length === 0
      ? first
      : operation([first, ...others.map((test) => ["and ", test])]).layout;
  return { ...operation([code.layout, ["if ", condition], "else None"]), unguarded: code };
}

/** The parameter of a lambda that waits for several Outputs. */
const GATHERED: Variable = { name: "args", role: "value" };

/**
 * Python's functions give their results at once, so a callback on one is written in its place:
 *   project.then(p => `id-${p.number}`)     f"id-{project.number}"
 *   bucket.name.apply(n => `gs://${n}`)     bucket.name.apply(lambda n: f"gs://{n}")
 */
export function writeWait(node: ExpressionOf<"wait">, program: PythonProgram): PythonCode {
  const inputs = node.inputs.map((input) => ({
    ...input,
    code: program.write(input.value),
    key: pythonName(input.variable.name),
  }));
  const ready = inputs
    .filter(({ isLate }) => !isLate)
    .map(({ variable, code }): [Variable, PythonCode] => [variable, code]);
  const late = inputs.filter(({ isLate }) => isLate);
  const [first, second] = late;
  if (!first) return program.within(ready, node.body);

  if (new Set(late.map(({ key }) => key)).size < late.length)
    refuse(node, "has parameters that Python would spell alike");
  const parameter = {
    layout: program.parameter(second ? GATHERED : first.variable, ready.length > 0),
  };
  const bound = late.map(({ variable, key }): [Variable, PythonCode] => [
    variable,
    second ? followedBy(parameter, `[${python.literal(key)}]`) : parameter,
  ]);
  const lambda = [
    `lambda ${parameter.layout}: `,
    program.within([...ready, ...bound], node.body).layout,
  ];
  const { value } = first;
  // `pulumi.all` takes anything, so its one late item may still lack `apply`.
  const hasApply =
    !node.isGathered ||
    (value.timing === "output" && !["list", "map", "block"].includes(value.kind));
  if (!second && hasApply) return followedBy(first.code, ".apply", [lambda]);
  const output = `${program.names.pulumi()}.Output`;
  const layout = second
    ? callLayout(
        `${output}.all`,
        late.map(({ key, code }) => [`${key}=`, code.layout]),
        true,
      )
    : callLayout(`${output}.from_input`, [first.code.layout]);
  return followedBy({ layout }, ".apply", [lambda]);
}
