import type { FieldUsage } from "../../model/exampleUsage";
import type { FieldNode } from "../../model/fieldTree";
import { pythonName } from "../../model/pythonName";
import type { Scalar } from "../../model/types";

// An example's `us-central1` serves anyone. Its `my-project` and `jane@example.com` serve no one,
// and may be somebody's.

/** Fields whose values are the author's own to choose. */
const PERSONAL_FIELD =
  /(?:^|_)(?:names?|ids?|project|projects|number|emails?|members?|account|owner|users?|username|password|secret|token|keys?|bucket|domains?|hosts?|hostname|description|title|parent|folder|organization|labels?|tags?|prefix|suffix)$/;
const MADE_UP =
  /(?:^|[^a-z])(?:my|your|our)|example|sample|test(?<!latest)|foo|\bba[rz]\b|dummy|fake|acme|\btf[-_]|some[-_]|\d{5}/i;
/** `FAST`, `HTTP2`: a word of the API's, whatever the field is called. */
const CONSTANT = /^[A-Z][A-Z\d]+(?:_[A-Z\d]+)*$/;

function isPortable({ field }: FieldNode, value: Scalar): boolean {
  if (typeof value === "boolean") return true;
  const isPersonal = PERSONAL_FIELD.test(pythonName(field.name));
  if (typeof value === "number") return !isPersonal || Math.abs(value) < 10_000;
  if ((field.rules?.values ?? field.facts?.possibleValues)?.some((one) => one === value)) {
    return true;
  }
  const isProse = /\s/.test(value) && /[a-z]{2}/i.test(value);
  if (isProse || value.length > 80 || /^$|[@{<]/.test(value) || MADE_UP.test(value)) return false;
  return !isPersonal || CONSTANT.test(value);
}

/** The values of examples that would serve in anyone's program, the most frequent first. */
export function portableValues(node: FieldNode, usage: FieldUsage | undefined): Scalar[] {
  return (usage?.values ?? []).map(({ value }) => value).filter((value) => isPortable(node, value));
}

/** The output that examples pass, unless they more often give a value that would serve. */
export function usualReference(
  node: FieldNode,
  usage: FieldUsage | undefined,
): FieldUsage["references"][number] | undefined {
  const total = (uses: { count: number }[]): number => uses.reduce((n, use) => n + use.count, 0);
  const { values = [], references = [] } = usage ?? {};
  const portable = values.filter(({ value }) => isPortable(node, value));
  const passed = total(references);
  return passed >= total(portable) && passed * 2 >= total(values) ? references[0] : undefined;
}
