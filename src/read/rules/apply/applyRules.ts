import { qualify, splitId } from "../../../model/ids";
import type { Member } from "../../../model/member";
import type { PackageBody } from "../../../model/package";
import { getOrMake, groupBy, sameData, withoutAbsent } from "../../../model/plainData";
import { isKnown, snakeCase, type FieldRules, type GuideNote } from "../../../model/rules/rules";
import { leavesOf } from "../../../model/typeGraph";
import { typeTable, type Field, type NamedType, type TypeTable } from "../../../model/types";
import {
  markUnknown,
  RELATIONS,
  RULE_NAMES,
  type Attribute,
  type RuleName,
} from "../terraform/declared";
import { fingerprintOf } from "./fingerprint";
import type { Renames } from "./matchNames";
import { pairFields, type Pair } from "./pairFields";

/** All that is known of one member from outside its package. Paths are Terraform's. */
export interface MemberRules {
  terraformName?: string;
  hasCustomDiff?: true;
  attributes?: Attribute[];
  guideNotes?: GuideNote[];
  /** Present where the attributes are an earlier version's. */
  borrowed?: {
    /** Those of that version's fields. */
    fingerprints: ReadonlyMap<Attribute, string>;
    /** The paths that an upgrade guide has named since. */
    changed: string[];
  };
}

/** A field's rules at one of its paths. A nested type may serve several, and several members. */
interface Found {
  path: string;
  rules: FieldRules | undefined;
  isBeyond?: boolean;
}

const OUTPUT_RULES: readonly RuleName[] = ["secret", "integer"];

/** Rules that Pulumi's own shape of a field makes moot. */
function mootRules({ field, isInput }: Pair, member: Member): RuleName[] {
  if (!isInput) return RULE_NAMES.filter((name) => !OUTPUT_RULES.includes(name));
  const moot: RuleName[] = member.kind === "resource" ? [] : ["replaces", "replacesWhen"];
  if (field.type.kind !== "array") moot.push("minItems", "maxItems");
  return moot;
}

/** `pathOf` spells a Terraform path as the schema does, if the member has that input. */
function rulesOfPair(
  pair: Pair,
  attribute: Attribute,
  member: Member,
  pathOf: (path: string) => string | undefined,
): FieldRules {
  const terraformName = attribute.name === snakeCase(pair.field.name) ? undefined : attribute.name;
  // Half of all fields have no rule.
  if (Object.keys(attribute.rules).length === 0) return withoutAbsent({ terraformName });
  const { unknown = [], deprecated, ...declared } = attribute.rules;
  const moot = mootRules(pair, member);
  const leaf = leavesOf(pair.field.type)[0]?.kind;
  if (leaf !== "number" && leaf !== "integer") moot.push("integer", "min", "max");
  const rules: FieldRules = declared;
  for (const name of moot) if (name in rules) rules[name] = undefined;
  for (const relation of RELATIONS) {
    // A path that is no input can never be set, so a conflict or a group is the same without it.
    const paths = rules[relation]?.flatMap((path) => pathOf(path) ?? []);
    if (paths) rules[relation] = paths.length > 0 ? paths : undefined;
  }
  markUnknown(
    rules,
    unknown.filter((name) => !moot.includes(name)),
  );
  rules.terraformName = terraformName;
  return withoutAbsent(rules);
}

function isWithin(path: string, ancestor: string): boolean {
  return path === ancestor || path.startsWith(`${ancestor}.`);
}

/** The attribute as far as it may be trusted for this version. */
function trusted(pair: Pair, { borrowed }: MemberRules, types: TypeTable): Attribute | undefined {
  const { attribute, terraformPath = "" } = pair;
  if (!attribute || !borrowed) return attribute;
  const isNamed = (path: string): boolean => borrowed.changed.some((one) => isWithin(path, one));
  const isSame = borrowed.fingerprints.get(attribute) === fingerprintOf(pair.field, types);
  if (!isSame || isNamed(terraformPath)) {
    return { name: attribute.name, rules: { unknown: [...RULE_NAMES] } };
  }
  if (borrowed.changed.length === 0) return attribute;
  const rules = { ...attribute.rules };
  for (const relation of RELATIONS.filter((name) => rules[name]?.some(isNamed))) {
    rules[relation] = undefined;
    markUnknown(rules, [relation]);
  }
  return { name: attribute.name, rules };
}

/** What holds wherever a field is found. */
function agreed(found: Found[]): FieldRules | undefined {
  const all = found.map(({ rules }) => rules);
  const first = all.find(Boolean);
  if (!first || all.length === 1) return first;
  const disputed = RULE_NAMES.filter((name) =>
    all.some((rules) => !isKnown(rules, name) || !sameData(rules?.[name], first[name])),
  );
  const rules = { ...first };
  for (const name of disputed) rules[name] = undefined;
  markUnknown(rules, disputed);
  if (all.some((other) => !sameData(other?.lastKnown, first.lastKnown)))
    rules.lastKnown = undefined;
  return withoutAbsent(rules);
}

/** A type that is shared more widely than this says only what holds at all of its paths. */
const MAX_PATHS = 8;

/**
 * A table follows a type that holds itself only so far. Further down it is the same block, with
 * the same rules, but for those that name other fields by their paths.
 */
function continued(found: Found[]): Found[] {
  if (!found.some(({ isBeyond }) => isBeyond)) return found;
  const known = agreed(found.filter(({ isBeyond }) => !isBeyond));
  const rules = known && { ...known };
  for (const relation of RELATIONS) {
    if (!rules?.[relation]) continue;
    rules[relation] = undefined;
    markUnknown(rules, [relation]);
  }
  return found.map((one) =>
    one.isBeyond ? { ...one, rules: rules && withoutAbsent(rules) } : one,
  );
}

function rulesOfField(all: Found[] = []): FieldRules | undefined {
  const found = continued(all);
  const common = agreed(found);
  if (!common || found.length === 1 || found.length > MAX_PATHS) return common;
  const byPath = [...groupBy(found, ({ path }) => path)].flatMap(([path, here]) => {
    const rules = agreed(here);
    return rules && !sameData(rules, common) ? [[path, rules] as [string, FieldRules]] : [];
  });
  return byPath.length > 0 ? { ...common, byPath } : common;
}

/** A guide may name a field that this version no longer has. It is then spelled by guess. */
function spelledNotes(notes: GuideNote[], pairs: Pair[]): GuideNote[] {
  const known = new Map(pairs.map(({ terraformPath, path }) => [terraformPath, path]));
  const spell = (path: string): string => {
    const { module: block, name } = splitId(path);
    const guess = name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    return known.get(path) ?? qualify(block && spell(block), guess);
  };
  return notes.map((note) => ({ ...note, paths: note.paths.map(spell) }));
}

/** Gives members and their fields the rules that `rulesFor` knows of them. */
export function applyRules(
  body: PackageBody,
  rulesFor: (member: Member) => MemberRules | undefined,
  renames: Renames,
): PackageBody {
  const types = typeTable(body.types);
  const found = new Map<Field, Found[]>();
  const named = body.members.map((member): Member => {
    const known = rulesFor(member) ?? {};
    const pairs = pairFields(member, known.attributes ?? [], types, renames);
    const inputs = new Map(pairs.filter((p) => p.isInput).map((p) => [p.terraformPath, p.path]));
    for (const pair of pairs) {
      const attribute = trusted(pair, known, types);
      const rulesOf = (one: Attribute): FieldRules =>
        rulesOfPair(pair, one, member, (path) => inputs.get(path));
      const rules = attribute && rulesOf(attribute);
      const isDoubted = attribute?.rules.unknown?.length !== pair.attribute?.rules.unknown?.length;
      if (rules && isDoubted && pair.isInput && pair.attribute)
        rules.lastKnown = rulesOf(pair.attribute);
      getOrMake(found, pair.field, () => []).push({
        path: pair.path,
        rules,
        isBeyond: pair.isBeyond,
      });
    }
    const { terraformName, hasCustomDiff, guideNotes } = known;
    const notes = guideNotes?.length ? spelledNotes(guideNotes, pairs) : undefined;
    return { ...member, ...withoutAbsent({ terraformName, hasCustomDiff, guideNotes: notes }) };
  });

  const withRules = (fields: Field[]): Field[] =>
    fields.map((field) => {
      const rules = rulesOfField(found.get(field));
      return rules ? { ...field, rules } : field;
    });
  const typeWithRules = (type: NamedType): NamedType => {
    if (type.kind === "enum") return type;
    const { input, output } = type;
    return {
      ...type,
      ...(input && { input: withRules(input) }),
      ...(output && { output: withRules(output) }),
    };
  };
  return {
    ...body,
    members: named.map((member) => ({
      ...member,
      inputs: withRules(member.inputs),
      outputs: withRules(member.outputs),
    })),
    types: body.types.map(typeWithRules),
  };
}
