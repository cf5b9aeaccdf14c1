import { posix } from "node:path";
import { qualify } from "../../model/ids";
import type { Heading } from "../../model/member";
import type { Inventory } from "../readers";
import { asBuffer } from "../sdk/bytes";
import { CONFIG_FILE } from "./readConfig";
import { moduleNamesOf, OUTPUT_FORM, scriptOf } from "./readMemberFile";
import { enumModuleOf } from "./readNamedTypes";
import type { Export, SdkPart, SplitSdk } from "./splitSdk";
import type { Runtime } from "./syntax/sdkSyntax";

/** The members of one file, if its declarations and its script agree that all of it is generated. */
function headingsIn(path: string, exports: Export[], runtime: Runtime): Heading[] | undefined {
  const moduleNames = moduleNamesOf(posix.dirname(path));
  const headings: Heading[] = [];
  for (const { kind, name } of exports) {
    const named = { id: qualify(moduleNames.module, name), ...moduleNames, name };
    const [resource, call] = [runtime.classes.get(name), runtime.functions.get(name)];
    if (kind === "class" && resource?.token?.includes(":")) {
      const aliases = resource.aliases.length > 0 ? resource.aliases : undefined;
      headings.push({ kind: "resource", ...named, token: resource.token, aliases });
    } else if (kind === "function" && name.endsWith(OUTPUT_FORM)) {
      if (!runtime.functions.has(name.slice(0, -OUTPUT_FORM.length))) return undefined;
    } else if (kind === "function" && call) {
      headings.push({ kind: "function", ...named, token: call.token });
    } else return undefined;
  }
  return headings;
}

/** Lists a part's declarations without reading it. Undefined for a part with anything unusual. */
export function listPart(
  { files, slices }: SdkPart,
  { exports }: SplitSdk,
  scanned: (script: Uint8Array | undefined) => Runtime | undefined,
): Inventory | undefined {
  const members: Heading[] = [];
  const typeNames = slices.map(({ name }) => name);
  for (const [path, bytes] of files) {
    if (path.endsWith(".js")) continue;
    const own = exports.get(path);
    if (!own || path === CONFIG_FILE) return undefined;
    if (enumModuleOf(path) !== undefined) {
      for (const { name } of own) typeNames.push(name);
      continue;
    }
    const runtime = scanned(files.get(scriptOf(path)));
    const headings = runtime && headingsIn(path, own, runtime);
    // A file without members may still declare interfaces, which are written by hand.
    if (!headings?.length || asBuffer(bytes).includes("extends pulumi.ComponentResource"))
      return undefined;
    members.push(...headings);
  }
  return { members, typeNames, handWritten: [] };
}
