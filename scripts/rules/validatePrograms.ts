// Has a released provider validate the Required and Typical programs of a seeded sample of resources:
//   npx tsx scripts/rules/validatePrograms.ts PACKAGE VERSION [RESOURCES]
// Each is validated as written, and then with its placeholders filled. Only what is refused then is a
// fault of the program's, and is printed.
import { hash } from "node:crypto";
import { parse } from "yaml";
import type { Member } from "../../src/model/member";
import { objectsIn } from "../../src/model/typeGraph";
import { type Field, typeTable } from "../../src/model/types";
import { matchNames } from "../../src/read/rules/apply/matchNames";
import { Service } from "../../src/service/Service";
import { selectFields } from "../../src/snippets/snippetRequest";
import { snippetWriter } from "../../src/snippets/writeSnippet";
import { releasedProvider } from "./asking/askProvider";
import { relationIn } from "./asking/complaints";
import { type Argument, argumentsOf } from "./plugin/arguments";
import { type Complaint, completed, UNKNOWN, type Values } from "./plugin/Provider";
import { type ChosenReleasesRecipe, readRecipe } from "./recipe";

const SEED = "fieldguide";

const [name = "", spec = "", size = "200"] = process.argv.slice(2);
const { provider: source, asking = {}, renames } = readRecipe(name) as ChosenReleasesRecipe;
const service = new Service();
const version = await service.version(`${name}@${spec}`);
const rank = ({ id }: { id: string }): string => hash("sha1", SEED + id);
const sample = version.headings
  .filter(({ kind, terraformName }) => kind === "resource" && terraformName)
  .sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
  .slice(0, Number(size));
const pkg = await version.excerpt(sample.map(({ id }) => id));
const [types, write] = [typeTable(pkg.types), snippetWriter(pkg)];
const usageOf = await service.usage(version, sample);

/** A reference or a call, whose value the provider does not see before the plan is applied. */
function isComputed(value: unknown): boolean {
  if (typeof value === "string") return /(?<!\$)\$\{/.test(value);
  return Object.keys(value ?? {}).some((key) => key.startsWith("fn::"));
}

function bridged(value: unknown, argument: Argument, fields: Field[], depth = 0): unknown {
  if (isComputed(value)) return UNKNOWN;
  const inner = (item: unknown): unknown => bridged(item, argument, fields, depth + 1);
  const collection = argument.collections[depth];
  if (collection === "map") {
    return Object.fromEntries(
      Object.entries(value as Values).map(([key, item]) => [key, inner(item)]),
    );
  }
  // The bridge makes a list of one item a plain value.
  if (collection) return [value].flat().map(inner);
  if (argument.type === "object") return configOf(value as Values, argument.children, fields);
  return argument.type === "string" && (typeof value === "number" || typeof value === "boolean")
    ? String(value)
    : value;
}

/** What the bridge would send for a program's properties. */
function configOf(properties: Values, all: Argument[], fields: Field[]): Values {
  const attributes = all.map((argument) => ({ ...argument, rules: {} }));
  const matched = matchNames(fields, attributes, renames);
  const given: Values = {};
  for (const field of fields) {
    const argument = all.find((one) => one.name === matched.get(field.name)?.name);
    const value = properties[field.name];
    if (!argument) continue;
    const inner = objectsIn(field.type, types).flatMap(({ input = [] }) => input);
    if (value !== undefined) given[argument.name] = bridged(value, argument, inner);
    // The bridge fills in what only the provider requires, as it does a name.
    else if (argument.required && !field.required && !argument.isBlock)
      given[argument.name] = UNKNOWN;
  }
  return completed(all, given);
}

/** A list of choices gets its first. Any other placeholder gets a reference, whose value is not yet known. */
function filled(value: unknown): unknown {
  if (typeof value !== "string" || !/<[^<>]+>/.test(value)) return value;
  return /^<(.+?) \| /.exec(value)?.[1] ?? "${filled}";
}

function propertiesOf(member: Member, choice: string, isFilled: boolean): Values {
  const options = { form: "yaml" as const, usage: usageOf(member.id), ...selectFields([choice]) };
  const program = parse(write(member, options).code, (_key, value) =>
    isFilled ? filled(value) : value,
  ) as {
    resources?: Record<string, { properties?: Values }>;
  } | null;
  return Object.values(program?.resources ?? {}).at(-1)?.properties ?? {};
}

const provider = releasedProvider(source, pkg.rules?.providerVersion ?? "", asking);
const schemas = await provider.members();
const passed = { required: { written: 0, filled: 0 }, typical: { written: 0, filled: 0 } };
for (const { id, terraformName } of sample) {
  const member = pkg.members.find((one) => one.id === id);
  const schema = schemas.find((one) => one.kind === "resource" && one.name === terraformName);
  if (!member || !schema) throw new Error(`The provider has no resource for ${id}.`);
  await provider.talkAbout(schema, async ({ validate }) => {
    for (const choice of ["required", "typical"] as const) {
      const complaintsOf = async (isFilled: boolean): Promise<Complaint[]> => {
        const properties = propertiesOf(member, choice, isFilled);
        const config = configOf(properties, argumentsOf(schema.block), member.inputs);
        return (await validate(config)) ?? [{ text: "No answer.", path: "" }];
      };
      const asWritten = await complaintsOf(false);
      // A provider passes over conflicts and groups in which a value is unknown.
      const [fault] = [...asWritten.filter(relationIn), ...(await complaintsOf(true))];
      if (asWritten.length === 0) passed[choice].written++;
      if (!fault) passed[choice].filled++;
      else console.log(`${id} (${choice}): ${fault.text.replace(/\s+/g, " ").slice(0, 200)}`);
    }
  });
}
await provider.stop();
for (const [choice, { written, filled }] of Object.entries(passed)) {
  console.log(
    `Of ${sample.length} ${choice} programs, ${written} pass as written, and ${filled} with their placeholders filled.`,
  );
}
