import { join } from "node:path";
import { filesIn, PROJECT_FILES, type ProjectFiles } from "../acquire/files/projectFiles";
import { packageNameOf } from "../acquire/packageNames";
import { type Dependency, ECOSYSTEMS, type ProgramPlace } from "../languages/ecosystems";
import { NAMING } from "../languages/naming";
import { manifestIn } from "../languages/typescript/pins/nodeManifests";
import { usualPackage } from "../model/package";
import { dig, entriesAt, textAt } from "../model/plainData";
import type { ProjectLanguage } from "./findProject";

/**
 * Whether only `pulumi package add` can make a package's SDK, since the package has parameters or
 * comes from a path or from git.
 */
const isUnpublished = (entry: unknown): boolean =>
  entriesAt(entry, "parameters").length > 0 ||
  /^\.|^\/|:\/\/|^[\w-]+\.\w+\//.test(textAt(entry) ?? textAt(entry, "source") ?? "");

/**
 * Adds the packages that `Pulumi.yaml` lists under `packages`. Their SDKs are generated into `sdks/`,
 * and a registry's package of the same name is another provider.
 */
export function withAddedPackages(
  dependencies: Dependency[],
  files: ProjectFiles,
  { dir, settings }: ProgramPlace,
  language: ProjectLanguage,
): Dependency[] {
  const { manifests, isSdk } = ECOSYSTEMS[language];
  // A program without a manifest imports no SDK.
  if (manifests.length === 0 || !dig(settings, "packages")) return dependencies;
  const path = filesIn(files, dir, PROJECT_FILES)[0]?.path ?? dir;
  const added = entriesAt(settings, "packages").flatMap(([name, entry]): Dependency[] => {
    const root = join(dir, "sdks", name);
    const folder = [root, ...files.list(root).map((inner) => join(root, inner))].find((each) =>
      isSdk(files, each),
    );
    const known = dependencies.find(
      (each) => each.folder?.startsWith(root) || packageNameOf(each.npmName) === name,
    );
    // A workspace may keep the SDK anywhere, and its manifest then says where.
    if (known?.folder || (!folder && !isUnpublished(entry))) return [];
    const usual = usualPackage("pulumi", name);
    const importName =
      folder === undefined
        ? NAMING[language].packageName(usual)
        : (textAt(manifestIn(files, folder)?.data, "name") ?? folder.slice(root.length + 1));
    const problem = folder
      ? undefined
      : `Its SDK is not in sdks/${name}, where \`pulumi install\` generates it.`;
    const npmName = known?.npmName ?? usual.sdk.typescript.packageName;
    return [
      {
        npmName,
        importName: known?.importName ?? importName,
        declared: { range: "*", path },
        folder,
        problem,
      },
    ];
  });
  return [
    ...dependencies.filter(({ npmName }) => !added.some((each) => each.npmName === npmName)),
    ...added,
  ];
}
