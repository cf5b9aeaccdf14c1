import {
  childNodes,
  lineageOf,
  nearestNode,
  rootNodes,
  type FieldNode,
} from "../../model/fieldTree";
import { joinPath, splitId } from "../../model/ids";
import { brokenRules, type BrokenRule, type Setting } from "../../model/rules/brokenRules";
import { isRequiredIn } from "../../model/types";
import { snakeWords } from "../../model/words/nameForms";
import { Planner } from "../typical/Planner";
import { chooseValues, type Choice, type ChosenValues } from "./chooseValues";
import { harmfulSetting } from "./harm";
import { groupInDocs, rivalsInDocs } from "./readDocs";
import { pickOf, type PickedField } from "./resolvePaths";
import { inputsWithin, itemsOf, type ChosenInput, type Value } from "./value";

// A firewall declares "exactly one of `allows`, `denies`", so its smallest program breaks a rule.
// Each round mends one fault, by adding a field or by barring one, and chooses the values again.
// A field is added once and barred once at most, so the rounds end.

function settingsOfValue(path: string, value: Value): Setting[] {
  switch (value.kind) {
    case "scalar":
      return [{ path, value: value.isChoice || value.reference ? undefined : value.value }];
    case "enum":
      return [{ path, value: value.member.value }];
    case "list":
    case "map":
      return [
        { path, items: value.kind === "list" ? value.items.length : undefined },
        ...value.items.flatMap((item) => settingsOfValue(path, item)),
      ];
    case "object":
      return [{ path }, ...settingsOf(value.entries)];
    default:
      return [{ path, isOpen: true }];
  }
}

function settingsOf(entries: ChosenInput[]): Setting[] {
  return entries.flatMap(({ node, value }) => settingsOfValue(node.path, value));
}

/** A rule that is broken. The docs state some conflicts that the provider leaves to its API. */
export type Fault = BrokenRule & { isFromDocs?: true };

/** The rules that the docs state for one block's fields, and that the `set` ones break. */
function faultsInDocs(fields: readonly FieldNode[], set: readonly FieldNode[]): Fault[] {
  const named = (nodes: readonly FieldNode[], names: string[]): string[] =>
    nodes.filter(({ field }) => names.includes(snakeWords(field.name))).map(({ path }) => path);
  const conflicts = set
    .filter(({ field }) => !field.required)
    .flatMap(({ field, path }) =>
      named(set, rivalsInDocs(field))
        .filter((rival) => rival !== path)
        .map((rival): Fault => ({ rule: "conflict", paths: [path, rival], isFromDocs: true })),
    );
  const groups = fields.flatMap(({ field, parent }): Fault[] => {
    const names = groupInDocs(field, parent?.field.name);
    const paths = named(fields, names);
    const isUnmet = names.length > 1 && paths.length === names.length && !named(set, names).length;
    return isUnmet ? [{ rule: "atLeastOneOf", paths, isFromDocs: true }] : [];
  });
  return [...conflicts, ...groups];
}

/** Docs overstate their groups, so those bind only a Typical program. */
function faultsOf({ member, types }: Choice, entries: ChosenInput[], typical: boolean): Fault[] {
  const faults: Fault[] = brokenRules(member, types, settingsOf(entries));
  const blocks = inputsWithin(entries).flatMap(({ node, value }) =>
    itemsOf(value).flatMap((item) =>
      item.kind === "object" ? { fields: childNodes(node, types, [item.type]), ...item } : [],
    ),
  );
  for (const { fields, entries: set } of [
    { fields: rootNodes(member, "input"), entries },
    ...blocks,
  ]) {
    for (const fault of faultsInDocs(
      typical ? fields : [],
      set.map(({ node }) => node),
    )) {
      const isKnown = faults.some(
        ({ rule, paths }) =>
          (rule === "conflict") === (fault.rule === "conflict") &&
          fault.paths.every((path) => paths.includes(path)),
      );
      if (!isKnown) faults.push(fault);
    }
  }
  return faults;
}

/** Inputs in which every item of a list of blocks is like the one at `index`, or else the last. */
function likeItem(entries: ChosenInput[], index: number): ChosenInput[] {
  const alike = (value: Value): Value => {
    if (value.kind === "object") return { ...value, entries: likeItem(value.entries, index) };
    const item = value.kind === "list" ? (value.items[index] ?? value.items.at(-1)) : undefined;
    if (value.kind !== "list" || item?.kind !== "object") return value;
    return { ...value, items: Array<Value>(value.items.length).fill(alike(item)) };
  };
  return entries.map((entry) => ({ ...entry, value: alike(entry.value) }));
}

/** Rules bind each item of a list apart from the others, so a fault's paths are addresses. */
function faultsByItem(choice: Choice, entries: ChosenInput[], typical: boolean): Fault[] {
  const lengths = inputsWithin(entries).map(({ value }) =>
    value.kind === "list" && value.items[0]?.kind === "object" ? value.items.length : 1,
  );
  const faults = Array.from({ length: Math.max(1, ...lengths) }, (_, index) => {
    const view = likeItem(entries, index);
    const blocks = new Map(
      inputsWithin(view).map(({ node, address }) => [node.parent?.path, splitId(address).module]),
    );
    const addressOf = (path: string): string => {
      const { module, name } = splitId(path);
      return module === "" ? path : joinPath(blocks.get(module) ?? addressOf(module), name);
    };
    return faultsOf(choice, view, typical).map(
      (fault) => ({ ...fault, paths: fault.paths.map(addressOf) }) as Fault,
    );
  });
  return [...new Map(faults.flat().map((fault) => [JSON.stringify(fault), fault])).values()];
}

/** The fields that are added to a choice, and those that are kept out of it. */
class Amendments {
  private readonly added = new Set<string>();
  private readonly barred = new Set<string>();
  private readonly roots: FieldNode[];
  private followed: Choice["followed"];
  /** Maps each field that was barred for a conflict to the user's field that it gave way to. */
  readonly gaveWay = new Map<string, string>();

  constructor(private readonly choice: Choice) {
    this.roots = rootNodes(choice.member, "input");
  }

  amended(typical: boolean): Choice {
    const { choice, barred } = this;
    const needed = this.nodesAt([...this.added]).filter((node) => !this.isBarred(node));
    const picks = [...choice.picks, ...needed.map((node) => pickOf(node))];
    // The planner knows of first items alone, and a later one has just what was asked for.
    const later = picks.filter(({ address, path }) => address !== path);
    const lists = this.nodesAt(later.flatMap(({ address }) => address.split("[", 1)));
    const first = [
      ...picks.filter((pick) => !later.includes(pick)),
      ...lists.map((list) => pickOf(list)),
    ];
    const plan = new Planner({ ...choice, picks: first }, typical, barred).plan();
    const filling = later
      .filter((block) => !later.some(({ address }) => address.startsWith(`${block.address}.`)))
      .flatMap((block) => this.usefulFields(block));
    this.followed = plan.followed;
    return { ...choice, picks: [...picks, ...plan.picks, ...filling], followed: plan.followed };
  }

  /** The fields for a ticked block in a later item: the same as it would get in the first. */
  private usefulFields(block: PickedField): PickedField[] {
    const { path, address } = block;
    if (this.choice.examples.kindOf(block.node) !== "block") return [];
    return new Planner({ ...this.choice, picks: [{ ...block, address: path }] }, false, this.barred)
      .plan()
      .picks.filter((pick) => pick.path.startsWith(`${path}.`))
      .map((pick) => ({ ...pick, address: address + pick.path.slice(path.length) }));
  }

  /** Takes one step against a fault, if there is one to take. */
  mend(fault: BrokenRule): boolean {
    switch (fault.rule) {
      case "conflict":
        return this.barOneOf(fault.paths);
      case "exactlyOneOf":
      case "atLeastOneOf":
        return this.addOneOf(fault.paths);
      case "requiredWith":
        return this.addOneOf([fault.paths[1]]) || this.barOneOf([fault.paths[0]]);
      default:
        return false;
    }
  }

  private nodesAt(paths: readonly string[]): FieldNode[] {
    return paths.flatMap((path) => {
      const node = nearestNode(this.roots, path, this.choice.types);
      return node?.path === path ? [node] : [];
    });
  }

  private isBarred(node: FieldNode): boolean {
    return lineageOf(node).some(({ path }) => this.barred.has(path));
  }

  /** Sorts by: not deprecated, harmless, set by the followed example and by others, shallow. */
  private bestFirst(nodes: FieldNode[]): FieldNode[] {
    const isOld = ({ field }: FieldNode): number => Number(field.deprecated !== undefined);
    const isRisky = (node: FieldNode): number => Number(harmfulSetting(node) === true);
    const isFollowed = ({ path }: FieldNode): number => Number(this.followed?.has(path));
    const { examples } = this.choice;
    // A block is more to fill in, so it takes more examples to speak for one.
    const uses = (node: FieldNode): number =>
      (examples.usageOf(node)?.count ?? 0) / (examples.kindOf(node) === "block" ? 1.5 : 1);
    return nodes.toSorted(
      (a, b) =>
        isOld(a) - isOld(b) ||
        isRisky(a) - isRisky(b) ||
        isFollowed(b) - isFollowed(a) ||
        uses(b) - uses(a) ||
        a.depth - b.depth,
    );
  }

  private addOneOf(paths: readonly string[]): boolean {
    const open = this.nodesAt(paths).filter(
      (node) => !node.outputOnly && !this.added.has(node.path) && !this.isBarred(node),
    );
    const [best] = this.bestFirst(open);
    if (best) this.added.add(best.path);
    return best !== undefined;
  }

  /**
   * Bars one of some fields, or the optional block around a required one. The user's picks stay.
   */
  private barOneOf(paths: readonly string[]): boolean {
    const { language, picks } = this.choice;
    const worst = this.bestFirst(this.nodesAt(paths))
      .flatMap((node) => lineageOf(node).findLast((at) => !isRequiredIn(language, at.field)) ?? [])
      .findLast(({ path }) => !this.barred.has(path) && !picks.some((p) => p.lineage.has(path)));
    if (!worst) return false;
    this.barred.add(worst.path);
    const winner = paths.find((path) => picks.some(({ lineage }) => lineage.has(path)));
    if (winner !== undefined && !this.added.has(worst.path)) this.gaveWay.set(worst.path, winner);
    return true;
  }
}

/**
 * Chooses values that keep the provider's rules. `broken` lists the rules that the picks make it
 * impossible to keep.
 */
export function chooseWithinRules(
  choice: Choice,
  typical = false,
): ChosenValues & { broken: Fault[]; gaveWay: ReadonlyMap<string, string> } {
  const amendments = new Amendments(choice);
  for (;;) {
    const chosen = chooseValues(amendments.amended(typical));
    const broken = faultsByItem(choice, chosen.entries, typical);
    // Conflicts come first, so that a field about to go brings in no others. `requiredWith` is
    // next, since the field that it adds may well satisfy a group.
    const first = ["conflict", "requiredWith"].flatMap((kind) =>
      broken.filter(({ rule }) => rule === kind),
    );
    if (![...first, ...broken].some((fault) => amendments.mend(fault))) {
      return { ...chosen, broken, gaveWay: amendments.gaveWay };
    }
  }
}
