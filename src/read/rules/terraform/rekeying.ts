import { nodesIn } from "../go/syntax";
import { fieldOf, isA, type Value } from "../go/values";
import { addReplacement, markUnknown } from "./declared";
import { typeNameOf, type Declared } from "./sdkSchema";

// The Plugin SDK keys a set's item by a hash of its fields. Changing any of them removes one item
// and adds another, so every ForceNew field that the item has set is seen to change.

function inputsOf(block: Declared[]): Declared[] {
  return block.filter(({ attribute }) => !attribute.rules.outputOnly);
}

function allInputsOf(block: Declared[]): Declared[] {
  return inputsOf(block).flatMap((declared) => [declared, ...allInputsOf(declared.inner)]);
}

/** Whether every item has a value in some field that replaces. */
function alwaysHoldsForceNew(block: Declared[]): boolean {
  return inputsOf(block).some(({ attribute: { rules }, schema, inner }) => {
    const isSet = fieldOf(schema, "Required") === true || Boolean(rules.default);
    return isSet && (fieldOf(schema, "ForceNew") === true || alwaysHoldsForceNew(inner));
  });
}

/** The fields that a provider's own hash function reads: those that it names, or else any. */
function hashedBy(hash: Value, block: Declared[]): Declared[] {
  const syntax = isA(hash, "closure") ? hash.syntax() : undefined;
  if (!syntax || nodesIn(syntax, "select").some(({ name }) => name.includes("Resource")))
    return block;
  const named = new Set(nodesIn(syntax, "constant").map(({ value }) => value));
  const read = block.filter(({ attribute }) => named.has(attribute.name));
  return read.length > 0 ? read : block;
}

/** Marks the fields whose change replaces a resource by giving a set's item a new key. */
export function markRekeying(block: Declared[]): void {
  for (const { attribute, schema, inner } of inputsOf(block)) {
    markRekeying(inner);
    if (typeNameOf(schema) !== "TypeSet") continue;
    const hash = fieldOf(schema, "Set");
    const hashesAll = hash === null || (isA(hash, "foreign") && hash.name === "HashResource");
    const beneath = allInputsOf(inner);
    const hasForceNew = beneath.some((one) => fieldOf(one.schema, "ForceNew") === true);
    const mayHave = beneath.some((one) => one.attribute.rules.unknown?.includes("replaces"));
    const when = hashesAll && alwaysHoldsForceNew(inner) ? "always" : "sometimes";
    const hashed = hashesAll ? beneath : allInputsOf(hashedBy(hash, inner));
    for (const { rules } of [attribute, ...hashed.map((one) => one.attribute)]) {
      if (hasForceNew) addReplacement(rules, when);
      else if (mayHave && !rules.replaces && !rules.replacesWhen) markUnknown(rules, ["replaces"]);
    }
  }
}
