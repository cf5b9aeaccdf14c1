/** What people call a package's things, where no source says so. One row of a provider's quirks. */
export interface KnownWords {
  /** What its Terraform names start with, where that is not the package's name. */
  terraformPrefix?: string;
  /** By module. The first name is the one to show. */
  products?: [module: string, ...names: string[]][];
  nicknames?: [member: string, ...names: string[]][];
  /** The phrases of a row stand for each other. */
  synonyms?: string[][];
  /** Queries in plain words, to show as examples. */
  tips?: string[];
}
