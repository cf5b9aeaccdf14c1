import { InputError } from "../../model/InputError";
import { markInitArgs } from "../../model/markInitArgs";
import type { Member } from "../../model/member";
import { byId } from "../../model/order";
import type { Package } from "../../model/package";
import { typeTable } from "../../model/types";
import { readConfig } from "./readConfig";
import { readEnums } from "./readEnums";
import { readMemberFile } from "./readMemberFile";
import { readObjectTypes } from "./readObjectTypes";
import { readPackageJson } from "./readPackageJson";
import { createSdkContext, type SdkFiles } from "./sdkContext";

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

/** Reads a published Pulumi SDK for Node.js. Its code is parsed, never run. */
export function readSdk(files: SdkFiles): Package {
  const json = readPackageJson(files);
  const context = createSdkContext(files);
  const objects = readObjectTypes(context);
  const types = [...objects.types, ...readEnums(context)].sort(byId);
  const table = typeTable(types);
  const members = [...files.keys()]
    .filter(mayDeclareMembers)
    .sort()
    .flatMap((path) => readMemberFile(path, table, context))
    .sort(byId);

  const provider = members.find((member) => member.role === "provider");
  const name =
    provider?.token.split(":")[2] ?? json.pulumi?.name ?? members[0]?.token.split(":")[0];
  if (members.length === 0 || name === undefined) {
    throw new InputError(
      `${json.name}@${json.version} is no Pulumi provider SDK: it declares no resource or function.`,
    );
  }
  if (provider) provider.config = readConfig(table, context);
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
