import type { GraphOutline } from "../../format/graph/graph";
import type { PackageInfo } from "../../model/package";
import { compareText } from "../../model/text";
import { edgesOf, type Edges } from "../match/reachCoverage";
import type { FoundField } from "../results";
import { Dictionary, Memo } from "./Dictionary";
import { linkGraph, type LinkedHolder, type Slot } from "./linkedGraph";
import { markRecursive, markRoots } from "./markHolders";

/** The type graph of one version, linked both ways, with a dictionary for each kind of name. */
export interface SearchIndex {
  info: PackageInfo;
  holders: LinkedHolder[];
  slots: Slot[];
  edges: Edges;
  roots: LinkedHolder[];
  types: LinkedHolder[];
  slotsByName: Slot[][];
  fieldNames: Dictionary;
  /** In the order of `roots`. */
  rootNames: Dictionary;
  rootIds: Dictionary;
  /** In the order of `types`. */
  typeNames: Dictionary;
  modules: Dictionary;
  /** The same without their API versions, so that `cloud run` is all of `cloudrunv2`. */
  unversionedModules: Dictionary;
  resolved: Memo<FoundField | undefined>;
}

const API_VERSION = /(?<=.)v\d[a-z\d]{0,16}$/;

export function withoutApiVersion(module: string): string {
  return module.replace(API_VERSION, "");
}

export function searchIndexOf(outline: GraphOutline): SearchIndex {
  const { holders, slots } = linkGraph(outline);
  markRecursive(holders);
  const slotsByName = outline.names.texts.map((): Slot[] => []);
  for (const slot of slots) slotsByName[slot.name]?.push(slot);
  const moduleNames = new Set(holders.map((holder) => holder.module));
  const modules = new Dictionary([...moduleNames].sort(compareText));
  const moduleAt = new Map(modules.names.map((name, at) => [name, at]));
  for (const holder of holders) holder.moduleAt = moduleAt.get(holder.module) ?? 0;
  const roots = markRoots(holders);
  const types = holders.filter((holder) => !holder.member);
  return {
    info: outline.info,
    holders,
    slots,
    edges: edgesOf(holders),
    roots,
    types,
    slotsByName,
    fieldNames: new Dictionary(outline.names.texts),
    rootNames: new Dictionary(roots.map((root) => root.name)),
    rootIds: new Dictionary(roots.map((root) => root.id)),
    typeNames: new Dictionary(types.map((type) => type.name)),
    modules,
    resolved: new Memo(10_000),
    unversionedModules: new Dictionary(modules.names.map(withoutApiVersion)),
  };
}
