import { posix } from "node:path";
import { nearestNode, rootNodes } from "../../model/fieldTree";
import type { Member } from "../../model/member";
import { qualify } from "../../model/names";
import { SIDES, type Named, type TypeTable } from "../../model/types";
import { collectInterfaces } from "./collectInterfaces";
import { createScope, moduleOfFolder } from "./createScope";
import { declarationOf } from "./parseFile";
import { memberDocs, readResource } from "./readResource";
import { readRuntime } from "./readRuntime";
import { readSignature } from "./readSignature";
import type { SdkContext } from "./sdkContext";

function markReplacing(member: Member, paths: readonly string[], types: TypeTable): void {
  for (const written of paths) {
    const path = written.replace(/\[\*\]|\.\*/g, "");
    for (const side of SIDES) {
      const node = nearestNode(rootNodes(member, side), path, types);
      if (node?.path === path) node.field.replaces = "sdk";
    }
  }
}

/** Reads a declaration file with its JavaScript twin, and reports what is neither kind of member. */
export function readMemberFile(path: string, types: TypeTable, context: SdkContext): Member[] {
  const file = context.parse(path);
  const script = context.parse(path.replace(/\.d\.ts$/, ".js"));
  if (!file) return [];
  const runtime = script && readRuntime(script);
  const scope = { ...createScope(file, context), interfaces: collectInterfaces(file.body) };
  const module = moduleOfFolder(posix.dirname(path));
  const named = (name: string): Named => ({ id: qualify(module, name), module, name });
  const functions = file.body.flatMap((statement) => {
    const node = declarationOf(statement);
    return node.type === "TSDeclareFunction" && node.id ? [node.id.name] : [];
  });

  const members: Member[] = [];
  const passedOver = new Set<string>();
  for (const statement of file.body) {
    const node = declarationOf(statement);
    if (node.type === "ClassDeclaration" && node.id) {
      const facts = runtime?.classes.get(node.id.name);
      if (facts?.token === undefined) {
        passedOver.add(node.id.name);
        continue;
      }
      const resource = readResource(
        named(node.id.name),
        node,
        { ...facts, token: facts.token },
        scope,
      );
      markReplacing(resource, facts.replaceOnChanges, types);
      members.push({ ...resource, ...memberDocs(file.docBefore(statement)) });
    } else if (node.type === "TSDeclareFunction" && node.id) {
      const result = node.returnType
        ? file.text.slice(node.returnType.start, node.returnType.end)
        : "";
      const isOutputForm = node.id.name.endsWith("Output") && result.includes("pulumi.Output<");
      const name = isOutputForm ? node.id.name.slice(0, -"Output".length) : node.id.name;
      if (isOutputForm && functions.includes(name)) continue;
      const call = runtime?.functions.get(node.id.name);
      if (!call) {
        passedOver.add(node.id.name);
        continue;
      }
      const directOnly = functions.includes(`${name}Output`) ? undefined : "direct";
      members.push({
        kind: "function",
        ...named(name),
        token: call.token,
        ...readSignature(node, scope, call.argumentNames),
        onlyForm: isOutputForm ? "output" : directOnly,
        ...memberDocs(file.docBefore(statement)),
      });
    }
  }
  if (passedOver.size > 0) {
    const names = [...passedOver].join(", ");
    context.warn(path, `Not shown, being hand-written code with no Pulumi token: ${names}.`);
  }
  return members;
}
