/** Each is several times what real providers need: gcp's schema is 92 MB and nests 9 deep. */
export const SCHEMA_LIMITS = {
  jsonCharacters: 400_000_000,
  /** Lower, because a YAML parser needs some fifty times a file's size in memory. */
  yamlCharacters: 8_000_000,
  depth: 100,
  yamlAliases: 2_000,
  /** How many characters a YAML file may stand for once its aliases are written out. */
  expandedYamlCharacters: 32_000_000,
} as const;
