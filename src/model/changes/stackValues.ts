import type { JsonObject } from "./stack";

/** The engine's mark on a value that is a secret, an asset or a resource reference. */
const SIGNATURE = "4dabf18193072939515e22adb298388d";

export function isSealed(value: object): boolean {
  return SIGNATURE in value;
}

export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives the value within a secret that was exported with `--show-secrets`. */
export function unseal(secret: JsonObject): unknown {
  return typeof secret.plaintext === "string" ? parsedJson(secret.plaintext) : secret.value;
}

/** The keys that the program set, without the defaults that a Terraform bridge filled in. */
export function setKeysOf(inputs: JsonObject): string[] {
  const filledIn: unknown[] = Array.isArray(inputs.__defaults) ? inputs.__defaults : [];
  return Object.keys(inputs).filter(
    (key) => key !== "__defaults" && inputs[key] !== null && !filledIn.includes(key),
  );
}
