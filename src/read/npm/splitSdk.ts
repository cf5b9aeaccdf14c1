import { posix } from "node:path";
import { moduleSegments, qualify, splitId } from "../../model/ids";
import { groupBy } from "../../model/plainData";
import { moduleOfFolder } from "./fileScope";
import { CONFIG_FILE } from "./readConfig";
import { mayDeclareMembers, scriptOf } from "./readMemberFile";
import { enumModuleOf, INPUT_TYPES, OUTPUT_TYPES } from "./readNamedTypes";
import type { SdkFiles } from "./sdkContext";
import { asLatin1 } from "./surveySdk";
import { Cursor } from "./syntax/Cursor";

// Cuts an SDK into parts that mention nothing in each other. In gcp that is one for each member:
//
//   storage/bucket.d.ts, storage/bucket.js   mention inputs.storage.BucketCor, and so bring along
//   types/input.d.ts, types/output.d.ts      cut down to BucketCor, and to all that it mentions
//
// Each part is a small SDK of its own, so parts can be read on different cores, and one that an
// earlier version had too need not be read at all. Mentions are found by text alone. A false one
// only makes a part larger; a missed one leaves a gap in the part, and the SDK is then read whole.

/** One interface of a file of types, with its docs. */
interface Slice {
  path: string;
  namespace: string;
  name: string;
  text: string;
  bytes: Uint8Array;
}

const IMPORTS = /(?:import [^\n]*\n)*/y;
const NAMESPACE = / *(?:export declare )?namespace (\w+) \{\n/y;
const NAMESPACE_END = / *\}\n/y;
const INTERFACE = /(?<=\n( *)|^)(?:export )?interface (\w+) \{(?=\n)/y;
const IDLE = /(?:export \{\};|(?:export declare )?function \w+ProvideDefaults\([^\n]*;)\n/y;

/** Gives nothing for a file that is not laid out as tsc leaves it. */
function sliceTypes(
  path: string,
  bytes: Uint8Array,
): { imports: string; slices: Slice[] } | undefined {
  const cursor = new Cursor(asLatin1(bytes));
  const { text } = cursor;
  const imports = cursor.take(IMPORTS)?.[0] ?? "";
  const slices: Slice[] = [];
  const namespaces: string[] = [];
  for (;;) {
    const start = cursor.at;
    const opened = cursor.take(NAMESPACE)?.[1];
    if (opened !== undefined) namespaces.push(opened);
    if (opened !== undefined || (cursor.skip(NAMESPACE_END) && namespaces.pop())) continue;
    cursor.at = start;
    cursor.skipToCode();
    if (cursor.isAtEnd) return namespaces.length === 0 ? { imports, slices } : undefined;
    if (cursor.skip(IDLE)) continue;
    const [, indent = "", name] = cursor.take(INTERFACE) ?? [];
    const close = `\n${indent}}\n`;
    const closeAt = text.indexOf(close, cursor.at);
    if (name === undefined || closeAt < 0) return undefined;
    const end = (cursor.at = closeAt + close.length);
    const namespace = namespaces.join(".");
    slices.push({
      path,
      namespace,
      name,
      text: text.slice(start, end),
      bytes: bytes.subarray(start, end),
    });
  }
}

function joinSlices(imports: string, slices: readonly Slice[]): Uint8Array {
  const blocks = [...groupBy(slices, ({ namespace }) => namespace)].flatMap(([namespace, own]) => {
    const segments = moduleSegments(namespace);
    const opening = segments.map(
      (name, at) => `${at === 0 ? "export declare " : ""}namespace ${name} {\n`,
    );
    return [
      Buffer.from(opening.join("")),
      ...own.map(({ bytes }) => bytes),
      Buffer.from("}\n".repeat(segments.length)),
    ];
  });
  return Buffer.concat([Buffer.from(imports, "latin1"), ...blocks]);
}

/** Sets of names that grow by merging. */
class Clusters {
  private readonly parents = new Map<string, string>();

  rootOf(name: string): string {
    let root = name;
    for (let parent = this.parents.get(root); parent !== undefined; parent = this.parents.get(root))
      root = parent;
    if (root !== name) this.parents.set(name, root);
    return root;
  }

  join(name: string, other: string): void {
    const [root, otherRoot] = [this.rootOf(name), this.rootOf(other)];
    if (root !== otherRoot) this.parents.set(otherRoot, root);
  }
}

/** One name for a type's input, its output, its `…Args` twin and a resource that is called the same. */
function typeKey(qualifiedName: string): string {
  return qualifiedName.replace(/(?:Args)+$/, "").toLowerCase();
}

const enumsKey = (module: string): string => `enums ${module}`;

const TYPE_MENTION = /puts\.([\w.]+)/g;
const ENUM_MENTION = /enums\.([\w.]+)/g;
const CLASS = /\nexport declare class (\w+)/g;

/** Gives a function that makes each part's files, or nothing where the SDK cannot be cut. */
export function splitSdk(files: SdkFiles): (() => SdkFiles)[] | undefined {
  const imports = new Map<string, string>();
  let slices: Slice[] = [];
  for (const path of [INPUT_TYPES, OUTPUT_TYPES]) {
    const sliced = sliceTypes(path, files.get(path) ?? new Uint8Array());
    if (!sliced) return undefined;
    imports.set(path, sliced.imports);
    slices = slices.concat(sliced.slices);
  }

  const clusters = new Clusters();
  const units: { key: string; path?: string; slice?: Slice }[] = [];
  const hasEnums = [...files.keys()].some((path) => enumModuleOf(path) !== undefined);
  function joinMentions(key: string, text: string): void {
    for (const [, name = ""] of text.matchAll(TYPE_MENTION)) clusters.join(key, typeKey(name));
    for (const [, name = ""] of hasEnums ? text.matchAll(ENUM_MENTION) : []) {
      clusters.join(key, enumsKey(splitId(name).module.toLowerCase()));
    }
  }

  for (const path of [...files.keys()].sort()) {
    const enumModule = enumModuleOf(path);
    if (enumModule !== undefined) units.push({ key: enumsKey(enumModule), path });
    if (!mayDeclareMembers(path) && path !== CONFIG_FILE) continue;
    const key = path === CONFIG_FILE ? "provider.d.ts" : path;
    const text = asLatin1(files.get(path));
    units.push({ key, path }, { key, path: scriptOf(path) });
    joinMentions(key, text);
    for (const [, name = ""] of text.matchAll(CLASS)) {
      clusters.join(key, typeKey(qualify(moduleOfFolder(posix.dirname(path)), name)));
    }
  }
  for (const slice of slices) {
    const key = typeKey(qualify(slice.namespace, slice.name));
    units.push({ key, slice });
    joinMentions(key, slice.text);
  }

  return [...groupBy(units, ({ key }) => clusters.rootOf(key)).values()].map((own) => () => {
    const part = new Map<string, Uint8Array>();
    for (const { path = "" } of own) {
      const bytes = files.get(path);
      if (bytes) part.set(path, bytes);
    }
    for (const [path, ownSlices] of groupBy(
      own.flatMap(({ slice }) => slice ?? []),
      (slice) => slice.path,
    )) {
      part.set(path, joinSlices(imports.get(path) ?? "", ownSlices));
    }
    return part;
  });
}
