import { digestOf } from "../../acquire/cache/digestOf";
import { unpackTarball } from "../../acquire/files/sdkFiles";
import type { LoadedInput } from "../../acquire/openSource";
import { InputError } from "../../model/InputError";
import { markTakenArgsNames, type Member } from "../../model/member";
import type { Package, PackageBody } from "../../model/package";
import type { TypeTable } from "../../model/types";
import { byId } from "../../model/words/text";
import { fitDocs } from "../prose/fitDocs";
import type { OpenedPackage, PackagePart } from "../readers";
import { readConfig } from "./readConfig";
import { mayDeclareMembers, readMemberFile } from "./readMemberFile";
import { NESTED_DEFAULTS, readNamedTypes } from "./readNamedTypes";
import { resolveLooseRefs } from "./resolveLooseRefs";
import { SdkContext, SdkVersion, type ParserWatch, type SdkFiles } from "./sdkContext";
import { splitSdk } from "./splitSdk";
import { asBuffer, surveySdk, tokensIn, type SurveyedSdk } from "./surveySdk";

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

function readFiles(context: SdkContext): PackageBody {
  const table = readNamedTypes(context);
  const types = [...table.values()].sort(byId);
  const members = readMembers(table, context);
  const provider = members.find((member) => member.role === "provider");
  if (provider) provider.config = readConfig(table, context);
  resolveLooseRefs(members, table, context);
  fitDocs(members, types);
  markTakenArgsNames(members, types);
  return { members, types, handWritten: [...context.handWritten], warnings: context.warnings };
}

function readWhole({ info, files }: SurveyedSdk, version: SdkVersion): PackageBody {
  const context = new SdkContext(files, version);
  const body = readFiles(context);
  if (body.members.length > 0) return body;
  throw new InputError(
    context.firstSyntaxError ??
      `${info.sdk.typescript.packageName}@${info.version} is no Pulumi provider SDK: it declares no generated resource or function. If it has a schema, give that instead.`,
  );
}

const withEntries = (_key: string, value: unknown): unknown =>
  value instanceof Map ? [...value] : value;

/** Opens a published Pulumi SDK for Node.js. Its code is parsed, never run. */
export function openSdk(packageFiles: SdkFiles, watch?: ParserWatch): OpenedPackage {
  const surveyed = surveySdk(packageFiles);
  const { info, files } = surveyed;
  const version = new SdkVersion(files, info.sdk.typescript.hasLegacyNames, watch);
  // Every part has these, so they are digested once.
  const script = files.get(NESTED_DEFAULTS);
  const defaults = script && asBuffer(script).includes("ProvideDefaults") ? script : undefined;
  const shared = [String(version.isLegacy), defaults ? digestOf(defaults) : ""];

  // A new compiler rewrites every script, and changes nothing of what they say.
  const essenceOf = ([path, bytes]: [string, Uint8Array]): (string | Uint8Array)[] => {
    const runtime = path.endsWith(".js") && version.scanned(bytes);
    return [path, runtime ? JSON.stringify(runtime, withEntries) : bytes];
  };

  const toPart = (own: () => SdkFiles): PackagePart => {
    let made: SdkFiles | undefined;
    const partFiles = (): SdkFiles => (made ??= own());
    return {
      digest: () => digestOf(...shared, ...[...partFiles()].flatMap(essenceOf)),
      tokens: () =>
        [...partFiles()].flatMap(([path, bytes]) => (path.endsWith(".js") ? tokensIn(bytes) : [])),
      read() {
        const withDefaults = new Map(partFiles());
        if (defaults) withDefaults.set(NESTED_DEFAULTS, defaults);
        const context = new SdkContext(withDefaults, version);
        const body = readFiles(context);
        return context.hasGaps ? undefined : body;
      },
    };
  };
  return {
    info,
    readWhole: () => readWhole(surveyed, version),
    split: () => splitSdk(files)?.map(toPart),
  };
}

export function readSdk(files: SdkFiles): Package {
  const { info, readWhole } = openSdk(files);
  return { ...info, ...readWhole() };
}

export function openSdkInput({ content, label }: LoadedInput, watch: ParserWatch): OpenedPackage {
  return openSdk(content instanceof Map ? content : unpackTarball(content, label), watch);
}
