import type { KnownWords } from "../model/knownWords";
import type { TextColumn } from "./graph/textColumn";

/** A provider's known words, with what a version's own docs add. Part of the outline. */
export interface StoredGlossary extends KnownWords {
  /** For each member, in order of id: how many other members' examples use it. */
  mentions: number[];
  /** In the same order: the sections of the vendor's site that its docs link to, with commas. */
  topics: TextColumn;
}

const API_VERSION = /(?<=.)v\d[a-z\d]{0,16}$/;

/** Gives one name for a product's modules, such as `cloudrun` and `cloudrunv2`. */
export function withoutApiVersion(module: string): string {
  return module.replace(API_VERSION, "");
}
