import type { Evaluator } from "../go/Evaluator";
import type { GoFile, Located } from "../go/GoModule";
import { fieldOf, isA, UNKNOWN, type Struct, type Value } from "../go/values";
import type { Factory } from "./annotations";
import { followCustomDiff } from "./customDiff";
import { isDeprecated, type Found, type TerraformKind, type TerraformMember } from "./declared";
import { markRekeying } from "./rekeying";
import { readSdkSchema } from "./sdkSchema";

const SDK_MAPS = [
  ["resource", "ResourcesMap"],
  ["function", "DataSourcesMap"],
] as const;

interface Registered {
  kind: TerraformKind;
  name: string;
  resource: Value;
  /** The function that a warning names. */
  origin: Located;
}

/** Whether it has a literal `schema.Provider{`, and not just a map or a result of that type. */
function makesProvider({ chunk: { text } }: Located): boolean {
  return text.includes(".Provider{") && /(?<![\]*\w])\w+\.Provider\{/.test(text);
}

/** Whether it has a `schema.Resource` that is neither a nested block nor an old state's shape. */
function makesResource({ file, chunk: { text } }: Located): boolean {
  const isCreated = /\bCreate(Context|WithoutTimeout)?: +\w+,/.test(text);
  if (!isCreated || !text.includes(".Resource{")) return false;
  const isUpgraded = ({ source }: GoFile): boolean =>
    source.text.includes(`${/^func (\w+)/.exec(text)?.[1]}().CoreConfigSchema`);
  return !file.pkg.files.some(isUpgraded);
}

function inProviderMaps(evaluator: Evaluator, origin: Located, providers: Struct[]): Registered[] {
  evaluator.enter(origin);
  return providers.splice(0).flatMap((provider) =>
    SDK_MAPS.flatMap(([kind, field]) => {
      const table = fieldOf(provider, field);
      if (table !== null && (!isA(table, "table") || table.isOpen)) {
        const message = `Not all of ${field} could be followed`;
        evaluator.module.warn(origin.file, origin.chunk.offset, message);
      }
      const entries = isA(table, "table") ? [...table.entries] : [];
      return entries.map(([name, resource]) => ({ kind, name: String(name), resource, origin }));
    }),
  );
}

/** `providers` gains each `schema.Provider` as the evaluator makes it. */
export function readSdkMembers(
  evaluator: Evaluator,
  providers: Struct[],
  factories: Factory[],
): Found {
  const { module } = evaluator;
  const functions = module.ownPackages().flatMap((pkg) => [...pkg.functions.values()]);
  // Some providers register their resources as their packages load.
  for (const init of module.inits()) evaluator.enter(init);
  const registered = functions
    .filter(makesProvider)
    .flatMap((origin) => inProviderMaps(evaluator, origin, providers));
  for (const { located: origin, isFramework, kind, name } of factories) {
    if (isFramework || name === undefined) continue;
    registered.push({ kind, name, resource: evaluator.enter(origin) ?? UNKNOWN, origin });
  }
  const distinct = new Map(registered.map((one) => [`${one.kind} ${one.name}`, one]));
  const read = [...distinct.values()].map((one) => ({
    ...one,
    block: readSdkSchema(one.resource, (closure) => evaluator.enterClosure(closure, one.origin)),
  }));
  const unclaimed = functions.filter(
    (one) => !evaluator.reached.has(one.chunk) && makesResource(one),
  );

  // Following a diff may cast doubt on values that schemas share, so every schema is read first.
  const members = read.map(({ kind, name, resource, origin, block }): TerraformMember => {
    const member: TerraformMember = { kind, name, attributes: block.map((one) => one.attribute) };
    if (isDeprecated(resource, "DeprecationMessage")) member.deprecated = true;
    if (kind !== "resource") return member;
    const customDiff = fieldOf(resource, "CustomizeDiff");
    if (customDiff !== null && !followCustomDiff(evaluator, customDiff, block, origin)) {
      member.hasCustomDiff = true;
    }
    markRekeying(block);
    return member;
  });
  return { members, unclaimed };
}
