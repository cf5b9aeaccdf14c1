import type { FieldNode } from "../../model/fieldTree";
import type { Scalar } from "../../model/types";
import { snakeWords } from "../../model/words/nameForms";

// Examples are tests, which must clean up after themselves and be reachable: they turn protection
// off and open doors. `Planner` keeps their switches out of a program. This is a second guard, for
// the values that must be given all the same, and it goes by their words.

/** Matches whole words of a name in snake case. */
const words = (list: string): RegExp =>
  new RegExp(`(?:^|_)(?:${list.trim().split(/\s+/).join("|")})(?:_|$)`);

const PROTECTS = words("protect(?:ion|ed)? prevent(?:ion)? (?:block|restrict|ignore)_public");
const GUARDS = words(`protect(?:ion|ed)? prevention secure security shielded encrypt\\w* ssl m?tls
  integrity audit backups? recovery verif\\w+ validation auth auth[nz] authori[sz]\\w+
  authenticat\\w+ iam`);
const NEGATES = words("disabled? no skip");
const RISKS = words(`destroy delete purge wipe force skip ignore bypass insecure unsafe untrusted
  unauthenticated anonymous public(?:ly)? legacy privileged locked allow_all suspend(?:ed)? paused?`);
const ERASES = words("force_(?:destroy|delete) delete_\\w*on_destroy purge wipe");

const HARMFUL_VALUE = words(`delete destroy purge wipe truncate drop force insecure unencrypted
  decrypted plaintext anonymous unauthenticated public allow_all traffic_all always_allow all_users
  all_authenticated_users tls_?v?_?1_[01] owner editor admin locked months? years? annual`);
const SWITCHED_OFF = words("disabled? none off inherited");
const EVERYONE = /^(?:\*|0\.0\.0\.0\/0|::\/0)$/;

/** A bare `enabled` says nothing without the name of its block. */
function subjectOf({ field, parent }: FieldNode): string {
  const isBare = /^(?:(?:en|dis)abled?|mode|state|type)$/.test(field.name);
  return snakeWords(isBare && parent ? `${parent.field.name}_${field.name}` : field.name);
}

/** The setting of a flag that deletes or weakens something, if either does. */
export function harmfulSetting(node: FieldNode): boolean | undefined {
  if (node.field.type.kind !== "boolean") return undefined;
  const subject = subjectOf(node);
  if (NEGATES.test(subject) && GUARDS.test(subject)) return true;
  if (node.field.name === "disabled") return true;
  if (PROTECTS.test(subject)) return false;
  if (RISKS.test(subject)) return true;
  const isOnByDefault = (node.field.rules?.default ?? node.field.default) === true;
  return isOnByDefault && GUARDS.test(subject) ? false : undefined;
}

/** Whether a flag lets data be erased, as `forceDestroy` does. */
export function erasesData(node: FieldNode): boolean {
  return harmfulSetting(node) === true && ERASES.test(subjectOf(node));
}

export function isHarmful(node: FieldNode, value: Scalar): boolean {
  if (typeof value !== "string") return value === harmfulSetting(node);
  const text = value
    .split(/[^\p{L}\p{Nd}]/u)
    .map(snakeWords)
    .join("_");
  if (EVERYONE.test(value) || (HARMFUL_VALUE.test(text) && !NEGATES.test(text))) return true;
  return SWITCHED_OFF.test(text) && GUARDS.test(subjectOf(node));
}
