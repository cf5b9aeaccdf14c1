import type { Likelihood } from "../../compare/narrow/meetsInputs";
import { NAMING } from "../../languages/naming";
import type { Change } from "../../model/changes/change";
import type { TypeRef, TypeTable } from "../../model/types";
import { fieldSpelled } from "../../program/programInputs";
import type { ProgramValue, Use } from "../../program/reading";
import { converted } from "../conversions";
import type { Checking } from "../Diagnostic";
import type { MemberUpgrade } from "../Upgrade";

interface Judge {
  types: TypeTable;
  spell: Use["spell"];
  /** Whether a value of unknown type counts as fitting. */
  unknownFits: boolean;
  /** Whether a scalar that the bridge converts counts as fitting. */
  converts?: true;
}

function fits(value: ProgramValue, type: TypeRef, judge: Judge): boolean {
  const inner = (held: ProgramValue, as: TypeRef): boolean => fits(held, as, judge);
  if (value.kind === "absent" || type.kind === "any") return true;
  if (value.kind === "either") return value.options.every((option) => inner(option, type));
  if (type.kind === "union") return type.options.some((option) => inner(value, option));
  const named = type.kind === "named" ? judge.types.get(type.id) : undefined;
  switch (value.kind) {
    case "literal":
      if (judge.converts && !named) return converted(value.value, type, judge.types) !== undefined;
      if (named?.kind === "enum") return named.values.some((one) => one.value === value.value);
      return type.kind === "integer"
        ? Number.isInteger(value.value)
        : type.kind === typeof value.value;
    case "unknown":
      return value.type
        ? value.type === (type.kind === "integer" ? "number" : type.kind)
        : judge.unknownFits;
    case "output":
      return judge.unknownFits;
    case "list":
      return type.kind === "array" && value.items.every((item) => inner(item, type.items));
    case "object": {
      if (type.kind === "map") {
        if (value.madeBy || (value.openAt && !judge.unknownFits)) return false;
        return value.entries.every((entry) => inner(entry.value, type.items));
      }
      const fields = named?.kind === "object" ? named.input : undefined;
      return (
        fields !== undefined &&
        value.entries.every(({ key }) => fieldSpelled(fields, key, judge.spell))
      );
    }
  }
}

/** Whether some values of the old type are of the new one too. */
function overlaps(was: TypeRef, is: TypeRef): boolean {
  if ("items" in was && "items" in is && was.kind === is.kind) return overlaps(was.items, is.items);
  return (
    was.kind === "any" ||
    was.kind === "union" ||
    was.kind === is.kind ||
    (was.kind === "number" && is.kind === "integer")
  );
}

function isPlain(value: ProgramValue): boolean {
  if (value.kind === "either") return value.options.every(isPlain);
  return value.kind === "list"
    ? value.items.every(({ kind }) => kind === "literal")
    : value.kind !== "output" && value.kind !== "unknown";
}

/** Whether a value is wrong for a field's new type. It is not, once the code has been upgraded. */
export function misfits(
  { upgrade, language }: Checking,
  subject: MemberUpgrade,
  change: Change,
  value: ProgramValue,
): Likelihood {
  const [was, is] = upgrade.inputsChangedBy(subject, change);
  if (!was || !is) return "yes";
  if (change.says.what === "refusesOutputs")
    return isPlain(value) ? "no" : value.kind === "output" ? "yes" : "maybe";
  if (is.constant !== undefined) {
    return value.kind !== "literal" ? "maybe" : value.value === is.constant ? "no" : "yes";
  }
  const judge = { types: upgrade.after.types, spell: NAMING[language].spell };
  if (fits(value, is.type, { ...judge, unknownFits: false })) return "no";
  return overlaps(was.type, is.type) && fits(value, is.type, { ...judge, unknownFits: true })
    ? "maybe"
    : "yes";
}

/** Whether a value that a new type refuses is one that the bridge converts. */
export function fitsOnceConverted(
  { upgrade, language }: Checking,
  value: ProgramValue,
  type: TypeRef,
): boolean {
  const { spell } = NAMING[language];
  return fits(value, type, {
    types: upgrade.after.types,
    spell,
    unknownFits: false,
    converts: true,
  });
}
