import { posix } from "node:path";
import semver from "semver";
import { InputError } from "../../model/InputError";
import { splitToken } from "../../model/ids";
import { BASE_LANGUAGE } from "../../model/language";
import type { PackageInfo } from "../../model/package";
import { textAt } from "../../model/plainData";
import { asBuffer, asLatin1 } from "../sdk/bytes";
import { asCompiled } from "./asCompiled";
import { mayDeclareMembers, scriptOf } from "./readMemberFile";
import type { SdkFiles } from "./sdkContext";
import { INPUT_TYPES } from "./sliceTypes";

interface PackageJson extends Pick<
  PackageInfo,
  "name" | "version" | "description" | "license" | "repository"
> {
  main: string | undefined;
  pulumiName: string | undefined;
  /** Generated in late 2024 or after: by then, secrets and TypedDicts were always emitted. */
  isModern: boolean;
}

/** The generator pins the runtime that it needs, which dates it. */
const MODERN_RUNTIME = "3.136.0";

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new InputError(`Its package.json cannot be read: ${String(error)}`);
  }
}

function readPackageJson(files: SdkFiles): PackageJson {
  const bytes = files.get("package.json");
  if (!bytes) throw new InputError("It has no package.json, so it is no npm package.");
  const json = parse(bytes);
  const [name, stated] = [textAt(json, "name"), textAt(json, "version")];
  if (name === undefined || stated === undefined)
    throw new InputError("Its package.json cannot be read: it lacks a name or a version.");
  const version = semver.valid(stated);
  if (!version) throw new InputError(`Its package.json has the invalid version "${stated}".`);
  const runtime = semver.coerce(textAt(json, "dependencies", "@pulumi/pulumi"));
  return {
    name,
    version,
    description: textAt(json, "description"),
    license: textAt(json, "license"),
    repository: textAt(json, "repository") ?? textAt(json, "repository", "url"),
    main: textAt(json, "main"),
    pulumiName: textAt(json, "pulumi", "name"),
    isModern: runtime !== null && semver.gte(runtime, MODERN_RUNTIME),
  };
}

/** SDKs from `pulumi package add`, and some published ones, are compiled into `bin/`. */
function compiledFiles(files: SdkFiles, main = "index.js"): SdkFiles {
  if (![...files.keys()].some((path) => path.endsWith(".d.ts"))) return asCompiled(files);
  const folder = `${posix.dirname(posix.normalize(main))}/`;
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  if (inside.length === 0) return files;
  return new Map(inside.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}

const TOKEN = /(?:__pulumiType = |\.runtime\.invoke\w*\()["']([^"'\n]+)["']/g;

/** The tokens that a script names. A provider's is the bare name of its package. */
export function tokensIn(script: Uint8Array | undefined): string[] {
  return Array.from(asLatin1(script).matchAll(TOKEN), ([, token = ""]) => token);
}

/** An interface, up to its first field that takes Outputs. */
const WRAPPING_INTERFACE = /\binterface (\w+) \{(?:(?!\binterface \w+ \{)[^])*?: pulumi\.Input</g;

/** Whether nested inputs go without the `Args` suffix; undefined where nothing shows it. */
function hasLegacyInputs(files: SdkFiles): boolean | undefined {
  const text = asLatin1(files.get(INPUT_TYPES));
  let isLegacy: boolean | undefined;
  for (const [, name = ""] of text.matchAll(WRAPPING_INTERFACE)) {
    isLegacy = !name.endsWith("Args");
    if (isLegacy) break;
  }
  return isLegacy;
}

function marksSecrets(script: Uint8Array): boolean {
  const bytes = asBuffer(script);
  return bytes.includes("additionalSecretOutputs: [") || bytes.includes("? pulumi.secret(args.");
}

export interface SurveyedSdk {
  info: PackageInfo;
  /** The files by their paths from the compiled code's root. */
  files: SdkFiles;
}

/** The facts of a whole SDK, found without reading it, so that its parts can be read apart. */
export function surveySdk(packageFiles: SdkFiles): SurveyedSdk {
  const json = readPackageJson(packageFiles);
  const files = compiledFiles(packageFiles, json.main);
  const scripts = [...files.keys()]
    .filter(mayDeclareMembers)
    .sort()
    .flatMap((path) => files.get(scriptOf(path)) ?? []);
  const memberTokens = (): string[] =>
    scripts.flatMap(tokensIn).filter((token) => token.includes(":"));
  const name =
    tokensIn(files.get("provider.js")).find((token) => !token.includes(":")) ??
    json.pulumiName ??
    splitToken(memberTokens()[0] ?? "").pkg;
  // Bridged tokens name their own file, and every bridged SDK has the legacy names.
  const isLegacy =
    hasLegacyInputs(files) ?? memberTokens().some((token) => /^[^:]+:index\//.test(token));
  const npmScope = /^@([^/]+)\//.exec(json.name)?.[1] ?? "pulumi";
  const info: PackageInfo = {
    name,
    version: json.version,
    origin: "npm",
    description: json.description,
    repository: json.repository,
    license: json.license,
    knows: {
      integers: false,
      resourceSecrets: json.isModern || scripts.some(marksSecrets),
      nestedSecrets: false,
      replacement: false,
      languages: [BASE_LANGUAGE],
    },
    sdk: {
      typescript: { packageName: json.name, hasLegacyNames: isLegacy, typesPlainObjects: true },
      python: {
        packageName: `${npmScope}_${name}`.replaceAll("-", "_"),
        hasLegacyNames: isLegacy,
        typesPlainObjects: json.isModern,
      },
    },
  };
  return { info, files };
}
