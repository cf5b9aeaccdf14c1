import { Evaluator } from "../go/Evaluator";
import { GoModule, type GoPackage, type GoSource, type Located } from "../go/GoModule";
import { fieldOf, isA, itemsOf, tableOf, UNKNOWN, type Struct, type Value } from "../go/values";
import { byName, type TerraformKind, type TerraformMember } from "./declared";
import type { TerraformProvider } from "./declared";
import { readFrameworkSchema } from "./frameworkSchema";
import { isSdkStruct, readSdkMember } from "./sdkSchema";

/** Fields that hold no rule, and that are long or lead to much code. */
const UNREAD_FIELDS = new Set(
  `Description MarkdownDescription Importer Timeouts StateUpgraders Identity DiffSuppressFunc
   Create Read Update Delete CreateContext ReadContext UpdateContext DeleteContext
   ConfigureFunc ConfigureContextFunc`.split(/\s+/),
);

const SDK_MAPS = [
  ["resource", "ResourcesMap"],
  ["function", "DataSourcesMap"],
] as const;

/** Whether it has a literal `schema.Provider{`, and not just a map or a result of that type. */
function makesProvider(text: string): boolean {
  return text.includes(".Provider{") && /(?<![\]*\w])\w+\.Provider\{/.test(text);
}

function readSdkMembers(evaluator: Evaluator, providers: Struct[]): TerraformMember[] {
  const { module } = evaluator;
  const packages = [...module.packages.values()];
  // Some providers register their resources as their packages load.
  for (const init of module.inits()) evaluator.enter(init);
  const members: TerraformMember[] = [];
  for (const located of packages.flatMap(({ functions }) => [...functions.values()])) {
    if (!makesProvider(located.chunk.text)) continue;
    evaluator.enter(located);
    const call = (closure: Value): Value => evaluator.enterClosure(closure, located);
    for (const provider of providers.splice(0)) {
      for (const [kind, field] of SDK_MAPS) {
        const table = fieldOf(provider, field);
        for (const [name, resource] of isA(table, "table") ? table.entries : []) {
          members.push(readSdkMember(kind, String(name), resource, call));
        }
        if (table === null || (isA(table, "table") && !table.isOpen)) continue;
        module.warn(located.file, located.chunk.offset, `Not all of ${field} could be followed`);
      }
    }
  }
  return members;
}

/** A type with the Plugin Framework's `Metadata` method. */
interface FrameworkType {
  /** The framework's package that it implements: `resource`, `datasource`, `provider`… */
  role: string;
  receiver: Struct;
  method: (name: string) => Located | undefined;
}

function openStruct(type: string, fields: [string, Value][] = []): Struct {
  return { kind: "struct", type, fields: tableOf(fields, true), isPointer: true };
}

function frameworkTypesIn(pkg: GoPackage, module: GoModule): FrameworkType[] {
  return [...pkg.functions].flatMap(([name, located]) => {
    if (!name.endsWith(".Metadata")) return [];
    const request = module.functionAt(located)?.parameters[1]?.type;
    const requestName = request && module.resolveType(request, located.file).name;
    const role = /-plugin-framework\/(\w+)\.MetadataRequest$/.exec(requestName ?? "")?.[1];
    const type = name.slice(0, -".Metadata".length);
    const method = (own: string): Located | undefined => pkg.functions.get(`${type}.${own}`);
    return role ? [{ role, receiver: openStruct(`${pkg.path}.${type}`), method }] : [];
  });
}

const FRAMEWORK_KINDS = new Map<string, TerraformKind>([
  ["resource", "resource"],
  ["datasource", "function"],
]);

function readFrameworkMembers(evaluator: Evaluator, sdkPrefix?: string): TerraformMember[] {
  const { module } = evaluator;
  const types = [...module.packages.values()].flatMap((pkg) => frameworkTypesIn(pkg, module));
  /** These methods answer by filling in their last argument. */
  const ask = (
    type: FrameworkType,
    name: string,
    field: string,
    prefix: Value = UNKNOWN,
  ): Value => {
    const [method, response] = [type.method(name), openStruct("")];
    const args = [UNKNOWN, openStruct("", [["ProviderTypeName", prefix]]), response];
    const isDone = method && evaluator.enter(method, args, type.receiver) !== undefined;
    return isDone ? fieldOf(response, field) : UNKNOWN;
  };
  const prefix = types
    .filter(({ role }) => role === "provider")
    .map((type) => ask(type, "Metadata", "TypeName"))
    .find((name) => typeof name === "string");

  return types.flatMap((type): TerraformMember[] => {
    const [kind, metadata] = [FRAMEWORK_KINDS.get(type.role), type.method("Metadata")];
    if (!kind || !metadata || !type.method("Schema")) return [];
    const name = ask(type, "Metadata", "TypeName", prefix ?? sdkPrefix);
    if (typeof name !== "string") {
      module.warn(metadata.file, metadata.chunk.offset, "Its type name could not be followed");
      return [];
    }
    const validating = type.method("ConfigValidators");
    const validators = validating && itemsOf(evaluator.enter(validating, [], type.receiver));
    const attributes = readFrameworkSchema(ask(type, "Schema", "Schema"), validators ?? []);
    return [{ kind, name, attributes, ...(type.method("ModifyPlan") && { hasCustomDiff: true }) }];
  });
}

/** Reads what a Terraform provider's Go files declare. `sources` are by their paths. */
export function readProvider(sources: ReadonlyMap<string, GoSource>): TerraformProvider {
  const module = new GoModule(sources);
  const providers: Struct[] = [];
  const evaluator = new Evaluator(module, UNREAD_FIELDS, (struct) => {
    if (isSdkStruct(struct, "Provider")) providers.push(struct);
  });
  const older = readSdkMembers(evaluator, providers);
  const newer = readFrameworkMembers(evaluator, older[0]?.name.split("_")[0]);
  // A framework type may be written before it is registered, so the SDK's map has the last word.
  const distinct = new Map([...newer, ...older].map((one) => [`${one.kind} ${one.name}`, one]));
  const members = [...distinct.values()].sort(byName);
  const unread = members
    .filter(({ attributes }) => attributes.length === 0)
    .map(({ name }) => ({ where: name, message: "Its schema could not be followed" }));
  return { members, warnings: [...module.warnings, ...unread] };
}
