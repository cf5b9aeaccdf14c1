import { digestOf, digestOfAll } from "../../acquire/cache/digestOf";
import { type PythonFile, unpackPythonSdk } from "../../acquire/files/pythonSdkFiles";
import { splitToken } from "../../model/ids";
import type { Heading, Member } from "../../model/member";
import type { PackageBody } from "../../model/package";
import { byId } from "../../model/words/text";
import { fitDocs } from "../prose/fitDocs";
import type { Inventory, OpenedPackage, PackagePart, Reader } from "../readers";
import { functionName, whyEmpty } from "../sdk/sdkMembers";
import { CONFIG_FILE, folderOf, holdingOf, type Piece } from "./layout";
import { namedIn, PartReading, PythonVersion } from "./PartReading";
import { readConfig, readMemberFile, resourceName } from "./readPythonMembers";
import { readPythonTypes } from "./readPythonTypes";
import { type SplitPiece, splitPythonSdk } from "./splitPythonSdk";
import { importableFiles, type PythonFrame, surveyPythonSdk } from "./surveyPythonSdk";

function readPart(pieces: readonly Piece[], reading: PartReading): PackageBody {
  const scopes = pieces.map((piece) => reading.open(piece));
  const files = scopes.filter(({ path }) => holdingOf(path) === "members" && path !== CONFIG_FILE);
  for (const { path, statements } of files) {
    for (const name of statements.flatMap((each) => resourceName(each) ?? []))
      reading.declare(path, name, false, {
        kind: "resource",
        id: namedIn(path, name, reading.version.frame).id,
      });
  }
  const table = readPythonTypes(scopes);
  const found = new Map<string, Member>();
  for (const scope of files) {
    for (const member of readMemberFile(scope, table)) {
      if (!found.has(member.id)) found.set(member.id, member);
      else reading.warn(scope.path, `${member.id} is declared again; only the first is shown.`);
    }
  }
  const [members, types] = [[...found.values()].sort(byId), [...table.values()].sort(byId)];
  const provider = members.find(({ role }) => role === "provider");
  const config = scopes.find(({ path }) => path === CONFIG_FILE);
  if (provider && config) provider.config = readConfig(config, provider, table);
  fitDocs(members, types);
  return { members, types, handWritten: [...reading.handWritten], warnings: reading.warnings };
}

/** What a part declares, found without reading it. Gives nothing for one that has anything unusual. */
function listPart(pieces: readonly SplitPiece[], frame: PythonFrame): Inventory | undefined {
  const members: Heading[] = [];
  for (const { path, glimpse } of pieces) {
    if (!glimpse) continue;
    const { kind, exported, aliases } = glimpse;
    const [token = ""] = glimpse.tokens;
    if (!kind) return undefined;
    const name = kind === "resource" ? (exported[1] ?? "") : functionName(splitToken(token).name);
    members.push({
      kind,
      ...namedIn(path, name, frame),
      token,
      aliases: aliases.length > 0 ? aliases : undefined,
    });
  }
  const typeNames = pieces.flatMap(({ typeName }) => typeName ?? []);
  return { members, typeNames, handWritten: [] };
}

/** Opens a Pulumi SDK for Python. Its code is scanned, never run. */
function openPythonSdk(all: ReadonlyMap<string, PythonFile>): OpenedPackage<PythonFrame, Piece[]> {
  const importable = importableFiles(all);
  const sdk = splitPythonSdk(importable.files);
  const { info, frame } = surveyPythonSdk(all, importable, sdk);
  const shared = digestOf(JSON.stringify(["python", frame.isLegacy, frame.guaranteesOutputs]));
  const toPart = (pieces: SplitPiece[]): PackagePart<Piece[]> => ({
    source: pieces.map((piece) => (piece.glimpse ? { ...piece, glimpse: undefined } : piece)),
    size: pieces.reduce(
      (sum, { file }) => sum + (file instanceof Uint8Array ? file.length : file.size),
      0,
    ),
    digest: () =>
      digestOfAll([
        shared,
        ...pieces
          .filter(({ path }, at) => path !== pieces[at - 1]?.path)
          .map(({ path, imports }) => `${path} ${frame.namespaces.get(folderOf(path))} ${imports}`),
        ...pieces.map(({ file }) => (file instanceof Uint8Array ? file : file.packed)),
      ]),
    list: () => listPart(pieces, frame),
    tokens: () => pieces.flatMap(({ glimpse }) => glimpse?.tokens ?? []),
    mentions: (pattern) => pieces.some(({ glimpse }) => glimpse && pattern.test(glimpse.examples)),
  });
  const release = `${importable.packageName} ${info.version}`;
  return {
    info,
    frame,
    parts: sdk.parts.map(toPart),
    whyEmpty: (warnings) => whyEmpty(release, warnings),
  };
}

export const pythonSdkReader: Reader<PythonFrame, Piece[]> = {
  open: ({ content, label }) =>
    openPythonSdk(content instanceof Map ? content : unpackPythonSdk(content, label)),
  partReader(frame) {
    const version = new PythonVersion(frame);
    return (pieces) => readPart(pieces, new PartReading(version));
  },
};
