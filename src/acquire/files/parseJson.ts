import * as z from "zod";
import { InputError } from "../../model/InputError";

/** Parses and checks a user's JSON. `kind` says what it should have been: "a catalog". */
export function parseJson<T>(text: string, schema: z.ZodType<T>, label: string, kind: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The excerpt that V8 quotes may span lines, or hold part of a URL's password.
    const message = (error as Error).message.replace(/, (\.\.\.)?".*/s, "");
    const cause = /^\s*</.test(text) ? "it is an HTML page" : message;
    throw new InputError(`${label} is not valid JSON: ${cause}.`);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = issue?.path.length ? ` at ${z.core.toDotPath(issue.path)}` : "";
  throw new InputError(`${label} is not ${kind}: ${issue?.message}${where}.`);
}
