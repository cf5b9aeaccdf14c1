/** Each limit is well above what real providers need. */
export const SCHEMA_LIMITS = {
  /** Far below the limit for any file, because parsing YAML takes much more memory. */
  yamlCharacters: 8_000_000,
  /** Words, signs and indents, each of which takes about 500 bytes while it is parsed. */
  yamlTokens: 1_000_000,
  depth: 100,
  yamlAliases: 2_000,
  /** How many characters a YAML file may stand for once its aliases are written out. */
  expandedYamlCharacters: 32_000_000,
} as const;
