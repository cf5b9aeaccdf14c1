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

/** Nearly every resource has these, so they show nothing of a package. */
const COMMON_SHARE = 0.1;

/** The block whose fields a person would most likely look for: the largest that is required, if any is. */
function mainBlockOf(resource: LinkedHolder): Slot | undefined {
  const weight = ({ flags, targets }: Slot): number =>
    inputsOf(targets[0]).length * (flags & Flag.required ? 3 : 1);
  return inputsOf(resource)
    .filter((slot) => weight(slot) > 0)
    .sort((a, b) => weight(b) - weight(a))[0];
}

/** The kinds of query, each with examples from the package's best-known resource that has a block. */
export function tipsOf({ roots, slotsByName, glossary }: SearchIndex): Tip[] {
  const resources = roots
    .filter(({ kind, member }) => kind === "resource" && member?.role !== "provider")
    .sort((a, b) => a.leastCost - b.leastCost);
  const resource = resources.find(mainBlockOf) ?? resources[0];
  if (!resource?.member) return [];

  const uses = ({ name }: Slot): number => slotsByName[name]?.length ?? 0;
  const likeliest = (slots: Slot[]): Slot | undefined => {
    const telling = slots.filter((slot) => uses(slot) <= Math.max(3, roots.length * COMMON_SHARE));
    const sayable = telling.filter(
      ({ row, targets }) =>
        wordsOf(row.field.name).length === 2 && inputsOf(targets[0]).length === 0,
    );
    return [sayable, telling, slots]
      .find((some) => some.length > 0)
      ?.toSorted((a, b) => uses(b) - uses(a))[0];
  };
  const block = mainBlockOf(resource);
  const inner = likeliest(inputsOf(block?.targets[0]))?.row.field.name;
  const name = likeliest(inputsOf(resource))?.row.field.name;
  const [value] = inputsOf(resource)
    .flatMap(allowedValues)
    .filter((text) => text.length > 5);
  const path =
    block &&
    `${block.row.field.name}${block.row.field.type.kind === "array" ? "[0]" : ""}.${inner}`;

  const tips: [string, ...(string | undefined)[]][] = [
    ["A name, in any spelling", name, name && pythonName(name), name && spoken(name)],
    [
      "Plain words",
      ...(glossary?.tips ?? [name && `${spoken(name)} of the ${spoken(resource.name)}`]),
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
