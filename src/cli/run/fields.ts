import { rootNodes, secrecyOf, walkNodes, type FieldNode } from "../../model/fieldTree";
import { fieldsOn, type Member } from "../../model/member";
import { argsClassName, fieldName, objectTypeName } from "../../model/names";
import type { Package } from "../../model/package";
import { SIDES, typeTable, type Side, type TypeTable } from "../../model/types";
import { neutralTypeText } from "../../model/typeText";
import { terminalLine, terminalText } from "../terminal/output";

/** A row of `fields --format jsonl`. */
interface FieldRow {
  token: string;
  side: Side;
  path: string;
  type: string;
  required: boolean;
  outputOnly: boolean;
  deprecated: boolean;
  secret: boolean | null;
  python: string;
  pythonClass: string | null;
}

/** Paths longer than this do not push the other rows' types to the right. */
const PATH_WIDTH = 56;

function pythonClassOf(
  { side, holders: [holder] }: FieldNode,
  member: Member,
  { sdk }: Package,
): string | null {
  if (side === "output") return null;
  if (!holder) return argsClassName(member, "python") ?? null;
  const inFunction = member.kind !== "resource";
  return objectTypeName(holder, { language: "python", side, sdk, inFunction });
}

function* rowsOf(
  pkg: Package,
  types: TypeTable,
  member: Member,
  side: Side,
  depth?: number,
): Generator<FieldRow> {
  for (const node of walkNodes(rootNodes(member, side), types, depth)) {
    yield {
      token: member.token,
      side,
      path: node.path,
      type: neutralTypeText(node.field.type, types),
      required: node.field.required === true,
      outputOnly: node.outputOnly !== undefined,
      deprecated: node.field.deprecated !== undefined,
      secret: secrecyOf(node, member.kind, pkg.knows),
      python: fieldName(node.field, "python"),
      pythonClass: pythonClassOf(node, member, pkg),
    };
  }
}

export function* fieldsAsJsonl(pkg: Package, members: Member[], depth?: number): Generator<string> {
  const types = typeTable(pkg.types);
  for (const member of members) {
    for (const side of SIDES) {
      for (const row of rowsOf(pkg, types, member, side, depth))
        yield terminalText(JSON.stringify(row));
    }
  }
}

function rowText({ side, path, type, required, outputOnly, deprecated, secret }: FieldRow): string {
  const markers = [
    required && side === "input" && "required",
    !required && side === "output" && "may be absent",
    outputOnly && "output-only",
    deprecated && "deprecated",
    secret && "secret",
  ].filter(Boolean);
  return `    ${terminalLine(path).padEnd(PATH_WIDTH)}  ${type.padEnd(14)}  ${markers.join(", ")}`.trimEnd();
}

export function* fieldsAsText(pkg: Package, members: Member[], depth?: number): Generator<string> {
  const types = typeTable(pkg.types);
  for (const member of members) {
    if (member !== members[0]) yield "";
    const deprecated = member.deprecated === undefined ? "" : ", deprecated";
    yield terminalLine(`${member.id} (${member.kind} ${member.token}${deprecated})`);
    for (const side of SIDES) {
      if (fieldsOn(member, side).length > 0) yield side === "input" ? "  Inputs" : "  Outputs";
      for (const row of rowsOf(pkg, types, member, side, depth)) yield rowText(row);
    }
    if (member.returns) yield `  Returns ${neutralTypeText(member.returns, types)}`;
  }
}
