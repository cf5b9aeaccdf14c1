import { getOrMake } from "../../src/model/plainData";
import { isKnown } from "../../src/model/rules/rules";
import { walkAttributes } from "../../src/read/rules/table/tableFile";
import {
  type AttributeRules,
  RULE_NAMES,
  type RuleName,
  type TerraformMember,
} from "../../src/read/rules/terraform/declared";

export interface Agreement {
  /** Where both know the rule. */
  compared: number;
  /** Where either of them has it. */
  stated: number;
  differences: string[];
}

/** Only an input has more. */
const OUTPUT_RULES: readonly RuleName[] = ["outputOnly", "secret"];

function textOf(rules: AttributeRules, name: RuleName, path: string): string | undefined {
  const rule = rules[name];
  // A required block has one item at least, which only the protocol spells out.
  if (name === "minItems" && rule === 1) return undefined;
  // The Plugin SDK plans an empty string as no value.
  if (rule === "") return undefined;
  if (!Array.isArray(rule)) return rule === undefined ? undefined : String(rule);
  // A group counts its own attribute, whether or not the source lists it.
  return [...new Set(name.endsWith("OneOf") ? [...rule, path] : rule)].sort().join();
}

/** How far what was asked of a release and what was read from its source agree, rule by rule. */
export function agreementOf(
  asked: readonly TerraformMember[],
  read: readonly TerraformMember[],
): Map<RuleName, Agreement> {
  const all = new Map<RuleName, Agreement>();
  for (const { kind, name: member, attributes } of asked.filter((one) => one.kind === "resource")) {
    const other = read.find((one) => one.kind === kind && one.name === member);
    const declared = new Map(
      [...walkAttributes(other?.attributes)].map(([one, path]) => [path, one]),
    );
    for (const [{ rules }, path] of walkAttributes(attributes)) {
      const theirs = declared.get(path)?.rules;
      for (const name of rules.outputOnly ? OUTPUT_RULES : RULE_NAMES) {
        if (!theirs || !isKnown(rules, name) || !isKnown(theirs, name)) continue;
        const [a, b] = [textOf(rules, name, path), textOf(theirs, name, path)];
        const tally = getOrMake(all, name, () => ({ compared: 0, stated: 0, differences: [] }));
        tally.compared++;
        if ((a ?? b) !== undefined) tally.stated++;
        if (a !== b) tally.differences.push(`${member} ${path} ${name}: asked ${a}, read ${b}`);
      }
    }
  }
  return all;
}
