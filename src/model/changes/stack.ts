export interface StackResource {
  /** A token, or in a pasted list also an SDK name. */
  type: string;
  urn?: string;
  /** The engine made this provider, so the program neither names nor reads it. */
  isDefaultProvider?: true;
  /** Present where `type` is a word from a text that may hold values. It must then not be shown. */
  guessedAtLine?: number;
  /** The inputs as exported. They may hold secrets: never show, store or send them. */
  inputs?: JsonObject;
}

export interface Stack {
  resources: StackResource[];
  /** False for a list of tokens or URNs. */
  isExport: boolean;
}

export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The versions of a package's provider that a stack uses. */
export function providerVersions({ resources }: Stack, name: string): string[] {
  const versions = resources
    .filter(({ type }) => type === `pulumi:providers:${name}`)
    .map(({ urn = "", inputs }) => {
      const ofDefault = /::default_(\d+)_(\d+)_(\d+)/.exec(urn)?.slice(1).join(".");
      const stated = typeof inputs?.version === "string" ? inputs.version : ofDefault;
      return /^v?(\d+\.\d+\.\d+[\w.+-]{0,64})$/.exec(stated ?? "")?.[1];
    });
  return [...new Set(versions)].filter((version) => version !== undefined);
}
