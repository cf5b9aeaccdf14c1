import { decodeText } from "../acquire/files/decodeText";
import type { Package } from "../model/package";
import { readSchema } from "./schema/readSchema";

export function readSchemaInput(bytes: Uint8Array, label: string, version?: string): Package {
  return readSchema(decodeText(bytes), { fileName: label, version });
}
