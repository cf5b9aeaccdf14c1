import { decodeText } from "./decodeText";
import { readUserFile } from "./readUserFile";

/** A user's file as text, however it was saved. Every failure is an `InputError`. */
export async function readTextFile(path: string): Promise<string> {
  return decodeText(await readUserFile(path));
}
