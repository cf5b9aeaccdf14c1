import { existsSync, readFileSync } from "node:fs";
import { devNull, homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { parse as parseToml } from "smol-toml";
import { InputError } from "../../model/InputError";
import { dig, entriesAt, textAt } from "../../model/plainData";
import { decodeText } from "../files/decodeText";
import { pypiName } from "../packageNames";

type Environment = Partial<Record<string, string>>;

export interface Index {
  /** It may hold credentials. Absent for the public index. */
  url?: string;
  /** As uv has it: if this index has the package, no later one is asked. */
  isFinal?: boolean;
}

/** What pip or uv would use in this folder. */
export interface PipSettings {
  indexesFor: (name: string) => Index[];
  /** One of pip's options, such as `timeout` or `client-cert`. */
  option: (key: string) => string | undefined;
  /** Undefined where only `HTTPS_PROXY` or `HTTP_PROXY` may name one, which the client reads itself. */
  proxyFor: (url: URL) => string | undefined;
  /** The hosts that are reached without the proxy. Undefined where only `NO_PROXY` may say. */
  noProxy: string | undefined;
  /** Files or folders. One machine may set one for pip and another for uv, so all are trusted. */
  authorities: string[];
  /** Whether a host's certificate goes unchecked. */
  isInsecure: (url: URL) => boolean;
  /** `user:password` for a host, from `.netrc`. */
  loginAt: (host: string) => string | undefined;
}

/** A settings file that is absent, or is a folder, says nothing. */
function textOf(path: string): string | undefined {
  try {
    return decodeText(readFileSync(path));
  } catch {
    return undefined;
  }
}

const wordsOf = (text = ""): string[] => text.split(/\s+/).filter(Boolean);

const optionName = (key: string): string =>
  key
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/^--|^default-(?=timeout)/, "");

/** Python's dialect of INI, in which an indented line continues a value. */
function iniEntries(text: string): { section: string; key: string; value: string }[] {
  const unfolded = text.replace(/^[ \t]*[#;].*$/gm, "").replace(/\s*\n[ \t]+(?![\w-]+ *=)/g, " ");
  let section = "";
  return unfolded.split("\n").flatMap((line) => {
    section = /^\s*\[(.*)\]/.exec(line)?.[1] ?? section;
    const [, key, value = ""] = /^\s*([\w-]+)\s*[=:](.*)/.exec(line) ?? [];
    return key === undefined ? [] : { section, key: optionName(key), value: value.trim() };
  });
}

const userConfigFolder = (env: Environment): string =>
  env.APPDATA ?? (env.XDG_CONFIG_HOME || join(homedir(), ".config"));

/** From the weakest to the strongest. */
function pipFiles(env: Environment): string[] {
  const { PIP_CONFIG_FILE: given, VIRTUAL_ENV: environment } = env;
  if (given === devNull) return [];
  const name = process.platform === "win32" ? "pip.ini" : "pip.conf";
  const onMac = (root: string): string[] =>
    process.platform === "darwin" ? [join(root, "Library/Application Support/pip")] : [];
  const shared = (env.ProgramData ?? env.XDG_CONFIG_DIRS ?? "/etc/xdg").split(delimiter);
  const users = [join(homedir(), ".pip"), join(userConfigFolder(env), "pip"), ...onMac(homedir())];
  const folders = [
    ...[...shared.map((folder) => join(folder, "pip")), "/etc", ...onMac("/")],
    ...(given && textOf(given) !== undefined ? [] : users),
    ...(environment ? [environment] : []),
  ];
  return [...folders.map((folder) => join(folder, name)), ...(given ? [given] : [])];
}

function pipOptions(env: Environment): Record<"saved" | "exported", Map<string, string>> {
  const entries = pipFiles(env).flatMap((path) => iniEntries(textOf(path) ?? ""));
  const saved = ["global", "install"].flatMap((wanted) =>
    entries.filter(({ section }) => section === wanted),
  );
  const exported = Object.entries(env).flatMap(([key, value]) =>
    key.startsWith("PIP_") && value ? [[optionName(key.slice(4)), value] as const] : [],
  );
  return {
    saved: new Map(saved.map(({ key, value }) => [key, value])),
    exported: new Map(exported),
  };
}

function tomlAt(path: string): unknown {
  const text = textOf(path);
  try {
    return text === undefined ? undefined : parseToml(text);
  } catch (error) {
    // The parser's message quotes the file, which may hold a password.
    throw new InputError(`${path} is not valid TOML, at line ${String(dig(error, "line"))}.`);
  }
}

function nearestUvTable(folder: string): unknown {
  const own =
    tomlAt(join(folder, "uv.toml")) ?? dig(tomlAt(join(folder, "pyproject.toml")), "tool", "uv");
  return own ?? (dirname(folder) === folder ? undefined : nearestUvTable(dirname(folder)));
}

/** The project's settings, the user's and the system's. */
function uvTables(env: Environment, cwd: string): unknown[] {
  if (env.UV_CONFIG_FILE) return [tomlAt(env.UV_CONFIG_FILE)];
  if (/^(?:1|true)$/i.test(env.UV_NO_CONFIG ?? "")) return [];
  const folders = [userConfigFolder(env), env.ProgramData ?? "/etc"];
  return [nearestUvTable(cwd), ...folders.map((folder) => tomlAt(join(folder, "uv/uv.toml")))];
}

interface UvIndex {
  name?: string;
  url: string;
  /** An explicit index serves only the packages that `sources` sends to it. */
  role: "default" | "extra" | "explicit";
}

function uvIndexesIn(table: unknown): UvIndex[] {
  const listed = entriesAt(table, "index").flatMap(([, index]): UvIndex[] => {
    const url = textAt(index, "url");
    const role = (["explicit", "default"] as const).find((key) => dig(index, key)) ?? "extra";
    return url === undefined ? [] : [{ name: textAt(index, "name"), url, role }];
  });
  const older = [table, dig(table, "pip")].flatMap((section) => [
    ...entriesAt(section, "extra-index-url").map(([, url]) => ({ url, role: "extra" }) as const),
    { url: dig(section, "index-url"), role: "default" } as const,
  ]);
  return [...listed, ...older.filter((index) => typeof index.url === "string")] as UvIndex[];
}

function uvIndexesExported(env: Environment): UvIndex[] {
  const listed = (role: UvIndex["role"], ...values: (string | undefined)[]): UvIndex[] =>
    values.flatMap(wordsOf).map((text) => {
      const [, name, url = ""] = /^(?:([\w.-]+)=)?(.*)/.exec(text) ?? [];
      return { name, url, role };
    });
  return [
    ...listed("extra", env.UV_INDEX, env.UV_EXTRA_INDEX_URL),
    ...listed("default", env.UV_DEFAULT_INDEX, env.UV_INDEX_URL),
  ];
}

function withUvLogin({ name, url }: UvIndex, env: Environment): string {
  const prefix = `UV_INDEX_${name?.toUpperCase().replace(/[^A-Z\d]/g, "_")}_`;
  const [user, password, parsed] = [
    env[`${prefix}USERNAME`],
    env[`${prefix}PASSWORD`],
    URL.parse(url),
  ];
  if (!parsed || !(user || password)) return url;
  parsed.username = encodeURIComponent(user ?? "");
  parsed.password = encodeURIComponent(password ?? "");
  return parsed.href;
}

function netrcLogin(text: string, host: string): string | undefined {
  const entries = text
    .replace(/^\s*#.*$/gm, "")
    .split(/(?=(?<!\S)(?:machine|default)\s)/)
    .map(wordsOf);
  const words =
    entries.find(([kind, name]) => kind === "machine" && name === host) ??
    entries.find(([kind]) => kind === "default");
  const after = (key: string): string =>
    words?.includes(key) ? (words[words.indexOf(key) + 1] ?? "").replace(/^"(.*)"$/, "$1") : "";
  return words && `${after("login")}:${after("password")}`;
}

/** The environment outranks the project's uv settings, and those outrank pip's files. */
export function readPipSettings(env: Environment = process.env, cwd = process.cwd()): PipSettings {
  const { saved, exported } = pipOptions(env);
  const option = (key: string): string | undefined => exported.get(key) ?? saved.get(key);
  const tables = uvTables(env, cwd);
  const uvIndexes = [...uvIndexesExported(env), ...tables.flatMap(uvIndexesIn)];
  const urlsAs = (wanted: UvIndex["role"]): string[] =>
    uvIndexes.filter(({ role }) => role === wanted).map((index) => withUvLogin(index, env));

  function indexesFor(name: string): Index[] {
    if (/^(?:1|true|yes|on)$/i.test(option("no-index") ?? "")) return [];
    const [, source] =
      entriesAt(tables[0], "sources").find(([key]) => pypiName(key) === name) ?? [];
    const chosen = textAt(source, "index");
    const pinned = uvIndexes.find((index) => chosen !== undefined && index.name === chosen);
    if (pinned) return [{ url: withUvLogin(pinned, env) }];
    return [
      ...urlsAs("extra").map((url) => ({ url, isFinal: true })),
      { url: exported.get("index-url") ?? urlsAs("default")[0] ?? saved.get("index-url") },
      ...wordsOf(option("extra-index-url")).map((url) => ({ url })),
    ];
  }

  const netrc = (): string => textOf(env.NETRC || join(homedir(), ".netrc")) ?? "";
  const uvList = (key: string): string[] =>
    tables.flatMap((table) => entriesAt(table, key).map(([, item]) => String(item)));
  const variable = (name: string): string | undefined => env[name] || env[name.toUpperCase()];

  function proxyFor({ protocol }: URL): string | undefined {
    const scheme = protocol.slice(0, -1);
    const proxy =
      option("proxy") ??
      tables.map((table) => textAt(table, `${scheme}-proxy`)).find(Boolean) ??
      (variable(`${scheme}_proxy`) ? undefined : variable("all_proxy"));
    return proxy ? proxy.replace(/^(?!\w+:\/\/)/, "http://") : undefined;
  }

  const exportedFiles = [
    env.REQUESTS_CA_BUNDLE ?? env.CURL_CA_BUNDLE,
    env.SSL_CERT_FILE ?? env.SSL_CERT_DIR,
  ];
  const authorities = [option("cert"), ...exportedFiles.filter((path) => path && existsSync(path))];
  const insecure = [option("trusted-host"), env.UV_INSECURE_HOST]
    .flatMap(wordsOf)
    .concat(uvList("allow-insecure-host"))
    .map((host) => host.replace(/^\w+:\/\/|\/$/g, ""));
  return {
    indexesFor,
    option,
    proxyFor,
    noProxy: uvList("no-proxy").join() || undefined,
    authorities: [...new Set(authorities.flatMap((path) => path || []))],
    isInsecure: ({ host, hostname }) => insecure.includes(host) || insecure.includes(hostname),
    loginAt: (host) => netrcLogin(netrc(), host),
  };
}

let loaded: PipSettings | undefined;

export const pipSettings = (): PipSettings => (loaded ??= readPipSettings());
