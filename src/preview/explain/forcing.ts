import { childNodes, lineageOf, walkNodes } from "../../model/fieldTree";
import type { Knowledge } from "../../model/package";
import { groupBy } from "../../model/plainData";
import { canReplace, replacementOf } from "../../model/rules/nodeFacts";
import type { ReplacesWhen } from "../../model/rules/rules";
import type { TypeTable } from "../../model/types";
import type { FieldCause, Forcing } from "../explanation";
import type { MentionedField } from "../mention";
import type { ResolvedField, Subject } from "./resolveFields";

export interface Schema {
  types: TypeTable;
  knows: Knowledge;
}

interface Verdict extends Pick<FieldCause, "when" | "isBeneath"> {
  forces: Forcing;
}

/** A changed field of a replaced resource. */
export interface WeighedChange extends Verdict {
  path: string;
  /** As the option `ignoreChanges` takes it: `disks[*].size`. */
  optionPath: string;
  lines: MentionedField[];
}

/** Tests a field's condition on the pasted change. */
function meets(when: ReplacesWhen, { step, lines }: ResolvedField): Forcing {
  const isUnknown = lines.some(({ trend }) => trend === "unknown");
  if (when === "sometimes") return "maybe";
  if (when === "removed") {
    // A list or a map that only loses an item may still be there.
    const [own, ...items] = lines;
    if (own?.step === "delete") return "yes";
    return isUnknown || items.some((item) => item.step === "delete") ? "maybe" : "not declared";
  }
  if (lines.some(({ trend }) => trend === when)) return "yes";
  const isOpposite = step === "update" && !isUnknown && lines.some(({ trend }) => trend);
  return isOpposite ? "not declared" : "maybe";
}

const DEEPEST = 8;
/** Some blocks have a million paths. */
const MAX_VISITS = 5000;

function verdictOn(
  field: ResolvedField,
  isSpelledOut: boolean,
  schema: Schema,
): Verdict | undefined {
  const { node, step } = field;
  const own = replacementOf(node, "resource", schema.knows);
  const when = own?.answer === "conditional" ? own.when : undefined;
  if (step === "replace")
    return { forces: "yes", when: when && meets(when, field) === "yes" ? when : undefined };
  if (step === undefined || own === undefined) return undefined;
  const children = childNodes(node, schema.types);
  // A block's own rule is about adding or removing it, and says nothing of its fields.
  const isWhole = children.length === 0 || step !== "update";
  if (own.answer === "yes" && isWhole) return { forces: "yes" };
  const met = when && meets(when, field);
  if (met && (children.length === 0 || met !== "not declared")) return { forces: met, when };
  if (isSpelledOut) return undefined;
  let [isUnknown, visits] = [own.answer === "unknown", 0];
  for (const beneath of walkNodes(children, schema.types, node.depth + DEEPEST)) {
    const replacement = replacementOf(beneath, "resource", schema.knows);
    if (canReplace(replacement)) return { forces: "maybe", isBeneath: true };
    isUnknown ||= replacement?.answer === "unknown" || ++visits > MAX_VISITS;
    if (visits > MAX_VISITS) break;
  }
  if (own.answer === "yes") return { forces: "maybe", isBeneath: true };
  return { forces: isUnknown ? "unknown" : "not declared" };
}

function optionPathOf({ node }: ResolvedField): string {
  return lineageOf(node)
    .map((at) => {
      const holdsItems = at !== node && ["array", "map"].includes(at.field.type.kind);
      return holdsItems ? `${at.field.name}[*]` : at.field.name;
    })
    .join(".");
}

/** Without a schema, only a resource's own fields can be told from the keys of a map. */
function changesAsWritten(fields: readonly MentionedField[]): WeighedChange[] {
  const changed = fields.filter(({ step, path }) => step && !path.startsWith("__"));
  return [...groupBy(changed, ({ path }) => path.split(/[.[]/)[0] ?? "")].map(([path, lines]) => ({
    path,
    optionPath: path,
    lines,
    forces: lines.some(({ step }) => step === "replace") ? "yes" : "unknown",
  }));
}

/** Which of a replaced resource's changed fields force that. */
export function weighChanges({ mention, place, fields }: Subject, schema: Schema): WeighedChange[] {
  const parents = new Set(
    fields.flatMap(({ node }) =>
      lineageOf(node)
        .slice(0, -1)
        .map(({ path }) => path),
    ),
  );
  const changes = place
    ? fields.flatMap((field): WeighedChange[] => {
        const { path } = field.node;
        const verdict = verdictOn(field, parents.has(path), schema);
        return verdict
          ? [{ path, optionPath: optionPathOf(field), lines: field.lines, ...verdict }]
          : [];
      })
    : changesAsWritten(mention.fields);
  const isStated = ({ lines }: WeighedChange): boolean =>
    lines.some(({ step }) => step === "replace");
  // Where the engine gives its reasons, it gives them all.
  return changes.some(isStated)
    ? changes.map((change) => (isStated(change) ? change : { ...change, forces: "not declared" }))
    : changes;
}
