import { digestOf, digestOfAll } from "../../acquire/cache/digestOf";
import { unpackNpmTarball } from "../../acquire/files/sdkFiles";
import { markTakenArgsNames, type Member } from "../../model/member";
import type { PackageBody } from "../../model/package";
import { getOrMake } from "../../model/plainData";
import type { TypeTable } from "../../model/types";
import { byId } from "../../model/words/text";
import { fitDocs } from "../prose/fitDocs";
import type { OpenedPackage, PackagePart, Reader } from "../readers";
import { asBuffer, asLatin1 } from "../sdk/bytes";
import { whyEmpty } from "../sdk/sdkMembers";
import { listPart } from "./listPart";
import { readConfig } from "./readConfig";
import { mayDeclareMembers, readMemberFile } from "./readMemberFile";
import { readNamedTypes } from "./readNamedTypes";
import { resolveLooseRefs } from "./resolveLooseRefs";
import { SdkContext, type SdkFiles, type SdkFrame, SdkVersion } from "./sdkContext";
import { type SdkPart, splitSdk } from "./splitSdk";
import { surveySdk, tokensIn } from "./surveySdk";
import { scanScript } from "./syntax/scanScript";
import type { Runtime } from "./syntax/sdkSyntax";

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

const withEntries = (_key: string, value: unknown): unknown =>
  value instanceof Map ? [...value] : value;

/** Opens a published Pulumi SDK for Node.js. Its code is parsed, never run. */
export function openSdk(
  packageFiles: SdkFiles,
  split = splitSdk,
): OpenedPackage<SdkFrame, SdkPart> {
  const { info, files } = surveySdk(packageFiles);
  const sdk = split(files);
  const { imports } = sdk;
  const isLegacy = info.sdk.typescript.hasLegacyNames;
  const shared = digestOf(JSON.stringify([isLegacy, imports], withEntries));
  const runtimes = new Map<Uint8Array, Runtime | undefined>();
  const scanned = (script: Uint8Array | undefined): Runtime | undefined =>
    script && getOrMake(runtimes, script, () => scanScript(asBuffer(script).toString()));

  // A script is digested by its meaning, since a new compiler rewrites the text of every one.
  const essenceOf = ([path, bytes]: [string, Uint8Array]): (string | Uint8Array)[] => {
    const runtime = path.endsWith(".js") && scanned(bytes);
    return [path, runtime ? JSON.stringify(runtime, withEntries) : bytes];
  };

  const toPart = (source: SdkPart): PackagePart<SdkPart> => {
    const own = [...source.files];
    const pieces = [...source.files.values(), ...source.slices.map(({ bytes }) => bytes)];
    const withEnding = (ending: string): Uint8Array[] =>
      own.flatMap(([path, bytes]) => (path.endsWith(ending) ? [bytes] : []));
    return {
      source,
      size: pieces.reduce((sum, { length }) => sum + length, 0),
      digest: () =>
        digestOfAll([
          shared,
          ...own.flatMap(essenceOf),
          ...source.slices.flatMap(({ path, namespace, bytes }) => [path + namespace, bytes]),
        ]),
      list: () => listPart(source, sdk, scanned),
      tokens: () => withEnding(".js").flatMap(tokensIn),
      mentions: (pattern) => withEnding(".d.ts").some((bytes) => pattern.test(asLatin1(bytes))),
    };
  };
  return {
    info,
    frame: { imports, isLegacy, paths: new Set(files.keys()) },
    parts: sdk.parts.map(toPart),
    whyEmpty: (warnings) =>
      whyEmpty(`${info.sdk.typescript.packageName}@${info.version}`, warnings),
  };
}

export const sdkReader: Reader<SdkFrame, SdkPart> = {
  open: async ({ content, label }) =>
    openSdk(content instanceof Map ? content : await unpackNpmTarball(content, label)),
  partReader(frame) {
    const version = new SdkVersion(frame);
    return (part) => readFiles(new SdkContext(part, version));
  },
};
