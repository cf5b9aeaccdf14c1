import type { GuideNote } from "../../../model/rules/rules";
import type { Renames } from "../apply/matchNames";
import type { Attribute, AttributeRules, TerraformKind } from "../terraform/declared";

// A table is gzipped lines of JSON: a header, then a heading and a body for each member. Only the
// bodies that a build needs are parsed.
//
//   {"kind":"resource","name":"acme_kiln","tokens":["acme:index/kiln:Kiln"],"changes":[0,7]}
//   {"member":[[0,{}]],"attributes":[["zone",[[0,{}],[7,{"replaces":true}]]]],"fingerprints":"x3F"}

/** Each value holds from its revision until the next one's. One without a value is an absence. */
export type Timeline<Value> = [since: number, value?: Value][];

export type AttributeHistory = [
  name: string,
  rules: Timeline<AttributeRules>,
  attributes?: AttributeHistory[],
];

export interface TableHeader {
  /** Says where the facts come from, and on what terms. */
  credit: string;
  provider: string;
  renames: Renames;
  /** No release between its first and its last is missing, so a change can be dated exactly. */
  hasEveryRelease?: true;
  /** The runs of releases that export a token, where those are fewer than have its member. */
  tokenSpans?: [token: string, spans: [first: string, last: string][]][];
  /** Oldest first. A revision is a state of the provider's source, which several releases may share. */
  revisions: { providerVersion: string; versions: string[]; isAsked?: true }[];
  /** Tokens behind which one major of the package has a resource of its own, whose rules are unknown. */
  forks?: [token: string, major: number][];
}

export interface MemberHeading {
  kind: TerraformKind;
  name: string;
  /** In any release. */
  tokens: string[];
  /** Those that a later revision gave to another member, as a renamed resource's old token is. */
  formerTokens?: [token: string, lastRevision: number][];
  /** The revisions in which anything about it changed. */
  changes: number[];
  guideNotes?: GuideNote[];
}

export interface MemberHistory {
  member: Timeline<{ hasCustomDiff?: true; deprecated?: true }>;
  attributes: AttributeHistory[];
  /** Of the newest revision's fields, in the order of `walkAttributes`. */
  fingerprints?: string;
  /** The same for earlier revisions, where those lend their rules too. */
  earlierFingerprints?: Timeline<string>;
}

export function valueAt<Value>(timeline: Timeline<Value>, revision: number): Value | undefined {
  return timeline.findLast(([since]) => since <= revision)?.[1];
}

export function attributesAt(histories: AttributeHistory[], revision: number): Attribute[] {
  return histories.flatMap(([name, timeline, inner]) => {
    const rules = valueAt(timeline, revision);
    const attributes = rules && inner && attributesAt(inner, revision);
    return rules ? [{ name, rules, ...(attributes?.length && { attributes }) }] : [];
  });
}

/** Every attribute with its path, parents first. */
export function* walkAttributes(
  attributes: readonly Attribute[] = [],
  prefix = "",
): Generator<[Attribute, path: string]> {
  for (const attribute of attributes) {
    yield [attribute, prefix + attribute.name];
    yield* walkAttributes(attribute.attributes, `${prefix}${attribute.name}.`);
  }
}
