import { childNodes, rootNodes, type FieldNode } from "../fieldTree";
import type { Member } from "../member";
import { quote, quoteList } from "../words/quote";
import type { DeclaredRules } from "./rules";
import { boundsText } from "../words/text";
import type { Scalar, TypeTable } from "../types";

/** An input that a program sets. A path comes once for each value, and implies its ancestors. */
export interface Setting {
  /** In the schema's spelling, without indexes. The empty path is the arguments as a whole. */
  path: string;
  /** The input's value, or one item of its list, where that is a literal. */
  value?: Scalar;
  /** The length of its list, where that is known. */
  items?: number;
  /** More may be set beneath this path than is listed, so nothing there counts as missing. */
  isOpen?: boolean;
  /**
   * The bridge fills this input in unless a rival is set, so it is never missing or in conflict.
   */
  isImplied?: boolean;
}

/** `paths` are the fields concerned. Every kind has at least one. */
export type BrokenRule =
  /** All of `paths` are set, and exclude each other. */
  | { rule: "conflict"; paths: string[] }
  /** None of `paths` is set. */
  | { rule: "exactlyOneOf" | "atLeastOneOf"; paths: string[] }
  | { rule: "requiredWith"; paths: [set: string, missing: string] }
  | { rule: "values"; paths: [string]; value: Scalar; values: Scalar[] }
  | { rule: "range" | "items"; paths: [string]; value: number; min?: number; max?: number };

function isWithin(value: number, min = -Infinity, max = Infinity): boolean {
  return value >= min && value <= max;
}

/** Whether a field's declared values and range admit a value. */
export function admits(rules: DeclaredRules | undefined, value: Scalar): boolean {
  return brokenByValue({ path: "", value }, rules ?? {}).length === 0;
}

function brokenByValue({ path, value, items }: Setting, rules: DeclaredRules): BrokenRule[] {
  const { values, anyCase, min, max, minItems, maxItems } = rules;
  const broken: BrokenRule[] = [];
  const fold = (one: Scalar): string => (anyCase ? String(one).toLowerCase() : String(one));
  // Most validators take the empty string as "not set", and `values` does not say which.
  if (value !== undefined && value !== "" && values && !values.map(fold).includes(fold(value))) {
    broken.push({ rule: "values", paths: [path], value, values });
  }
  if (typeof value === "number" && !isWithin(value, min, max)) {
    broken.push({ rule: "range", paths: [path], value, min, max });
  }
  // An empty list of blocks reaches the provider as no list at all.
  if (items && !isWithin(items, minItems, maxItems)) {
    broken.push({ rule: "items", paths: [path], value: items, min: minItems, max: maxItems });
  }
  return broken;
}

/** Tells whether each path is set, missing or unknown. */
class Presence {
  private readonly set = new Set<string>();
  private readonly open: string[] = [];
  /**
   * Paths that are neither set nor missing, such as an empty list: that counts as set if it is a
   * list of scalars, and as unset if it is a list of blocks.
   */
  private readonly undecided = new Set<string>();

  constructor(settings: readonly Setting[]) {
    for (const { path, items, isOpen, isImplied } of settings) {
      if (isOpen) this.open.push(path === "" ? "" : `${path}.`);
      (items === 0 || isImplied ? this.undecided : this.set).add(path);
      for (const { index } of path.matchAll(/\./g)) this.set.add(path.slice(0, index));
    }
  }

  readonly isSet = (path: string): boolean => this.set.has(path);

  readonly isMissing = (path: string): boolean =>
    !this.set.has(path) &&
    !this.undecided.has(path) &&
    !this.open.some((prefix) => path.startsWith(prefix));
}

function brokenByPresence({ path, field }: FieldNode, presence: Presence): BrokenRule[] {
  const { isSet, isMissing } = presence;
  const broken: BrokenRule[] = [];
  for (const rule of ["exactlyOneOf", "atLeastOneOf"] as const) {
    const group = field.rules?.[rule] ?? [];
    if (group.length === 0) continue;
    // The provider counts a field among its own group, whether or not the list names it.
    const paths = [...new Set([...group, path])];
    if (paths.every(isMissing)) broken.push({ rule, paths });
    const chosen = rule === "exactlyOneOf" ? paths.filter(isSet) : [];
    if (chosen.length > 1) broken.push({ rule: "conflict", paths: chosen });
  }
  if (!isSet(path)) return broken;
  const { conflictsWith = [], requiredWith = [] } = field.rules ?? {};
  for (const other of conflictsWith.filter(isSet)) {
    if (other !== path) broken.push({ rule: "conflict", paths: [path, other] });
  }
  for (const other of requiredWith.filter(isMissing)) {
    broken.push({ rule: "requiredWith", paths: [path, other] });
  }
  return broken;
}

/** Drops repeats. Every field of a group declares its rule, so each finds the same fault. */
function distinct(broken: BrokenRule[]): BrokenRule[] {
  const found = new Map<string, BrokenRule>();
  for (const fault of broken) {
    const paths = fault.rule === "requiredWith" ? fault.paths : fault.paths.toSorted();
    const key = JSON.stringify({ ...fault, paths });
    if (!found.has(key)) found.set(key, fault);
  }
  return [...found.values()];
}

/**
 * The provider's declared rules that a set of inputs certainly breaks. As in Terraform, the groups
 * of a block's fields apply only where that block is set.
 */
export function brokenRules(
  member: Pick<Member, "inputs" | "outputs">,
  types: TypeTable,
  settings: readonly Setting[],
): BrokenRule[] {
  const presence = new Presence(settings);
  const nodes = rootNodes(member, "input");
  // An array's iterator also visits what is pushed meanwhile.
  for (const node of nodes) if (presence.isSet(node.path)) nodes.push(...childNodes(node, types));
  const byPath = new Map(nodes.map(({ path, field }) => [path, field.rules]));
  return distinct([
    ...nodes.flatMap((node) => brokenByPresence(node, presence)),
    ...settings.flatMap((setting) => brokenByValue(setting, byPath.get(setting.path) ?? {})),
  ]);
}

/** One sentence, with names as Markdown code spans. `spell` gives a path in the reader's language. */
export function brokenRuleMessage(broken: BrokenRule, spell: (path: string) => string): string {
  const paths = broken.paths.map(spell);
  const [first, second] = paths.map(quote);
  switch (broken.rule) {
    case "conflict":
      return paths.length === 2
        ? `${first} conflicts with ${second}.`
        : `Only one of ${quoteList(paths)} may be set.`;
    case "exactlyOneOf":
      return `Exactly one of ${quoteList(paths)} must be set.`;
    case "atLeastOneOf":
      return `At least one of ${quoteList(paths)} must be set.`;
    case "requiredWith":
      return `${first} needs ${second} too.`;
    case "values":
      return `${first} is ${quote(broken.value)}, and must be one of ${quoteList(broken.values)}.`;
    case "range":
      return `${first} is ${broken.value}, and must be ${boundsText(broken.min, broken.max)}.`;
    case "items":
      return `The length of ${first} is ${broken.value}, and must be ${boundsText(broken.min, broken.max)}.`;
  }
}
