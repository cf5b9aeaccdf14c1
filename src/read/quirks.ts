import type { KnownWords } from "../model/knownWords";
import { GCP_WORDS } from "./gcpGlossary";

/** What is particular to one provider, and stated in none of its sources. */
interface Quirks {
  /** The first version whose Python SDK declares TypedDicts. */
  typedDictsSince?: string;
  words?: KnownWords;
}

const QUIRKS = new Map<string, Quirks>([
  ["gcp", { typedDictsSince: "7.30.0", words: GCP_WORDS }],
  ["azure", { words: { terraformPrefix: "azurerm" } }],
  ["azure-native", { words: { terraformPrefix: "azurerm" } }],
]);

export function quirksOf(packageName: string): Quirks {
  return QUIRKS.get(packageName) ?? {};
}
