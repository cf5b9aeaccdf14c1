import {
  type Attribute,
  type AttributeRules,
  markUnknown,
  RELATIONS,
  RULE_NAMES,
  VALUE_RULES,
  settled,
  type TerraformMember,
} from "../../../src/read/rules/terraform/declared";
import { type Argument, argumentsOf } from "../plugin/arguments";
import type { Conversation, MemberSchema, Provider } from "../plugin/Provider";
import { askDefaults, giveUpDefault } from "./askDefaults";
import { askConflicts, askRelations } from "./askRelations";
import { askReplacement } from "./askReplacement";
import { askCounts, askValues } from "./askValues";
import { type Hints, Inquiry } from "./Inquiry";
import { Planner } from "./Planner";
import { Validator } from "./Validator";

function readSchema(inquiry: Inquiry): void {
  for (const argument of inquiry.all) {
    const rules = inquiry.rulesOf(argument);
    const { outputOnly, computed, secret, minItems, maxItems, isBare, type } = argument;
    if (outputOnly) rules.outputOnly = true;
    else if (computed) rules.providerSets = true;
    if (secret) rules.secret = true;
    if (minItems) rules.minItems = minItems;
    if (maxItems) rules.maxItems = maxItems;
    if (isBare && !outputOnly) markUnknown(rules, ["outputOnly", "providerSets"]);
    if (isBare) markUnknown(rules, ["secret"]);
    // Only a value that can be set can be refused for being a fraction.
    if (outputOnly && type === "number") markUnknown(rules, ["integer"]);
  }
}

/** In one order, so that equal rules are equal text and the table packs well. */
function ordered(rules: AttributeRules): AttributeRules {
  const names = [...RULE_NAMES, "unknown" as const].filter((name) => rules[name] !== undefined);
  return Object.fromEntries(names.map((name) => [name, rules[name]]));
}

function attributesOf(inquiry: Inquiry, all: Argument[]): Attribute[] {
  return all
    .filter(({ path }) => inquiry.byPath.has(path))
    .map((argument) => {
      const attributes = attributesOf(inquiry, argument.children);
      const rules = ordered(settled(inquiry.rulesOf(argument)));
      return { name: argument.name, rules, ...(attributes.length > 0 && { attributes }) };
    });
}

/** The two libraries word their refusal of a configuration that is no object differently. */
async function usesSdk({ validate }: Conversation): Promise<boolean> {
  const complaints = await validate("no object");
  return !complaints?.some(({ text }) => text.startsWith("Unable to Convert"));
}

/** A broken relation hides a bad value. In the Framework, a bad value also hides a relation. */
async function askValidation(inquiry: Inquiry): Promise<void> {
  const validator = new Validator(inquiry);
  const rounds = inquiry.isSdk
    ? [askRelations, askValues]
    : [askConflicts, askValues, askRelations];
  for (const ask of [...rounds, askCounts]) await ask(inquiry, validator);
}

/** The Framework takes seconds to validate a vast member. Its plans then use no made-up string. */
function skipValidation(inquiry: Inquiry): void {
  for (const argument of inquiry.inputs) {
    inquiry.giveUp(
      argument,
      ...VALUE_RULES,
      ...RELATIONS,
      "integer",
      "anyCase",
      "minItems",
      "maxItems",
    );
    if (argument.type === "string") inquiry.samples.set(argument, []);
  }
}

/** All that a provider will tell of one resource or data source. */
export function askMember(
  provider: Provider,
  schema: MemberSchema,
  hints: Hints,
): Promise<TerraformMember> {
  return provider.talkAbout(schema, async (conversation) => {
    const { kind, name, block } = schema;
    const roots = argumentsOf(block);
    const isSdk = await usesSdk(conversation);
    const inquiry = new Inquiry(conversation, roots, isSdk, hints);
    readSchema(inquiry);

    if (inquiry.isVast && !isSdk) skipValidation(inquiry);
    else await askValidation(inquiry);

    const planner = new Planner(inquiry);
    if (kind === "resource" && (await planner.findFooting())) {
      await askDefaults(inquiry, planner);
      await askReplacement(inquiry, planner);
    } else {
      for (const argument of inquiry.inputs) {
        giveUpDefault(inquiry, argument);
        if (kind === "resource") inquiry.giveUp(argument, "replaces", "replacesWhen");
        // A Framework data source applies its defaults as it reads.
        else if (!argument.required && !argument.isBlock) inquiry.giveUp(argument, "default");
      }
    }
    const member = { kind, name, attributes: attributesOf(inquiry, roots) };
    return planner.hasOwnLogic ? { ...member, hasCustomDiff: true } : member;
  });
}
