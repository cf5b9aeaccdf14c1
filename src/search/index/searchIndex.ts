import { withoutApiVersion, type StoredGlossary } from "../../format/glossary";
import type { GraphOutline } from "../../format/graph/graph";
import { isMember } from "../../format/graph/holders";
import { shortToken } from "../../model/ids";
import type { KnownWords } from "../../model/knownWords";
import type { PackageInfo } from "../../model/package";
import { getOrMake } from "../../model/plainData";
import type { TypeTable } from "../../model/types";
import { foldName } from "../../model/words/nameForms";
import { compareText } from "../../model/words/text";
import { edgesOf, type Edges } from "../match/reachCoverage";
import { importKeys } from "../../preview/packagesIn";
import { wordsOf } from "../query/spelling";
import type { FoundField } from "../results";
import { Dictionary, Memo } from "./Dictionary";
import { linkGraph, type LinkedHolder, type Slot } from "./linkedGraph";
import { markRecursive, markRoots } from "./markHolders";

/** The type graph of one version, linked both ways, with a dictionary for each kind of name. */
export interface SearchIndex {
  info: PackageInfo;
  glossary: StoredGlossary | undefined;
  /** The keys of its products, nicknames and synonyms. */
  glossaryKeys: ReadonlySet<string>;
  /** The best-known resources with each set of initials: `pvc`, `nsg`. */
  initials: ReadonlyMap<string, LinkedHolder[]>;
  /** What code calls the package. */
  packageKeys: string[];
  /** In any form, and by a former token too. */
  memberOfToken: (token: string) => LinkedHolder | undefined;
  typeTable: TypeTable;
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
  /** Empty for a root that has none. */
  terraformNames: Dictionary;
  /** In the order of `types`. */
  typeNames: Dictionary;
  modules: Dictionary;
  /** The same without their API versions, so that `cloud run` is all of `cloudrunv2`. */
  unversionedModules: Dictionary;
  resolved: Memo<FoundField | undefined>;
}

function tokenLookup(roots: readonly LinkedHolder[]): SearchIndex["memberOfToken"] {
  const fold = (token: string): string => shortToken(token).toLowerCase();
  const byToken = new Map<string, LinkedHolder>();
  // A current token overrules another member's former one.
  for (const root of roots)
    for (const alias of root.member?.aliases ?? []) byToken.set(fold(alias), root);
  for (const root of roots) if (root.member) byToken.set(fold(root.member.token), root);
  return (token) => byToken.get(fold(token));
}

function glossaryKeysOf({ products = [], nicknames = [], synonyms = [] }: KnownWords): Set<string> {
  const names = [...products, ...nicknames].flatMap(([id, ...own]) =>
    own.filter((name) => foldName(name) !== withoutApiVersion(id)),
  );
  return new Set(
    [...names, ...synonyms.flat()].filter((name) => !name.includes(" ")).map(foldName),
  );
}

const MIN_INITIALS = 3;
const MAX_NAMESAKES = 2;
/** Initials that are a word of this many fields' names mean that word. */
const COMMON_WORD = 25;

function initialsOf(
  roots: readonly LinkedHolder[],
  fieldNames: Dictionary,
  glossary: KnownWords,
): Map<string, LinkedHolder[]> {
  const products = new Map(glossary.products?.map(([module, name]) => [module, name]));
  const resources = roots.filter(({ kind, root }) => kind === "resource" && !root?.isSidelined);
  const initials = new Map<string, LinkedHolder[]>();
  for (const root of resources.sort((a, b) => a.leastCost - b.leastCost)) {
    // `asg` is a `Group` of Auto Scaling.
    const names =
      wordsOf(root.name).length > 1 ? root.name : `${products.get(root.module) ?? ""} ${root.name}`;
    const key = foldName(
      wordsOf(names)
        .map((word) => word.charAt(0))
        .join(""),
    );
    if (key.length < MIN_INITIALS || (initials.get(key)?.length ?? 0) === MAX_NAMESAKES) continue;
    getOrMake(initials, key, () => []).push(root);
  }
  const counts = new Map<string, number>();
  for (const name of fieldNames.names)
    for (const word of name.split(/(?=[A-Z])/)) {
      const key = word.toLowerCase();
      if (initials.has(key)) counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  for (const [key, count] of counts) if (count >= COMMON_WORD) initials.delete(key);
  return initials;
}

export function searchIndexOf(outline: GraphOutline): SearchIndex {
  const { info, glossary } = outline;
  const { holders, slots } = linkGraph(outline);
  markRecursive(holders);
  const slotsByName = outline.names.texts.map((): Slot[] => []);
  for (const slot of slots) slotsByName[slot.name]?.push(slot);
  const moduleNames = new Set(holders.map((holder) => holder.module));
  const modules = new Dictionary([...moduleNames].sort(compareText));
  const moduleAt = new Map(modules.names.map((name, at) => [name, at]));
  for (const holder of holders) holder.moduleAt = moduleAt.get(holder.module) ?? 0;
  const roots = markRoots(holders, glossary);
  const types = holders.filter((holder) => !holder.member);
  const fieldNames = new Dictionary(outline.names.texts);
  return {
    info,
    initials: initialsOf(roots, fieldNames, glossary ?? {}),
    glossary,
    glossaryKeys: glossaryKeysOf(glossary ?? {}),
    packageKeys: [
      "pulumi",
      foldName(info.sdk.python.packageName),
      glossary?.terraformPrefix ?? foldName(info.name),
      ...importKeys(info.name),
    ],
    memberOfToken: tokenLookup(roots),
    typeTable: new Map(types.flatMap(({ id, owner }) => (isMember(owner) ? [] : [[id, owner]]))),
    terraformNames: new Dictionary(roots.map(({ member }) => member?.terraformName ?? "")),
    holders,
    slots,
    edges: edgesOf(holders),
    roots,
    types,
    slotsByName,
    fieldNames,
    rootNames: new Dictionary(roots.map((root) => root.name)),
    rootIds: new Dictionary(roots.map((root) => root.id)),
    typeNames: new Dictionary(types.map((type) => type.name)),
    modules,
    resolved: new Memo(10_000),
    unversionedModules: new Dictionary(modules.names.map(withoutApiVersion)),
  };
}
