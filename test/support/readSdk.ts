import { InputError } from "../../src/model/InputError";
import { openSdk, sdkReader } from "../../src/read/npm/readSdk";
import { wholeSdk } from "../../src/read/npm/splitSdk";

/** An SDK read as one part, against which reading it in parts is tested. */
export function readSdk(files) {
  const { info, frame, parts, whyEmpty } = openSdk(files, wholeSdk);
  const body = sdkReader.partReader(frame)(parts[0].source);
  if (body.members.length === 0) throw new InputError(whyEmpty(body.warnings));
  return { ...info, ...body };
}
