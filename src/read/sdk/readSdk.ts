import { posix } from "node:path";
import { InputError } from "../../model/InputError";
import { markInitArgs, type Member } from "../../model/member";
import type { Package } from "../../model/package";
import { byId } from "../../model/text";
import { typeTable, type NamedType, type TypeTable } from "../../model/types";
import { readConfig } from "./readConfig";
import { readEnums } from "./readEnums";
import { readMemberFile } from "./readMemberFile";
import { readObjectTypes } from "./readObjectTypes";
import { readPackageJson } from "./readPackageJson";
import { resolveLooseRefs } from "./resolveLooseRefs";
import { createSdkContext, type SdkContext, type SdkFiles } from "./sdkContext";

/** Whether `readSdk` needs a file, by its path from the package's root. */
export function isSdkFile(path: string): boolean {
  if (/(?:^|\/)node_modules\//.test(path)) return false;
  return path === "package.json" || path.endsWith(".d.ts") || path.endsWith(".js");
}

function mayDeclareMembers(path: string): boolean {
  const isSupport = /^(?:types\/|config\/vars\.|utilities\.)|(?:^|\/)index\.d\.ts$/.test(path);
  return path.endsWith(".d.ts") && !isSupport;
}

function hasSecret(member: Member): boolean {
  return [...member.inputs, ...member.outputs].some((field) => field.secret);
}

/** SDKs from `pulumi package add`, and some published ones, are compiled into `bin/`. */
function compiledFiles(files: SdkFiles, main = "index.js"): SdkFiles {
  const folder = `${posix.dirname(posix.normalize(main))}/`;
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  if (inside.length === 0) return files;
  return new Map(inside.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}

function readMembers(types: TypeTable, context: SdkContext): Member[] {
  const members = new Map<string, Member>();
  for (const path of [...context.files.keys()].filter(mayDeclareMembers).sort()) {
    for (const member of readMemberFile(path, types, context)) {
      if (!members.has(member.id)) members.set(member.id, member);
      else context.warn(path, `${member.id} is declared again; only the first is shown.`);
    }
  }
  return [...members.values()].sort(byId);
}

function readTypes(objects: readonly NamedType[], context: SdkContext): TypeTable {
  const types = new Map(typeTable(objects));
  for (const type of readEnums(context)) {
    if (!types.has(type.id)) types.set(type.id, type);
    else context.warn(type.id, "An enum has the name of another type, and is not shown.");
  }
  return types;
}

function readPackage(files: SdkFiles): Package {
  const json = readPackageJson(files);
  const context = createSdkContext(compiledFiles(files, json.main));
  const objects = readObjectTypes(context);
  const table = readTypes(objects.types, context);
  const types = [...table.values()].sort(byId);
  const members = readMembers(table, context);

  const provider = members.find((member) => member.role === "provider");
  const name =
    provider?.token.split(":")[2] ?? json.pulumi?.name ?? members[0]?.token.split(":")[0];
  if (members.length === 0 || name === undefined) {
    throw new InputError(
      `${json.name}@${json.version} is no Pulumi provider SDK: it declares no generated resource or function. If it has a schema, give that instead.`,
    );
  }
  if (provider) provider.config = readConfig(table, context);
  resolveLooseRefs(members, table, context);
  markInitArgs(members, types);

  // Bridged tokens name their own file, and every bridged SDK has the legacy names.
  const legacy = objects.legacy ?? members.some(({ token }) => /^[^:]+:index\//.test(token));
  const scope = /^@([^/]+)\//.exec(json.name)?.[1] ?? "pulumi";
  return {
    name,
    version: json.version,
    origin: "npm",
    description: json.description,
    repository: json.repository,
    license: json.license,
    knows: {
      integers: false,
      resourceSecrets: json.isModern || members.some(hasSecret),
      nestedSecrets: false,
      replacement: false,
      python: false,
    },
    sdk: {
      npmName: json.name,
      pythonName: `${scope}_${name}`.replaceAll("-", "_"),
      legacyTypeScript: legacy,
      legacyPython: legacy,
      typedDicts: json.isModern,
    },
    members,
    types,
    warnings: context.warnings,
  };
}

/** Reads a published Pulumi SDK for Node.js. Its code is parsed, never run. */
export function readSdk(files: SdkFiles): Package {
  try {
    return readPackage(files);
  } catch (cause) {
    if (!(cause instanceof RangeError) || !cause.message.includes("call stack")) throw cause;
    throw new InputError("Its declarations nest too deeply to be read.", { cause });
  }
}
