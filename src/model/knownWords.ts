/** The names that people use for a package's things, which no source has. A provider's quirk. */
export interface KnownWords {
  /** The prefix of the Terraform names, where that is not the package's name. */
  terraformPrefix?: string;
  /** Each module's product names. The first name is the one to show. */
  products?: [module: string, ...names: string[]][];
  nicknames?: [member: string, ...names: string[]][];
  /** The phrases of a row stand for each other. */
  synonyms?: string[][];
  /** Material for example searches: queries in plain words, and a well-known nested field. */
  tips?: { phrases: string[]; member: string; path: string };
}
