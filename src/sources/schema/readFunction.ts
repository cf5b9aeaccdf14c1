import type { Member } from "../../model/member";
import type { Named } from "../../model/types";
import { withoutAbsent } from "../../model/withoutAbsent";
import { cleanMemberDocs } from "../docs/cleanMemberDocs";
import { objectSource, readDeprecation, readFields } from "./readFields";
import { readTypeRef } from "./readTypeRef";
import type { SchemaContext } from "./SchemaContext";
import type { SchemaNode } from "./SchemaNode";

export const SELF = "__self__";

/** What resources, functions and methods state in the same way. */
export function readMemberNotes(
  node: SchemaNode,
): Pick<Member, "description" | "examples" | "importDocs" | "deprecated" | "overlay"> {
  const languages = node.get("overlaySupportedLanguages").texts();
  const overlay = languages.length > 0 ? { languages } : {};
  return {
    ...cleanMemberDocs(node.get("description").text() ?? ""),
    deprecated: readDeprecation(node),
    overlay: node.get("isOverlay").flag() ? overlay : undefined,
  };
}

function readResult(node: SchemaNode, context: SchemaContext): Pick<Member, "outputs" | "returns"> {
  const result = node.get("outputs");
  if (!result.exists && node.get("returnType").exists) {
    node.get("returnType").warn('Pulumi ignores this key; a result belongs under "outputs".');
  }
  if (result.get("properties").exists) {
    return { outputs: readFields(objectSource(result), "output", context) };
  }
  const hasType = ["$ref", "oneOf", "type"].some((key) => result.get(key).exists);
  return { outputs: [], returns: hasType ? readTypeRef(result, "output", context) : undefined };
}

function readPositional(node: SchemaNode): string[] | undefined {
  const list = node.get("multiArgumentInputs");
  const order = list.texts();
  if (order.length === 0) return undefined;
  const inputs = node.get("inputs").get("properties").entries();
  const sorted = order.toSorted();
  if (inputs.length !== order.length || inputs.some(({ key }, at) => key !== sorted[at])) {
    list.refuse("this must list each of the function's inputs once");
  }
  return order;
}

/** `node` is an entry of `functions`, which holds the methods too. */
export function readFunction(
  node: SchemaNode,
  kind: "function" | "method",
  named: Named,
  context: SchemaContext,
): Member {
  // A method's arguments accept Outputs, as a resource's do.
  const place = kind === "method" ? "input" : "argument";
  const inputs = readFields(objectSource(node.get("inputs")), place, context);
  const result = readResult(node, context);
  const hasResult = result.outputs.length > 0 || result.returns !== undefined;
  const withBothForms = hasResult ? undefined : "direct";
  const onlyForm = node.get("plain").flag() === false ? "output" : withBothForms;
  return withoutAbsent<Member>({
    kind,
    ...named,
    token: node.key,
    inputs: kind === "method" ? inputs.filter(({ name }) => name !== SELF) : inputs,
    ...result,
    ...readMemberNotes(node),
    positional: readPositional(node),
    onlyForm: kind === "function" ? onlyForm : undefined,
  });
}
