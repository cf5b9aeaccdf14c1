import type { KnownWords } from "../model/knownWords";
import type { Scalar } from "../model/types";
import { GCP_WORDS } from "./gcpGlossary";

/** One of several resources that share a page of docs. */
export interface ImportSibling {
  /** How its name ends, in lower case. */
  ending: string;
  /** Tells its import ids from those of the rows after it. */
  id: RegExp;
  /** What follows the parent's id in its own. */
  adds: string;
}

/** What is particular to one provider, and stated in none of its sources. */
interface Quirks {
  /** The first version whose Python SDK declares TypedDicts. */
  typedDictsSince?: string;
  words?: KnownWords;
  /** Defaults that only spell out what a resource did before it had the input. */
  restatedDefaults?: { name: string; value: Scalar }[];
  importSiblings?: readonly ImportSibling[];
}

const GCP: Quirks = {
  typedDictsSince: "7.30.0",
  words: GCP_WORDS,
  restatedDefaults: [{ name: "deletionPolicy", value: "DELETE" }],
  importSiblings: [
    {
      ending: "iammember",
      id: /^\S+ \S+ (?:\S*[:@]|\S*member|all[A-Z])/,
      adds: " {{role}} {{member}}",
    },
    { ending: "iambinding", id: /^\S+ \S*role/i, adds: " {{role}}" },
    { ending: "iamauditconfig", id: / /, adds: " {{service}}" },
    { ending: "iampolicy", id: /^/, adds: "" },
  ],
};

const QUIRKS = new Map<string, Quirks>([
  ["gcp", GCP],
  ["azure", { words: { terraformPrefix: "azurerm" } }],
  ["azure-native", { words: { terraformPrefix: "azurerm" } }],
]);

export function quirksOf(packageName: string): Quirks {
  return QUIRKS.get(packageName) ?? {};
}
