import { decodeText } from "../../acquire/files/decodeText";
import type { LoadedInput } from "../../acquire/openSource";
import type { OpenedPackage } from "../readers";
import { readSchema } from "./readSchema";

/** A schema is one document, whose parsing is most of the work, so it is always read whole. */
export function openSchemaInput({ content, label, version }: LoadedInput): OpenedPackage {
  const pkg = readSchema(decodeText(content as Uint8Array), { fileName: label, version });
  const { members, types, handWritten, warnings, ...info } = pkg;
  return {
    info,
    readWhole: () => ({ members, types, handWritten, warnings }),
    split: () => undefined,
  };
}
