import type { Scalar } from "../../../src/model/types";
import type { Argument } from "../plugin/arguments";

// A plan needs two values for each argument that the provider can parse, and takes to differ.

/** A recipe's own samples. Each pattern is tried on an argument's path, then on a complaint. */
export type GivenSamples = readonly (readonly [pattern: string, ...samples: Scalar[]])[];

const policy = (action: string): string =>
  JSON.stringify({ Version: "2012-10-17", Statement: [{ Effect: "Allow", Action: action }] });

/** By the words with which a provider refuses a string. */
const FORMATS: readonly [RegExp, ...string[]][] = [
  [/\bJSON\b/i, policy("a:Read"), policy("b:Write")],
  [/RFC ?3339 Duration|ISO ?8601 duration/i, "P1D", "P2D"],
  [/RFC ?3339|timestamp/i, "2031-01-01T00:00:00Z", "2032-01-01T00:00:00Z"],
  [/duration/i, "1h", "2h"],
  [/CIDR/, "10.1.0.0/16", "10.2.0.0/16"],
  [/\bIP(v4)?\b/, "10.0.0.1", "10.0.0.2"],
  [/UUID/i, "00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"],
  [/base64/i, "b25l", "dHdv"],
  [/\bUR[LI]\b/i, "https://one.invalid/", "https://two.invalid/"],
  [/bool/i, "false", "true"],
  [/\b(int|integer|float|number)\b|ParseInt/i, "1", "2"],
];

function givenFor(text: string, given: GivenSamples = []): Scalar[] | undefined {
  return given.find(([pattern]) => new RegExp(pattern).test(text))?.slice(1);
}

export function firstSamples({ type, path }: Argument, given?: GivenSamples): Scalar[] {
  if (type === "object") return [true];
  if (type === "bool") return [false, true];
  return type === "number" ? [1, 2] : (givenFor(path, given) ?? ["sample-one", "sample-two"]);
}

export function samplesAfter(complaint: string, given?: GivenSamples): Scalar[] | undefined {
  const format = FORMATS.find(([words]) => words.test(complaint));
  return givenFor(complaint, given) ?? (format?.slice(1) as string[] | undefined);
}

/** The smaller comes first. Zero is avoided, since the Plugin SDK takes it for "not set". */
export function samplesBetween(min = -Infinity, max = Infinity): number[] {
  const low = Math.min(Math.max(min, 1), max - 1);
  return low >= min ? [low, low + 1] : [...new Set([min, max])];
}
