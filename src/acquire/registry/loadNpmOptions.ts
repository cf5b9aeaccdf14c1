import { dirname } from "node:path";
import type { Options } from "npm-registry-fetch";

/** npm's own defaults would wait for minutes on a registry that is down. */
const PATIENCE = {
  "fetch-timeout": 15_000,
  "fetch-retry-mintimeout": 300,
  "fetch-retry-factor": 4,
};

export interface NpmOptions {
  fetch: Options;
  /** The registry that npm uses when none is set. */
  defaultRegistry: string;
  /** `replace-registry-host`: a host, a URL, `always` or `never`. */
  replacedHost: string;
}

async function load(): Promise<NpmOptions> {
  // These libraries are large, and a command on local files needs neither.
  const [{ default: Config }, { default: npmDefinitions }] = await Promise.all([
    import("@npmcli/config"),
    import("@npmcli/config/lib/definitions/index.js"),
  ]);
  const config = new Config({
    ...npmDefinitions,
    npmPath: dirname(process.execPath),
    argv: [],
    // Loading writes the settings back into the environment that it is given.
    env: { ...process.env },
  });
  await config.load();
  for (const [key, value] of Object.entries(PATIENCE)) {
    if (config.isDefault(key)) config.set(key, value, "cli");
  }
  const defaultRegistry = String(npmDefinitions.definitions.registry?.default);
  const replacedHost = (config.get("replace-registry-host") as string | false) || "npmjs";
  return {
    // Downloads go to Fieldguide's cache, not npm's.
    fetch: { ...config.flat, cache: undefined, userAgent: "fieldguide" },
    defaultRegistry,
    replacedHost: replacedHost === "npmjs" ? defaultRegistry : replacedHost,
  };
}

let loaded: Promise<NpmOptions> | undefined;

/** The registry, proxy and credentials that npm itself would use in this folder. */
export function loadNpmOptions(): Promise<NpmOptions> {
  return (loaded ??= load());
}

/** The address of the registry that npm would ask for a package. It may hold credentials. */
export async function registryOf(name: string): Promise<string> {
  const { fetch, defaultRegistry } = await loadNpmOptions();
  const settings = fetch as Partial<Record<string, string>>;
  const scope = /^@[^/]+/.exec(name)?.[0];
  const scopes = [scope, settings.scope?.replace(/^@?/, "@")];
  const scoped = scopes.map((each) => settings[`${each}:registry`]).find(Boolean);
  return (scoped ?? settings.registry ?? defaultRegistry).replace(/\/*$/, "/");
}
