import { childNodes, isOnPath, type FieldNode } from "../../../../model/fieldTree";
import type { Language } from "../../../../model/language";
import { terraformPathOf } from "../../../../model/rules/nodeFacts";
import { objectsIn } from "../../../../model/typeGraph";
import { isRequiredIn, type Field, type ObjectType, type TypeTable } from "../../../../model/types";
import { compareText } from "../../../../model/words/text";
import { filterWith, type NameFilter } from "../../../../search/query/filterWith";
import { typesLeadingTo } from "../../../shared/fields/typeRoutes";

/** Expanding or filtering stops here, and says so: some resources have a million paths. */
export const MAX_ROWS = 10_000;

export interface TreeFilter {
  text: string;
  /** Only what must be set: required fields, and the required fields of those. */
  required: boolean;
  settable: boolean;
  /** Python may require other fields than TypeScript. */
  language: Language;
  /** Keeps the settable inputs that pass, such as those that replace the resource. */
  only?: (field: Field) => boolean;
  /** The text may name the member too, as `BucketCorArgs` does. */
  ownerId?: string;
}

export interface TreeState {
  /** The rows that the user opened or closed, by path. */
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
  /** The filters ask for this very field. */
  isMatch: boolean;
  position: number;
  siblings: number;
}

export interface TreeRows {
  rows: TreeRow[];
  isCutOff: boolean;
  /** The field that the text most likely means: the shallowest with that name, or else with it inside. */
  best?: FieldNode;
}

const NO_NAME: NameFilter = { isIn: () => false, endsIn: () => false, isExactly: () => false };

function rank(node: FieldNode, language: Language): number {
  if (node.side === "output") return node.outputOnly ? 0 : 1;
  if (node.outputOnly) return 2;
  return isRequiredIn(language, node.field) ? 0 : 1;
}

/** Among inputs, required ones come first; among outputs, those that are not also inputs. */
function inReadingOrder(nodes: readonly FieldNode[], language: Language): FieldNode[] {
  return nodes.toSorted(
    (a, b) => rank(a, language) - rank(b, language) || compareText(a.field.name, b.field.name),
  );
}

interface Branch extends Pick<TreeRow, "node" | "options" | "isRecursive" | "isMatch"> {
  children?: Branch[];
  /** It or an ancestor matches the text, so what is opened beneath it shows whole. */
  isInMatch: boolean;
  /** It passes every filter by itself, and not only as the way to another. */
  isWanted: boolean;
}

/** `names` is one reading of the filter's text, and absent where there is none. */
function listRows(
  roots: readonly FieldNode[],
  types: TypeTable,
  state: TreeState,
  filter: TreeFilter,
  names: NameFilter | undefined,
  selectedPath: string | undefined,
): TreeRows {
  const side = roots[0]?.side ?? "input";
  const only = side === "input" ? filter.only : undefined;
  const hasName = ({ name, rules }: Field): boolean =>
    names?.endsIn(name, rules?.terraformName) ?? true;
  const leadingToName = names && typesLeadingTo(hasName, side, types);
  const leadingToOnly = only && typesLeadingTo(only, side, types);
  const leadsTo = (leading: Set<ObjectType> | undefined, { options }: Branch): boolean =>
    options.some((option) => leading?.has(option));
  const leadsToSelected = ({ path }: FieldNode): boolean =>
    `${selectedPath}.`.startsWith(`${path}.`);
  const passesMarkers = ({ field, outputOnly }: FieldNode): boolean => {
    if (side === "output") return true;
    if (filter.required && !isRequiredIn(filter.language, field)) return false;
    return !(outputOnly && (filter.settable || filter.required || only));
  };
  const mayHoldWanted = (branch: Branch): boolean =>
    (branch.isInMatch || leadsTo(leadingToName, branch)) &&
    (!only || leadsTo(leadingToOnly, branch));

  const grow = (nodes: readonly FieldNode[], underMatch: boolean): Branch[] =>
    inReadingOrder(nodes, filter.language)
      .filter((node) => passesMarkers(node) || leadsToSelected(node))
      .map((node): Branch => {
        const options = objectsIn(node.field.type, types);
        const isNamed =
          !names ||
          (hasName(node.field) && names.isIn(node.path, terraformPathOf(node), filter.ownerId));
        const passesOnly = only?.(node.field) ?? true;
        return {
          node,
          options,
          isMatch: passesOnly && (isNamed || (underMatch && only !== undefined)),
          isInMatch: isNamed || underMatch,
          isWanted: (isNamed || underMatch) && passesOnly,
          isRecursive: options.some((type) => isOnPath(type, node)),
        };
      })
      .filter((branch) => branch.isWanted || mayHoldWanted(branch) || leadsToSelected(branch.node));

  // Level by level, so that a tree too large to show whole is still complete near its top.
  const top = grow(roots, false);
  const queue = [...top];
  let isCutOff = false;
  for (const branch of queue) {
    const { node, options } = branch;
    if (options.length === 0) continue;
    const leadsToName = leadsTo(leadingToName, branch);
    const toggled = state.toggled.get(node.path);
    // A block that the text names shows its fields, which the reader has come for.
    const isNamed = names !== undefined && branch.isMatch && !only;
    const opensItself =
      !branch.isRecursive &&
      (state.expandAll ||
        (filter.required && side === "input") ||
        isNamed ||
        leadsToName ||
        leadsTo(leadingToOnly, branch));
    if (!(toggled ?? opensItself)) continue;
    if (toggled === undefined && queue.length >= MAX_ROWS) {
      isCutOff = true;
      continue;
    }
    const picked = options.filter((option) => option.id === state.picked.get(node.path));
    const showsAll = branch.isInMatch && (toggled === true || isNamed || !leadsToName);
    branch.children = grow(childNodes(node, types, picked.length > 0 ? picked : options), showsAll);
    queue.push(...branch.children);
  }

  // A branch that was left closed stays, since a match may lie beneath it.
  const isKept = (branch: Branch): boolean =>
    branch.isWanted ||
    leadsToSelected(branch.node) ||
    state.toggled.has(branch.node.path) ||
    (branch.children?.some(isKept) ?? true);
  const flatten = (branches: Branch[]): TreeRow[] =>
    branches
      .filter(isKept)
      .flatMap(({ node, options, isRecursive, isMatch, children }, at, kept) => [
        {
          node,
          options,
          isRecursive,
          isMatch,
          isOpen: children !== undefined,
          position: at + 1,
          siblings: kept.length,
        },
        ...flatten(children ?? []),
      ]);
  return { rows: flatten(top), isCutOff };
}

/** The rows on show. The selected field's own line is never filtered out. */
export function listTreeRows(
  roots: readonly FieldNode[],
  types: TypeTable,
  state: TreeState,
  filter: TreeFilter,
  selectedPath: string | undefined,
): TreeRows {
  const list = (names: NameFilter | undefined, shape = state): TreeRows =>
    listRows(roots, types, shape, filter, names, selectedPath);
  if (filter.text.trim() === "") return list(undefined);
  const [found] = filterWith(filter.text, (names) => {
    // Closing a branch by hand must not change how the text is read.
    const { rows, isCutOff } = list(names, { ...state, toggled: new Map() });
    const matches = rows.filter(({ isMatch }) => isMatch).map(({ node }) => node);
    matches.sort((a, b) => a.depth - b.depth);
    const best = matches.find(({ field }) => names.isExactly(field.name)) ?? matches[0];
    if (!best && !isCutOff) return [];
    return [{ ...(state.toggled.size > 0 ? list(names) : { rows, isCutOff }), best }];
  });
  return found ?? list(NO_NAME);
}
