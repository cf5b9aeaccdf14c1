/** What people call a package's things, where no source says so. One row of a provider's quirks. */
export interface KnownWords {
  /** What its Terraform names start with, where that is not the package's name. */
  terraformPrefix?: string;
  /** By module. The first name is the one to show. */
  products?: [module: string, ...names: string[]][];
  nicknames?: [member: string, ...names: string[]][];
  /** The phrases of a row stand for each other. */
  synonyms?: string[][];
  /** What the examples of a search are made from: queries in plain words, and a well-known nested field. */
  tips?: { phrases: string[]; member: string; path: string };
}
