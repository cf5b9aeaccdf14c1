import type { Package } from "../model/package";
import { decodeText } from "./files/decodeText";
import { readSchema } from "./schema/readSchema";

export function readSchemaInput(bytes: Uint8Array, label: string, version?: string): Package {
  return readSchema(decodeText(bytes), { fileName: label, version });
}
