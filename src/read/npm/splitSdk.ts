import { posix } from "node:path";
import { lastName, qualify } from "../../model/ids";
import { groupBy } from "../../model/plainData";
import { Clusters } from "../sdk/Clusters";
import { asLatin1 } from "../sdk/bytes";
import { moduleOfFolder } from "./fileScope";
import { CONFIG_FILE } from "./readConfig";
import { mayDeclareMembers, scriptOf } from "./readMemberFile";
import { enumModuleOf } from "./readNamedTypes";
import type { SdkFiles } from "./sdkContext";
import {
  INPUT_TYPES,
  NESTED_DEFAULTS,
  OUTPUT_TYPES,
  type Slice,
  sliceDefaults,
  sliceInterfaces,
} from "./sliceTypes";

// Cuts an SDK into parts that mention nothing in each other. In gcp that is one for each member:
//
//   storage/bucket.d.ts, storage/bucket.js   mention inputs.storage.BucketCor, and so bring along
//   types/input.d.ts, types/output.d.ts      the slices of BucketCor, and of all that it mentions
//
// So a question reads only its own parts, parts are read on different cores, and one that an
// earlier version had too is not read at all. Mentions are found by text alone: a file can name
// another's declaration only through an import, and a false mention only makes a part larger.

export interface SdkPart {
  files: Map<string, Uint8Array>;
  slices: Slice[];
}

/** Something that a file exports. `kind` is its keyword: `class`, `function`, `type`. */
export interface Export {
  kind: string;
  name: string;
}

export interface SplitSdk {
  parts: SdkPart[];
  /** The import statements of each file that was sliced. */
  imports: Map<string, string>;
  exports: Map<string, Export[]>;
}

/** One name for a type's input, its output, its `…Args` twin and a resource that is called the same. */
function typeKey(qualifiedName: string): string {
  return qualifiedName.replace(/(?:Args)+$/, "").toLowerCase();
}

const TYPE_MENTION = /puts\.([\w.]+)/g;
const ENUM_MENTION = /enums\.([\w.]+)/g;
/** The look-behind passes over the examples in comments. */
const EXPORT =
  /(?:export (?:declare )?(?:abstract )?|declare )(?<!\* +\w+ [\w ]*)(class|function|const|let|var|enum|type|namespace|module) ["']?([\w$.]*)/g;
const LOCAL_IMPORT = /import (?:type )?(?:\* as ([\w$]+)|\{([^}]*)\}) from ["']\./g;
const USUAL_IMPORTS = new Set(["inputs", "outputs", "enums", "utilities"]);

/** Gives the last names that a text reaches through a file's other imports: `Role` for `iam.Role`. */
function importedNames(file: string): (text: string) => string[] {
  const imported = new Map<string, string>();
  for (const [, whole, list = ""] of file.matchAll(LOCAL_IMPORT)) {
    for (const each of (whole ?? list).split(",")) {
      const [name = "", local = name] = each.trim().split(" as ");
      if (/^\w+$/.test(local) && !USUAL_IMPORTS.has(local)) imported.set(local, name);
    }
  }
  if (imported.size === 0) return () => [];
  const mention = new RegExp(String.raw`\b(${[...imported.keys()].join("|")})\b(?:\.(\w+))*`, "g");
  return (text) =>
    Array.from(text.matchAll(mention), ([, local = "", last]) => last ?? imported.get(local) ?? "");
}

export function wholeSdk(files: SdkFiles): SplitSdk {
  const part = { files: new Map(files), slices: sliceDefaults(files.get(NESTED_DEFAULTS)) };
  return { parts: [part], imports: new Map(), exports: new Map() };
}

export function splitSdk(files: SdkFiles): SplitSdk {
  const clusters = new Clusters();
  const units: { key: string; path?: string; slice?: Slice }[] = [];
  const borrowed: [key: string, name: string][] = [];
  const [imports, exports] = [new Map<string, string>(), new Map<string, Export[]>()];
  const declared: string[] = [];
  const hasEnums = [...files.keys()].some((path) => enumModuleOf(path) !== undefined);

  function joinMentions(key: string, text: string, namesIn: (text: string) => string[]): void {
    for (const [, name = ""] of text.matchAll(TYPE_MENTION)) clusters.join(key, typeKey(name));
    for (const [, name = ""] of hasEnums ? text.matchAll(ENUM_MENTION) : [])
      clusters.join(key, typeKey(name));
    for (const name of namesIn(text)) borrowed.push([key, typeKey(name)]);
  }

  for (const path of [...files.keys()].sort()) {
    const enumModule = enumModuleOf(path);
    if (enumModule === undefined && !mayDeclareMembers(path) && path !== CONFIG_FILE) continue;
    const key = path === CONFIG_FILE ? "provider.d.ts" : path;
    const text = asLatin1(files.get(path));
    units.push({ key, path });
    if (enumModule === undefined) units.push({ key, path: scriptOf(path) });
    joinMentions(key, text, importedNames(text));
    const own = Array.from(text.matchAll(EXPORT), ([, kind = "", name = ""]) => ({ kind, name }));
    exports.set(path, own);
    for (const { name } of own) {
      const id = typeKey(qualify(enumModule ?? moduleOfFolder(posix.dirname(path)), name));
      clusters.join(key, id);
      declared.push(id);
    }
  }

  for (const path of [INPUT_TYPES, OUTPUT_TYPES]) {
    const sliced = sliceInterfaces(path, files.get(path));
    if (!sliced) return wholeSdk(files);
    imports.set(path, sliced.imports);
    const namesIn = importedNames(sliced.imports);
    for (const [slice, text] of sliced.texts) {
      const key = typeKey(qualify(slice.namespace, slice.name));
      units.push({ key, slice });
      declared.push(key);
      joinMentions(key, text, namesIn);
    }
  }
  for (const slice of sliceDefaults(files.get(NESTED_DEFAULTS)))
    units.push({ key: typeKey(qualify(slice.namespace, slice.name)), slice });

  const byLastName = groupBy(borrowed.length > 0 ? declared : [], lastName);
  for (const [key, name] of borrowed)
    for (const id of byLastName.get(name) ?? []) clusters.join(key, id);

  const parts = [...groupBy(units, ({ key }) => clusters.rootOf(key)).values()].map((own) => {
    const part: SdkPart = { files: new Map(), slices: own.flatMap(({ slice }) => slice ?? []) };
    for (const { path = "" } of own) {
      const bytes = files.get(path);
      if (bytes) part.files.set(path, bytes);
    }
    return part;
  });
  return { parts, imports, exports };
}
