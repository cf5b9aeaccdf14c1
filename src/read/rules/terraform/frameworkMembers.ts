import type { Evaluator } from "../go/Evaluator";
import type { GoModule, GoPackage, Located } from "../go/GoModule";
import { methodOf } from "../go/structs";
import { fieldOf, isA, itemsOf, tableOf, UNKNOWN, type Struct, type Value } from "../go/values";
import type { Factory } from "./annotations";
import { isDeprecated, type Found, type TerraformKind, type TerraformMember } from "./declared";
import { readFrameworkSchema } from "./frameworkSchema";
import { followModifyPlan, modifierCanReplace } from "./planCode";

/** A type with a method that takes one of the Plugin Framework's requests. */
interface FrameworkType {
  /** The framework's package that it implements: `resource`, `datasource`, `provider`… */
  role: string;
  receiver: Struct;
  located: Located;
}

const KINDS = new Map<string, TerraformKind>([
  ["resource", "resource"],
  ["datasource", "function"],
]);

/** The provider's methods that list what makes each member. */
const LISTERS = [
  ["resource", "Resources"],
  ["function", "DataSources"],
] as const;

function openStruct(type: string, fields: [string, Value][] = []): Struct {
  return { kind: "struct", type, fields: tableOf(fields, true), isPointer: true };
}

function typesWith(
  method: "Metadata" | "Schema",
  pkg: GoPackage,
  module: GoModule,
): FrameworkType[] {
  return [...pkg.functions].flatMap(([name, located]) => {
    if (!name.endsWith(`.${method}`)) return [];
    const request = module.functionAt(located)?.parameters[1]?.type;
    const requestName = request && module.resolveType(request, located.file).name;
    const role = /-plugin-framework\/(\w+)\.\w+Request$/.exec(requestName ?? "")?.[1];
    const receiver = openStruct(`${pkg.path}.${name.slice(0, -method.length - 1)}`);
    return role ? [{ role, receiver, located }] : [];
  });
}

/** The framework's methods answer by filling in their last argument. */
function ask(
  evaluator: Evaluator,
  receiver: Struct,
  name: "Metadata" | "Schema",
  prefix: Value = UNKNOWN,
): Value {
  const [method, response] = [methodOf(evaluator.module, receiver, name), openStruct("")];
  const args = [UNKNOWN, openStruct("", [["ProviderTypeName", prefix]]), response];
  const isDone = method && evaluator.enter(method.located, args, method.receiver) !== undefined;
  return isDone ? fieldOf(response, name === "Schema" ? name : "TypeName") : UNKNOWN;
}

function readMember(
  evaluator: Evaluator,
  kind: TerraformKind,
  name: string,
  receiver: Struct,
): TerraformMember {
  const { module } = evaluator;
  const validating = methodOf(module, receiver, "ConfigValidators");
  const validators =
    validating && itemsOf(evaluator.enter(validating.located, [], validating.receiver));
  const schema = ask(evaluator, receiver, "Schema");
  const attributes = readFrameworkSchema(schema, validators ?? [], (modifier) =>
    modifierCanReplace(module, modifier),
  );
  const member: TerraformMember = { kind, name, attributes };
  if (isDeprecated(schema, "DeprecationMessage")) member.deprecated = true;
  const modifyPlan = methodOf(module, receiver, "ModifyPlan");
  if (modifyPlan && !followModifyPlan(module, modifyPlan.located, attributes))
    member.hasCustomDiff = true;
  return member;
}

/** `sdkPrefix` starts the members' names where no provider of this framework gives its own. */
export function readFrameworkMembers(
  evaluator: Evaluator,
  factories: Factory[],
  sdkPrefix?: string,
): Found {
  const { module } = evaluator;
  const typesIn = (method: "Metadata" | "Schema"): FrameworkType[] =>
    module.ownPackages().flatMap((pkg) => typesWith(method, pkg, module));
  const providers = typesIn("Metadata").filter(({ role }) => role === "provider");
  const prefix = providers
    .map(({ receiver }) => ask(evaluator, receiver, "Metadata"))
    .find((name) => typeof name === "string");

  const members: TerraformMember[] = [];
  function claim(kind: TerraformKind, receiver: Value | undefined, givenName?: string): void {
    if (!isA(receiver, "struct")) return;
    const name = givenName ?? ask(evaluator, receiver, "Metadata", prefix ?? sdkPrefix);
    if (typeof name === "string") members.push(readMember(evaluator, kind, name, receiver));
  }
  for (const { located, isFramework, kind, name } of factories) {
    if (isFramework) claim(kind, evaluator.enter(located), name);
  }
  for (const { receiver } of providers) {
    for (const [kind, lister] of LISTERS) {
      const method = methodOf(module, receiver, lister);
      if (!method) continue;
      const listed = itemsOf(evaluator.enter(method.located, [], method.receiver)) ?? [];
      for (const make of listed) claim(kind, evaluator.enterClosure(make, method.located));
    }
  }
  // A registration that could not be followed leaves types that can still say their own names.
  const types = typesIn("Schema").filter(({ role }) => KINDS.has(role));
  const isUnread = ({ located }: FrameworkType): boolean => !evaluator.reached.has(located.chunk);
  for (const { role, receiver } of types.filter(isUnread)) {
    claim(KINDS.get(role) ?? "resource", receiver);
  }
  const unread = types.filter(isUnread).map(({ located }) => located);
  // A wrapper's method only passes the request on.
  return { members, unclaimed: unread.filter(({ chunk }) => /\.Schema = /.test(chunk.text)) };
}
