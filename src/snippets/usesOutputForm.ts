import type { Member } from "../model/member";

/**
 * Whether a snippet calls `getXOutput`, which takes other resources' outputs as arguments. Without
 * arguments it gains nothing, and older SDKs do not declare it.
 */
export function usesOutputForm(member: Member): boolean {
  if (member.onlyForm) return member.onlyForm === "output";
  return member.inputs.length > 0 && (member.outputs.length > 0 || member.returns !== undefined);
}
