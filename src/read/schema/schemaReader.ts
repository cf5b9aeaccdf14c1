import { decodeText } from "../../acquire/files/decodeText";
import type { PackageBody } from "../../model/package";
import type { PackagePart, Reader } from "../readers";
import { readSchema } from "./readSchema";

/** A schema is one document, whose parsing is most of the work, so it is one part. */
export const schemaReader: Reader<null, PackageBody> = {
  open({ content, label, version, key }) {
    const bytes = content as Uint8Array;
    const pkg = readSchema(decodeText(bytes), { fileName: label, version });
    const { members, types, handWritten, warnings, ...info } = pkg;
    const part: PackagePart<PackageBody> = {
      source: { members, types, handWritten, warnings },
      size: bytes.length,
      digest: () => key,
      list: () => undefined,
      tokens: () => members.map(({ token }) => token),
      mentions: () => true,
    };
    return { info, frame: null, parts: [part] };
  },
  partReader: () => (body) => body,
};
