import type { CodeReader } from "../program/evaluate/instructions";
import type { LanguageThatCan } from "./abilities";

/** Each parser is loaded only for its own projects. */
export const CODE_READERS: Record<LanguageThatCan<"read">, () => Promise<CodeReader>> = {
  typescript: async () => (await import("./typescript/read/typeScriptReader")).typeScriptReader,
  python: async () => (await import("./python/read/pythonReader")).pythonReader,
  yaml: async () => (await import("./yaml/read/yamlReader")).yamlReader,
};
