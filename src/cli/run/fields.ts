import { neutralTypeText } from "../../languages/typeText";
import { type FieldNode, rootNodes, walkNodes } from "../../model/fieldTree";
import { fieldsOn, type Member } from "../../model/member";
import type { Package } from "../../model/package";
import { effectiveType } from "../../model/rules/nodeFacts";
import { SIDES, typeTable } from "../../model/types";
import { Service } from "../../service/Service";
import { selectMembers } from "../../service/selectMembers";
import type { FieldsOptions } from "../commands/fields";
import { fieldRow, markersOf, type RowScope } from "../show/fieldRow";
import { terminalLine, terminalText, writeLines } from "../terminal/output";
import { printWarnings, reportWarnings } from "../terminal/reportWarnings";

/** Paths longer than this do not push the other rows' types to the right. */
const PATH_WIDTH = 56;

function* fieldsAsJsonl(pkg: Package, members: Member[], depth?: number): Generator<string> {
  const types = typeTable(pkg.types);
  for (const member of members) {
    for (const side of SIDES) {
      for (const node of walkNodes(rootNodes(member, side), types, depth))
        yield terminalText(JSON.stringify(fieldRow(node, { info: pkg, types, member })));
    }
  }
}

function rowText(node: FieldNode, scope: RowScope): string {
  const type = neutralTypeText(effectiveType(node), scope.types);
  const markers = markersOf(node, scope, node.field.required === true).join(", ");
  return `    ${terminalLine(node.path).padEnd(PATH_WIDTH)}  ${type.padEnd(14)}  ${markers}`.trimEnd();
}

function* fieldsAsText(pkg: Package, members: Member[], depth?: number): Generator<string> {
  const types = typeTable(pkg.types);
  for (const member of members) {
    if (member !== members[0]) yield "";
    const deprecated = member.deprecated === undefined ? "" : ", deprecated";
    yield terminalLine(`${member.id} (${member.kind} ${member.token}${deprecated})`);
    for (const side of SIDES) {
      if (fieldsOn(member, side).length > 0) yield side === "input" ? "  Inputs" : "  Outputs";
      for (const node of walkNodes(rootNodes(member, side), types, depth))
        yield rowText(node, { info: pkg, types, member });
    }
    if (member.returns) yield `  Returns ${neutralTypeText(member.returns, types)}`;
  }
}

export async function runFields(
  source: string,
  names: string[],
  options: FieldsOptions,
): Promise<void> {
  const version = await new Service().version(source, { providerSource: options.providerSource });
  const { pkg, members } = await selectMembers(version, names);
  if (options.warnings) printWarnings(await version.excerpt(), Infinity);
  else reportWarnings(pkg, names.length > 0 ? members : undefined);
  const report = options.format === "jsonl" ? fieldsAsJsonl : fieldsAsText;
  await writeLines(report(pkg, members, options.depth));
}
