import type { Expression } from "oxc-parser";
import { byName } from "../../model/text";
import { reachableTypes } from "../../model/typeGraph";
import type { Field, TypeTable } from "../../model/types";
import { createScope } from "./createScope";
import { declarationOf, keyName, scalarOf, visitNodes, type ParsedFile } from "./parseFile";
import { readField } from "./readFields";
import { applyValueFacts, calledName } from "./readValueFacts";
import type { SdkContext } from "./sdkContext";

/** Each variable is a getter defined on `exports` or, in the oldest SDKs, assigned to it. */
function variableValues(script: ParsedFile | undefined): Map<string, Expression> {
  const values = new Map<string, Expression>();
  for (const statement of script?.body ?? []) {
    if (statement.type !== "ExpressionStatement") continue;
    const node = statement.expression;
    if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") {
      values.set(keyName(node.left.property) ?? "", node.right);
    } else if (node.type === "CallExpression" && calledName(node) === "defineProperty") {
      const name = node.arguments[1] && scalarOf(node.arguments[1]);
      visitNodes(node, (inner) => {
        if (inner.type === "ReturnStatement" && inner.argument)
          values.set(String(name), inner.argument);
      });
    }
  }
  return values;
}

export function readConfig(types: TypeTable, context: SdkContext): Field[] | undefined {
  const file = context.parse("config/vars.d.ts");
  if (!file) return undefined;
  const scope = createScope(file, context);
  const fields = file.body.flatMap((statement) => {
    const node = declarationOf(statement);
    return (node.type === "VariableDeclaration" ? node.declarations : []).flatMap(({ id }) => {
      const type = id.typeAnnotation?.typeAnnotation;
      if (id.type !== "Identifier" || !type) return [];
      // A getter's type says whether it has a default, not whether the user must set it.
      return [readField({ name: id.name, type, optional: true, documented: statement }, scope)];
    });
  });
  applyValueFacts(fields, variableValues(context.parse("config/vars.js")));

  // The SDK declares these types for reading config, but a user meets them when setting it.
  const roots = fields.map((field) => field.type);
  for (const type of reachableTypes(roots, types)) {
    if (type.kind === "object") type.input ??= type.output;
  }
  return fields.sort(byName);
}
