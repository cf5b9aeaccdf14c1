import semver from "semver";
import { z } from "zod";
import { InputError } from "../../model/InputError";
import type { SdkFiles } from "./sdkContext";

const optionalText = z.string().optional().catch(undefined);

const packageJson = z.object({
  name: z.string(),
  version: z.string(),
  description: optionalText,
  license: optionalText,
  repository: z
    .union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)])
    .optional()
    .catch(undefined),
  main: optionalText,
  dependencies: z.object({ "@pulumi/pulumi": optionalText }).optional().catch(undefined),
  pulumi: z.object({ name: optionalText }).optional().catch(undefined),
});

interface PackageJson extends z.infer<typeof packageJson> {
  /** Generated in late 2024 or after: by then, secrets and TypedDicts were always emitted. */
  isModern: boolean;
}

/** The generator pins the runtime that it needs, which dates it. */
const MODERN_RUNTIME = "3.136.0";

function parse(bytes: Uint8Array): z.infer<typeof packageJson> {
  try {
    return packageJson.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new InputError(`Its package.json cannot be read: ${cause}`);
  }
}

export function readPackageJson(files: SdkFiles): PackageJson {
  const bytes = files.get("package.json");
  if (!bytes) throw new InputError("It has no package.json, so it is no npm package.");
  const json = parse(bytes);
  const version = semver.valid(json.version);
  if (!version) throw new InputError(`Its package.json has the invalid version "${json.version}".`);
  const runtime = semver.coerce(json.dependencies?.["@pulumi/pulumi"]);
  return { ...json, version, isModern: runtime !== null && semver.gte(runtime, MODERN_RUNTIME) };
}
