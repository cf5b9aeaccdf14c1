import { pythonName } from "../languages/python/pythonName";
import { Flag, type LinkedHolder, type Slot } from "./index/linkedGraph";
import type { SearchIndex } from "./index/searchIndex";
import { allowedValues } from "./phrase/phraseIndex";
import { wordsOf } from "./query/spelling";

export interface Tip {
  kind: string;
  examples: string[];
}

const spoken = (name: string): string => wordsOf(name).join(" ").toLowerCase();

const inputsOf = (holder: LinkedHolder | undefined): Slot[] =>
  holder?.slots.filter(
    ({ flags }) => (flags & (Flag.input | Flag.deprecated | Flag.outputOnly)) === Flag.input,
  ) ?? [];

/** A resource, and the fields on the way down to one of its inputs. */
interface Showcase {
  resource: LinkedHolder;
  path: Slot[];
}

function listedShowcase({ glossary, roots, rootIds }: SearchIndex): Showcase | undefined {
  const resource = roots[rootIds.positionOf(glossary?.tips?.member ?? "")];
  const names = glossary?.tips?.path.split(".") ?? [];
  const path: Slot[] = [];
  for (const name of names) {
    const holder = path.length === 0 ? resource : path.at(-1)?.targets[0];
    const slot = inputsOf(holder).find(({ row }) => row.field.name === name);
    if (slot) path.push(slot);
  }
  return resource && path.length === names.length ? { resource, path } : undefined;
}

/** The best-known resource that has a block, and a field of its largest whose name can be said. */
function likelyShowcase({ roots }: SearchIndex): Showcase | undefined {
  const size = ({ targets }: Slot): number => inputsOf(targets[0]).length;
  const resources = roots
    .filter(({ kind, member }) => kind === "resource" && member?.role !== "provider")
    .sort((a, b) => a.leastCost - b.leastCost);
  const resource = resources.find((each) => inputsOf(each).some(size)) ?? resources[0];
  const [block] = inputsOf(resource)
    .filter(size)
    .sort((a, b) => size(b) - size(a));
  const fields = inputsOf(block?.targets[0] ?? resource);
  const field = fields.find(({ row }) => wordsOf(row.field.name).length === 2) ?? fields[0];
  return resource && { resource, path: [block, field].filter((slot) => slot !== undefined) };
}

/** The kinds of query, each with examples from the package itself. */
export function tipsOf(index: SearchIndex): Tip[] {
  const listed = listedShowcase(index);
  const { resource, path = [] } = listed ?? likelyShowcase(index) ?? {};
  if (!resource?.member) return [];
  const name = path.at(-1)?.row.field.name;
  const block = path.at(-2)?.targets[0];
  const values = [...inputsOf(resource), ...inputsOf(block)].flatMap(allowedValues);
  const steps = path.map(({ row: { field }, targets }) =>
    field.type.kind === "array" && targets.length > 0 ? `${field.name}[0]` : field.name,
  );
  const phrases = (listed && index.glossary?.tips?.phrases) ?? [
    name && `${spoken(name)} of the ${spoken(resource.name)}`,
  ];

  const tips: [string, ...(string | undefined)[]][] = [
    ["Plain words", ...phrases],
    ["A name, in any spelling", name, name && pythonName(name), name && spoken(name)],
    ["An allowed value", values.find((value) => wordsOf(value).length > 1) ?? values[0]],
    ["A path from an error", block && steps.join(".")],
    ["A token, URN or class", resource.member.token, `${(block ?? resource).name}Args`],
    ["A Terraform name", resource.member.terraformName],
  ];
  return tips
    .map(([kind, ...examples]) => ({
      kind,
      examples: [...new Set(examples)].filter((text) => text !== undefined),
    }))
    .filter(({ examples }) => examples.length > 0);
}
