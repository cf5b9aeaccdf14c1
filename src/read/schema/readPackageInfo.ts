import validVersion from "semver/functions/valid.js";
import { InputError } from "../../model/InputError";
import { SDK_LANGUAGES } from "../../model/language";
import type { PackageInfo, Sdks } from "../../model/package";
import { withoutAbsent } from "../../model/plainData";
import { quoteJson, type SchemaNode } from "./SchemaNode";

export interface SchemaOrigin {
  /** Shown in messages. Its last segment may hold the version. */
  fileName: string;
  version?: string;
}

const PACKAGE_NAME = /^[a-zA-Z][\w-]{0,99}$/;
const VERSION_IN_NAME = /\d+\.\d+\.\d+(?:-(?:alpha|beta|rc|dev|pre)[\w.]*)?/;
const LEGACY_MODES = ["tfbridge20", "kubernetes20"];

function readVersion(root: SchemaNode, { fileName, version }: SchemaOrigin): string {
  if (version !== undefined) {
    const given = validVersion(version.replace(/^V/, "v"));
    if (given !== null) return given;
    throw new InputError(`${quoteJson(version)} is not a version like 1.2.3, for ${fileName}.`);
  }
  const own = root.get("version");
  const stated = typeof own.value === "string" ? validVersion(own.value) : null;
  if (stated !== null) return stated;
  if (own.exists && own.value !== "") {
    own.warn(`${quoteJson(own.value)} is not a version like 1.2.3, so it is not used.`);
  }
  const stem = (fileName.split(/[/\\]/).at(-1) ?? "").replace(/\.(?:json|ya?ml)$/i, "");
  return validVersion(VERSION_IN_NAME.exec(stem)?.[0]) ?? "0.0.0-local";
}

const hasLegacyNames = (section: SchemaNode): boolean =>
  LEGACY_MODES.includes(section.get("compatibility").text() ?? "");

function readSdks(root: SchemaNode, name: string): Sdks {
  const nodejs = root.get("language").get("nodejs");
  const python = root.get("language").get("python");
  const namespace = root.get("namespace").text() ?? "pulumi";
  return {
    typescript: {
      packageName: nodejs.get("packageName").text() ?? `@${namespace}/${name}`,
      hasLegacyNames: hasLegacyNames(nodejs),
      typesPlainObjects: true,
    },
    python: {
      packageName: python.get("packageName").text() ?? `${namespace}_${name}`.replaceAll("-", "_"),
      hasLegacyNames: hasLegacyNames(python),
      typesPlainObjects: python.get("inputTypes").text() !== "classes",
    },
  };
}

export function readPackageInfo(root: SchemaNode, origin: SchemaOrigin): PackageInfo {
  const name = root.get("name").text() ?? "";
  if (!PACKAGE_NAME.test(name)) {
    root.get("name").refuse(`${quoteJson(name)} is not a name made of letters, digits, - and _`);
  }
  return withoutAbsent({
    name,
    version: readVersion(root, origin),
    origin: "schema",
    displayName: root.get("displayName").text(),
    description: root.get("description").text(),
    repository: root.get("repository").text(),
    license: root.get("license").text(),
    knows: {
      integers: true,
      resourceSecrets: true,
      nestedSecrets: true,
      replacement: true,
      languages: [...SDK_LANGUAGES],
    },
    sdk: readSdks(root, name),
  });
}
