import { childNodes, isOnPath, type FieldNode } from "../../../../model/fieldTree";
import { isRequiredIn, type Language } from "../../../../model/languages";
import { compareText } from "../../../../model/text";
import { objectsIn } from "../../../../model/typeGraph";
import type { Field, ObjectType, TypeTable } from "../../../../model/types";
import { foldSpelling } from "../../../shared/foldSpelling";
import { typesLeadingTo } from "./typeRoutes";

/** Expanding or filtering stops here, and says so: some resources have a million paths. */
export const MAX_ROWS = 10_000;

export interface TreeFilter {
  text: string;
  /** Only what must be set: required fields, and the required fields of those. */
  required: boolean;
  settable: boolean;
  /** Python may require other fields than TypeScript. */
  language: Language;
}

export interface TreeState {
  /** What the user opened or closed, by path. */
  toggled: ReadonlyMap<string, boolean>;
  expandAll: boolean;
  /** The option picked in a union's row, by path. */
  picked: ReadonlyMap<string, string>;
}

export interface TreeRow {
  node: FieldNode;
  /** The object types beneath it. */
  options: ObjectType[];
  isOpen: boolean;
  /** Its type already stands above it, so it opens only by hand. */
  isRecursive: boolean;
  position: number;
  siblings: number;
}

export interface TreeRows {
  rows: TreeRow[];
  isCutOff: boolean;
}

function rank(node: FieldNode, language: Language): number {
  if (node.side === "output") return node.outputOnly ? 0 : 1;
  if (node.outputOnly) return 2;
  return isRequiredIn(language, node.field) ? 0 : 1;
}

/** Among inputs, required ones come first; among outputs, those that are no input's echo. */
function inReadingOrder(nodes: readonly FieldNode[], language: Language): FieldNode[] {
  return nodes.toSorted(
    (a, b) => rank(a, language) - rank(b, language) || compareText(a.field.name, b.field.name),
  );
}

interface Branch extends Pick<TreeRow, "node" | "options" | "isRecursive"> {
  children?: Branch[];
  /** It or an ancestor matches the text, so what is opened beneath it shows whole. */
  isMatched: boolean;
}

/** The rows on show. The selected field's own line is never filtered out. */
export function listTreeRows(
  roots: readonly FieldNode[],
  types: TypeTable,
  state: TreeState,
  filter: TreeFilter,
  selectedPath: string | undefined,
): TreeRows {
  const wanted = foldSpelling(filter.text);
  const wantedName = wanted.split(".").findLast(Boolean) ?? "";
  const hasName = (field: Field): boolean => foldSpelling(field.name).includes(wantedName);
  const leading =
    wanted === "" ? undefined : typesLeadingTo(hasName, roots[0]?.side ?? "input", types);
  const leadsToSelected = ({ path }: FieldNode): boolean =>
    `${selectedPath}.`.startsWith(`${path}.`);
  const passesMarkers = ({ field, outputOnly, side }: FieldNode): boolean =>
    side === "output" ||
    !(
      (filter.required && !isRequiredIn(filter.language, field)) ||
      ((filter.settable || filter.required) && outputOnly)
    );
  const leadsToMatch = ({ options }: Branch): boolean =>
    options.some((option) => leading?.has(option));

  const grow = (nodes: readonly FieldNode[], underMatch: boolean): Branch[] =>
    inReadingOrder(nodes, filter.language)
      .filter((node) => passesMarkers(node) || leadsToSelected(node))
      .map((node): Branch => {
        const options = objectsIn(node.field.type, types);
        const isMatched =
          underMatch || (hasName(node.field) && foldSpelling(node.path).includes(wanted));
        return {
          node,
          options,
          isMatched,
          isRecursive: options.some((type) => isOnPath(type, node)),
        };
      })
      .filter((branch) => branch.isMatched || leadsToMatch(branch) || leadsToSelected(branch.node));

  // Level by level, so that a tree too large to show whole is still complete near its top.
  const top = grow(roots, false);
  const queue = [...top];
  let isCutOff = false;
  for (const branch of queue) {
    const { node, options } = branch;
    if (options.length === 0) continue;
    const toggled = state.toggled.get(node.path);
    const opensItself =
      !branch.isRecursive &&
      (state.expandAll || (filter.required && node.side === "input") || leadsToMatch(branch));
    if (!(toggled ?? opensItself)) continue;
    if (toggled === undefined && queue.length >= MAX_ROWS) {
      isCutOff = true;
      continue;
    }
    const picked = options.filter((option) => option.id === state.picked.get(node.path));
    const showsAll = branch.isMatched && (toggled === true || !leadsToMatch(branch));
    branch.children = grow(childNodes(node, types, picked.length > 0 ? picked : options), showsAll);
    queue.push(...branch.children);
  }

  // A branch that was left closed stays, since a match may lie beneath it.
  const isKept = (branch: Branch): boolean =>
    branch.isMatched ||
    leadsToSelected(branch.node) ||
    state.toggled.has(branch.node.path) ||
    (branch.children?.some(isKept) ?? true);
  const flatten = (branches: Branch[]): TreeRow[] =>
    branches.filter(isKept).flatMap(({ node, options, isRecursive, children }, at, kept) => [
      {
        node,
        options,
        isRecursive,
        isOpen: children !== undefined,
        position: at + 1,
        siblings: kept.length,
      },
      ...flatten(children ?? []),
    ]);
  return { rows: flatten(top), isCutOff };
}

/** The row that a filter's text most likely means: the shallowest with that name, or else with it inside. */
export function bestMatch(rows: readonly TreeRow[], text: string): FieldNode | undefined {
  const wanted = foldSpelling(text);
  const nodes = rows.map(({ node }) => node).toSorted((a, b) => a.depth - b.depth);
  const matching = nodes.filter(({ path }) => foldSpelling(path).includes(wanted));
  return (
    matching.find(({ path }) => `.${foldSpelling(path)}`.endsWith(`.${wanted}`)) ?? matching[0]
  );
}
