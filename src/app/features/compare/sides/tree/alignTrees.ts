import { nameOf, type FieldDiff, type TypeDiff } from "../../../../../compare/pair/diffGraph";
import { SEVERITIES, worse, worstOf, type Severity } from "../../../../../model/changes/change";
import { objectsIn } from "../../../../../model/typeGraph";
import type { Field, ObjectType, Side, TypeTable } from "../../../../../model/types";
import type { MarkedFinding } from "./markFindings";

interface LineBase {
  /** Unique in the tree, unlike a path, which the options of a union share. */
  key: string;
  parentKey: string | undefined;
  depth: number;
}

interface Branching extends LineBase {
  /** Undefined where there is nothing beneath. */
  open: boolean | undefined;
  /** The worst change beneath. */
  inside: Severity | undefined;
}

export interface FieldLine extends Branching {
  kind: "field";
  /** The old path where the field existed, as links have it. */
  path: string;
  newPath: string;
  before: Field | undefined;
  after: Field | undefined;
  findings: MarkedFinding[];
}

/** One object type of a union. */
export interface OptionLine extends Branching {
  kind: "option";
  before: ObjectType | undefined;
  after: ObjectType | undefined;
}

/** A folded run of fields with no change on show in or beneath them. */
export interface GapLine extends LineBase {
  kind: "gap";
  of: "field" | "option";
  names: string[];
  /** How many of them have changes that are milder than those on show. */
  milder: number;
}

export type Line = FieldLine | OptionLine | GapLine;

export interface TreeSettings {
  side: Side;
  oldTypes: TypeTable;
  newTypes: TypeTable;
  /** Milder changes count as none. */
  mildest: Severity;
  showUnchanged: boolean;
  /** The lines that the user opened or closed, by key. */
  toggled: ReadonlyMap<string, boolean>;
  /** A path of either version, which is shown whatever would fold it away. */
  target: string | undefined;
  /** The paths that the user's project sets, which are never folded away. */
  projectPaths?: ReadonlySet<string>;
}

/** Changed types open by themselves until the tree is this long. The rest say what is inside. */
const AUTO_OPEN_LINES = 800;
const AUTO_OPEN_DEPTH = 16;
const MIN_GAP = 2;

interface Branch {
  before: ObjectType | undefined;
  after: ObjectType | undefined;
  diff?: TypeDiff;
}

interface Level {
  key: string | undefined;
  path: string;
  newPath: string;
  depth: number;
}

const join = (parent: string, name: string): string =>
  parent === "" || name === "" ? parent + name : `${parent}.${name}`;

/** A field of a type that only one version has: shown, but no change of its own. */
export function oneSided(fields: readonly Field[], version: "before" | "after"): FieldDiff[] {
  const empty = { before: undefined, after: undefined, findings: [], nested: [], inUnion: false };
  return fields.map((field) => ({ ...empty, [version]: field }));
}

function branchesOf(field: FieldDiff, { oldTypes, newTypes }: TreeSettings): Branch[] {
  const paired = field.nested.map((diff) => ({
    before: diff.types?.before,
    after: diff.types?.after,
    diff,
  }));
  const olds = field.before ? objectsIn(field.before.type, oldTypes) : [];
  const news = field.after ? objectsIn(field.after.type, newTypes) : [];
  return [
    ...paired,
    ...olds
      .filter((type) => !paired.some(({ before }) => before === type))
      .map((before) => ({ before, after: undefined })),
    ...news
      .filter((type) => !paired.some(({ after }) => after === type))
      .map((after) => ({ before: undefined, after })),
  ];
}

function fieldsOf({ before, after, diff }: Branch, side: Side): FieldDiff[] {
  return diff?.fields ?? oneSided((before ?? after)?.[side] ?? [], before ? "before" : "after");
}

/** The lines that are on show of two aligned trees. Only what is open is ever made. */
export function alignTrees(roots: readonly FieldDiff[], settings: TreeSettings): Line[] {
  const { side, mildest, showUnchanged, toggled, target, projectPaths } = settings;
  const lines: Line[] = [];
  const opened = new Set<TypeDiff>();
  const shown = (severity: Severity | undefined): Severity | undefined =>
    worse(severity, mildest) === severity ? severity : undefined;
  const worstIn = (branches: Branch[]): Severity | undefined =>
    shown(branches.map(({ diff }) => diff?.worst).reduce(worse, undefined));

  /** Whether the target is the field or lies beneath it, and if so the rest of its path. */
  function restOfTarget({ path, newPath }: Pick<Level, "path" | "newPath">): string | undefined {
    if (target === path || target === newPath) return "";
    const parent = [path, newPath].find((each) => target?.startsWith(`${each}.`));
    return parent === undefined ? undefined : target?.slice(parent.length + 1);
  }

  /** A type that several paths reach opens by itself once, which also ends recursion. */
  const opensItself = (branches: Branch[], depth: number): boolean =>
    lines.length < AUTO_OPEN_LINES &&
    depth < AUTO_OPEN_DEPTH &&
    branches.some(({ diff }) => diff && shown(diff.worst) && !opened.has(diff));

  function addBranch(branch: Branch, place: Level): void {
    if (branch.diff) opened.add(branch.diff);
    addFields(fieldsOf(branch, side), place);
  }

  function addOptions(branches: Branch[], place: Level): void {
    const rest = `${restOfTarget(place) ?? ""}.`;
    const leadsOn = (field: FieldDiff): boolean =>
      [field.before, field.after].some((each) => each && rest.startsWith(`${each.name}.`));
    const holders = branches.filter((branch) => fieldsOf(branch, side).some(leadsOn));
    const changesThere = (branch: Branch): boolean =>
      fieldsOf(branch, side).some(
        (f) => leadsOn(f) && (f.findings.length > 0 || f.nested.some((d) => d.worst)),
      );
    const holder = holders.find(changesThere) ?? holders[0];
    const keyOf = ({ before, after }: Branch): string =>
      `${place.key}\0${before?.id}\0${after?.id}`;
    addFolded(branches, place, {
      of: "option",
      keyOf,
      nameOf: ({ before, after }) => (after ?? before)?.name ?? "",
      worstOf: ({ diff }) => (diff ? diff.worst : SEVERITIES[0]),
      holdsTarget: (branch) => branch === holder,
      add(branch) {
        const [key, depth] = [keyOf(branch), place.depth + 1];
        const open = toggled.get(key) ?? (branch === holder || opensItself([branch], depth));
        const { before, after } = branch;
        lines.push({
          kind: "option",
          key,
          parentKey: place.key,
          depth,
          open,
          inside: worstIn([branch]),
          before,
          after,
        });
        if (open) addBranch(branch, { ...place, key, depth });
      },
    });
  }

  function placeOf(field: FieldDiff, parent: Level): Level & { key: string } {
    const newPath = join(parent.newPath, field.after?.name ?? nameOf(field));
    const path = field.before ? join(parent.path, field.before.name) : newPath;
    return { key: `${parent.key ?? ""}\0${nameOf(field)}`, path, newPath, depth: parent.depth + 1 };
  }

  function addField(field: FieldDiff, parent: Level): void {
    const place = placeOf(field, parent);
    const branches = branchesOf(field, settings);
    const [first] = branches;
    const open =
      first &&
      (toggled.get(place.key) ?? (!!restOfTarget(place) || opensItself(branches, place.depth)));
    const findings = field.findings.filter(({ severity }) => shown(severity));
    const { before, after } = field;
    lines.push({
      kind: "field",
      ...place,
      parentKey: parent.key,
      open,
      inside: worstIn(branches),
      before,
      after,
      findings,
    });
    if (!open) return;
    if (branches.length === 1) addBranch(first, place);
    else addOptions(branches, place);
  }

  function addFields(fields: readonly FieldDiff[], parent: Level): void {
    addFolded(fields, parent, {
      of: "field",
      keyOf: (field) => placeOf(field, parent).key,
      nameOf,
      worstOf: (field) =>
        field.nested.map((diff) => diff.worst).reduce(worse, worstOf(field.findings)),
      holdsTarget: (field) => restOfTarget(placeOf(field, parent)) !== undefined,
      isInProject: (field) => projectPaths?.has(placeOf(field, parent).path) ?? false,
      add: (field) => addField(field, parent),
    });
  }

  interface Folding<T> {
    of: GapLine["of"];
    keyOf: (item: T) => string;
    nameOf: (item: T) => string;
    worstOf: (item: T) => Severity | undefined;
    holdsTarget: (item: T) => boolean;
    isInProject?: (item: T) => boolean;
    add: (item: T) => void;
  }

  function addFolded<T>(items: readonly T[], parent: Level, folding: Folding<T>): void {
    const isQuiet = (item: T): boolean => !shown(folding.worstOf(item));
    // Whoever opens a type with no change in it wants to see its fields.
    const folds = !showUnchanged && !items.every(isQuiet);
    let run: T[] = [];
    const endRun = (): void => {
      const key = run[0] === undefined ? "" : `${folding.keyOf(run[0])}\0\0`;
      if (run.length >= MIN_GAP && !toggled.get(key) && !run.some(folding.holdsTarget)) {
        lines.push({
          kind: "gap",
          of: folding.of,
          key,
          parentKey: parent.key,
          depth: parent.depth + 1,
          names: run.map(folding.nameOf),
          milder: run.filter(folding.worstOf).length,
        });
      } else {
        run.forEach(folding.add);
      }
      run = [];
    };
    for (const item of items) {
      if (folds && isQuiet(item) && !folding.isInProject?.(item)) {
        run.push(item);
      } else {
        endRun();
        folding.add(item);
      }
    }
    endRun();
  }

  addFields(roots, { key: undefined, path: "", newPath: "", depth: 0 });
  return lines;
}
