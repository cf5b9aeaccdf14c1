/** What is particular to one provider, and stated in none of its sources. */
interface Quirks {
  /** The first version whose Python SDK declares TypedDicts. */
  typedDictsSince?: string;
}

const QUIRKS = new Map<string, Quirks>([["gcp", { typedDictsSince: "7.30.0" }]]);

export function quirksOf(packageName: string): Quirks {
  return QUIRKS.get(packageName) ?? {};
}
