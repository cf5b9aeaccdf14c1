import { basename } from "node:path";
import type { Package } from "../model/package";
import { decodeText } from "./files/decodeText";

export async function readSchemaInput(
  bytes: Uint8Array,
  label: string,
  version?: string,
): Promise<Package> {
  const { readSchema } = await import("./schema/readSchema");
  return readSchema(decodeText(bytes), { fileName: basename(label), version });
}
