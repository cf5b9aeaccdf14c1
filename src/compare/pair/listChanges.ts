import type { Change, Difference } from "../../model/changes/change";
import { statementKey } from "../../model/changes/statements";
import { joinPath } from "../../model/ids";
import { nameOf, type FieldDiff, type TypeDiff } from "./diffGraph";
import type { MemberDiff } from "./diffMember";

/**
 * A change that more than this many paths of one member reach is listed once, with their number.
 */
export const MAX_LISTED_PATHS = 20;

export interface PlacedFinding extends Pick<
  Change,
  "path" | "newPath" | "holders" | "places" | "recursive"
> {
  found: Difference;
  /** The names of the options that have the finding, where its holder is one of a union. */
  options: string[];
}

interface Route {
  path: string;
  newPath: string;
  depth: number;
  /** Whether the route ends in one option of a union. */
  toOption: boolean;
}

interface Stop {
  diff: TypeDiff;
  /** Every route, or just the shortest once there are too many. */
  routes: Route[];
  count: number;
  /** How many edges into this stop have not been followed yet. */
  waiting: number;
  recursive: boolean;
  done: boolean;
}

function extend(route: Route, field: FieldDiff): Route {
  return {
    path: joinPath(route.path, nameOf(field)),
    newPath: joinPath(route.newPath, field.after?.name ?? nameOf(field)),
    depth: route.depth + 1,
    toOption: field.inUnion,
  };
}

/** The paths through a recursive type are endless, so any list of them would be an arbitrary one. */
const isFolded = ({ count, recursive }: Stop): boolean =>
  count > (recursive ? 1 : MAX_LISTED_PATHS);

/** The changed part of the graph beneath a root, nearest first. */
function stopsBeneath(root: TypeDiff): Map<TypeDiff, Stop> {
  const start: Route = { path: "", newPath: "", depth: 0, toOption: false };
  const blank = { waiting: 0, recursive: false, done: false };
  const stops = new Map<TypeDiff, Stop>([
    [root, { diff: root, routes: [start], count: 1, ...blank }],
  ]);
  for (const { fields } of stops.keys()) {
    for (const { nested } of fields) {
      for (const diff of nested) {
        if (!diff.worst) continue;
        const stop = stops.get(diff) ?? { diff, routes: [], count: 0, ...blank };
        stop.waiting++;
        stops.set(diff, stop);
      }
    }
  }
  return stops;
}

/**
 * Counts the routes to each type in topological order, without walking them. Where only cycles are
 * left, the nearest type goes ahead without its remaining edges, so each keeps a shortest route.
 */
function routeStops(root: TypeDiff): Stop[] {
  const stops = stopsBeneath(root);
  for (const nearest of stops.values()) {
    if (nearest.done) continue;
    nearest.recursive = nearest.waiting > 0;
    const ready = [nearest];
    for (let from = ready.pop(); from; from = ready.pop()) {
      from.done = true;
      if (isFolded(from)) from.routes = [from.routes.reduce((a, b) => (b.depth < a.depth ? b : a))];
      for (const field of from.diff.fields) {
        for (const diff of field.nested) {
          const to = stops.get(diff);
          if (!to || to.done) continue;
          to.count = Math.min(to.count + from.count, Number.MAX_SAFE_INTEGER);
          to.recursive ||= from.recursive;
          for (const route of from.routes) to.routes.push(extend(route, field));
          if (--to.waiting === 0) ready.push(to);
        }
      }
    }
  }
  return [...stops.values()];
}

const addOnce = (list: string[], item: string): unknown => list.includes(item) || list.push(item);

/** Turns the findings beneath a member's fields into changes at paths. */
function placeFindings(root: TypeDiff): PlacedFinding[] {
  if (!root.worst) return [];
  // The options of a union share their paths, and often a change too.
  const byPath = new Map<string, PlacedFinding[]>();

  function place(found: Difference, field: FieldDiff, route: Route, stop: Stop): void {
    const { path: oldPath, newPath } = extend(route, field);
    const path = field.before ? oldPath : newPath;
    const here = byPath.get(path) ?? [];
    byPath.set(path, here);
    let placed = here.find(
      (other) =>
        statementKey(other.found.says) === statementKey(found.says) &&
        other.found.severity === found.severity,
    );
    if (!placed) here.push((placed = { found, path, options: [] }));
    const holder = stop.diff.types?.before;
    if (holder) addOnce((placed.holders ??= []), holder.id);
    if (holder && route.toOption) addOnce(placed.options, holder.name);
    if (field.after && newPath !== path) placed.newPath = newPath;
    if (stop.recursive) placed.recursive = true;
    if (isFolded(stop))
      placed.places = Math.min((placed.places ?? 0) + stop.count, Number.MAX_SAFE_INTEGER);
  }

  for (const stop of routeStops(root)) {
    for (const field of stop.diff.fields) {
      for (const found of field.findings) {
        for (const route of stop.routes) place(found, field, route, stop);
      }
    }
  }
  return [...byPath.values()].flat();
}

const keyOf = ({ path, found }: PlacedFinding): string => `${found.kind} ${path}`;

/** A member's changes and its methods', each at its path. */
export function listChanges(diff: MemberDiff, owner: MemberDiff = diff): Change[] {
  const own = diff.before ?? diff.after;
  const member = owner.before ?? owner.after;
  if (!own || !member) return [];
  // Each key is written out, since spreading so many objects takes longer than comparing.
  const changeOn = (side: Change["side"], placed: PlacedFinding): Change => {
    const { found, options } = placed;
    return {
      token: own.token,
      newToken: diff.after?.token === own.token ? undefined : diff.after?.token,
      member: member.id,
      newMember: owner.after?.id === member.id ? undefined : owner.after?.id,
      memberKind: member.kind === "resource" ? "resource" : "function",
      module: member.module,
      method: diff === owner ? undefined : own.name,
      side,
      path: placed.path,
      newPath: placed.newPath,
      holders: placed.holders,
      places: placed.places,
      recursive: placed.recursive,
      kind: found.kind,
      severity: found.severity,
      before: found.before,
      after: found.after,
      says: found.says,
      values: found.values,
      nesting: found.nesting,
      inOptions: options.length > 0 ? options.sort() : undefined,
    };
  };

  const changes = diff.findings.map((found) => changeOn(null, { found, path: "", options: [] }));
  let inputs: PlacedFinding[] = [];
  for (const { side, fields } of diff.sides) {
    let placed = placeFindings(fields);
    if (side === "input") inputs = placed;
    if (side === "config") {
      // Most settings are also inputs of the provider, and are told there.
      const told = new Set(inputs.map(keyOf));
      placed = placed.filter((each) => !told.has(keyOf(each)));
    }
    for (const each of placed) changes.push(changeOn(side, each));
  }
  return changes.concat(diff.methods.flatMap((method) => listChanges(method, owner)));
}
