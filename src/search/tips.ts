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

/** The kinds of query, each with examples from the package's best-known resource that has a block. */
export function tipsOf({ roots, slotsByName, glossary }: SearchIndex): Tip[] {
  const resources = roots
    .filter(({ kind, member }) => kind === "resource" && member?.role !== "provider")
    .sort((a, b) => a.leastCost - b.leastCost);
  const isBlock = ({ targets }: Slot): boolean => inputsOf(targets[0]).length > 0;
  const resource = resources.find((each) => inputsOf(each).some(isBlock)) ?? resources[0];
  if (!resource?.member) return [];

  const uses = ({ name }: Slot): number => slotsByName[name]?.length ?? 0;
  const inputs = inputsOf(resource).sort((a, b) => uses(b) - uses(a));
  const block = inputs.find(isBlock);
  const inner = inputsOf(block?.targets[0])[0]?.row.field.name;
  const name = (inputs.find(({ row }) => wordsOf(row.field.name).length > 1) ?? inputs[0])?.row
    .field.name;
  const [value] = inputs.flatMap(allowedValues);
  const product = glossary?.products?.find(([module]) => module === resource.module)?.[1];
  const path =
    block &&
    `${block.row.field.name}${block.row.field.type.kind === "array" ? "[0]" : ""}.${inner}`;
  const words = block?.row.field.name ?? name;

  const tips: [string, ...(string | undefined)[]][] = [
    ["A name, in any spelling", name, name && pythonName(name), name && spoken(name)],
    [
      "Plain words",
      words && `${product ?? ""} ${spoken(resource.name)} ${spoken(words)}`.trim().toLowerCase(),
    ],
    ["An allowed value", value],
    ["A path from an error", path],
    [
      "A token, URN or class",
      resource.member.token,
      `${block?.targets[0]?.name ?? resource.name}Args`,
    ],
    ["A Terraform name", resource.member.terraformName],
  ];
  return tips
    .map(([kind, ...examples]) => ({
      kind,
      examples: [...new Set(examples)].filter((text) => text !== undefined),
    }))
    .filter(({ examples }) => examples.length > 0);
}
