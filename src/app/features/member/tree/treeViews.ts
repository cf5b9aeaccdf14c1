import { argsClassName, memberName, objectTypeName } from "../../../../languages/names";
import type { ProseScope } from "../../../../languages/spellProse";
import type { TypeTextContext } from "../../../../languages/typeText";
import { rootNodes, typeRootNodes, type FieldNode } from "../../../../model/fieldTree";
import type { Member } from "../../../../model/member";
import { SIDES, type ObjectType, type Side, type TypeTable } from "../../../../model/types";
import { upperFirst } from "../../../../model/words/text";
import type { Params } from "../../../shared/navigation/places";

/** One tree of a page. */
export interface TreeView {
  label: string;
  /** What tells it from the page's other trees in the URL. */
  params: Params;
  side: Side;
  roots: FieldNode[];
  /** The member or method whose fields these are. */
  owner?: Member;
  /** The fields that its descriptions may name. */
  fields: ProseScope["member"];
  note?: string;
  holder: (naming: TypeTextContext) => string | undefined;
}

const SIDE_LABELS = { input: "Inputs", output: "Outputs" };

function sideParams(side: Side): Params {
  return { side: side === "output" ? side : undefined };
}

function sideView(owner: Member, side: Side, types: TypeTable): TreeView {
  const returned =
    side === "output" && owner.returns?.kind === "named" ? types.get(owner.returns.id) : undefined;
  const implicit = owner.role === "component" ? "urn" : "id and urn";
  const isMethod = owner.kind === "method";
  const resultName = owner.kind === "resource" ? owner.name : `${upperFirst(owner.name)}Result`;
  return {
    label: SIDE_LABELS[side],
    params: { ...sideParams(side), method: isMethod ? owner.name : undefined },
    side,
    roots: returned?.kind === "object" ? typeRootNodes(returned, side) : rootNodes(owner, side),
    owner,
    fields: owner,
    note: side === "output" && owner.kind === "resource" ? `Also ${implicit}` : undefined,
    holder: ({ language }) =>
      side === "input" ? argsClassName(owner, language) : (returned?.name ?? resultName),
  };
}

export function memberViews(member: Member, types: TypeTable): TreeView[] {
  const fields = { inputs: member.config ?? [], outputs: [] };
  const config: TreeView = {
    label: "Configuration",
    params: { tab: "config" },
    side: "input",
    roots: rootNodes(fields, "input"),
    fields,
    holder: () => undefined,
  };
  return [
    ...SIDES.map((side) => sideView(member, side, types)),
    ...(config.roots.length > 0 ? [config] : []),
    ...(member.methods ?? []).flatMap((method) =>
      SIDES.map((side) => sideView(method, side, types)),
    ),
  ];
}

export function typeViews(type: ObjectType): TreeView[] {
  const fields = { inputs: type.input ?? [], outputs: type.output ?? [] };
  return SIDES.filter((side) => type[side]).map((side) => ({
    label: `As an ${side}`,
    params: sideParams(side),
    side,
    roots: typeRootNodes(type, side),
    fields,
    holder: (naming) => objectTypeName(type, naming),
  }));
}

export function viewLabel(
  { label, owner, side }: TreeView,
  language: TypeTextContext["language"],
): string {
  if (owner?.kind !== "method") return label;
  return `${memberName(owner, language)}(${side === "input" ? "…)" : ") result"}`;
}
