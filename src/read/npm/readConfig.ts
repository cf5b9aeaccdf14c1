import { reachableTypes } from "../../model/typeGraph";
import type { Field, TypeTable } from "../../model/types";
import { byName } from "../../model/words/text";
import { openFile } from "./fileScope";
import { applyValueFacts, readField } from "./readFields";
import type { SdkContext } from "./sdkContext";
import { parseConfigValues } from "./syntax/parseValues";

export const CONFIG_FILE = "config/vars.d.ts";

export function readConfig(types: TypeTable, context: SdkContext): Field[] | undefined {
  const scope = openFile(CONFIG_FILE, context);
  if (!scope) return undefined;
  // A getter's type says whether it has a default, not whether the user must set it.
  const fields = scope.declarations.constants.map((variable) =>
    readField({ ...variable, optional: true }, scope),
  );
  applyValueFacts(fields, context.read("config/vars.js", parseConfigValues));

  // The SDK declares these types for reading config, but a user meets them when setting it.
  const roots = fields.map((field) => field.type);
  for (const type of reachableTypes(roots, types)) {
    if (type.kind === "object") type.input ??= type.output;
  }
  return fields.sort(byName);
}
