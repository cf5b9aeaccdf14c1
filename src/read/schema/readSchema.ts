import { markTakenArgsNames, type Member } from "../../model/member";
import type { Package } from "../../model/package";
import type { Named, Side, TypeRef } from "../../model/types";
import { byId, upperFirst } from "../../model/words/text";
import { memoisedCleaner } from "../prose/cleanDescription";
import { fitDocs } from "../prose/fitDocs";
import { functionName } from "../sdk/sdkMembers";
import { parseSchemaText } from "./parseSchemaText";
import { objectSource, readFields } from "./readFields";
import { readFunction, readResource } from "./readMembers";
import { readPackageInfo, type SchemaOrigin } from "./readPackageInfo";
import { primitiveOf } from "./readTypeRef";
import { readTypes } from "./readTypes";
import type { Declaration, SchemaContext } from "./SchemaContext";
import { SchemaNode } from "./SchemaNode";
import { TokenNames, UniqueIds, type TokenName } from "./TokenNames";

const PROVIDER: TokenName = { id: "Provider", module: "", name: "Provider", namespace: "" };

function withoutNamespace({ namespace, ...named }: TokenName): Named {
  return named;
}

function declare(section: SchemaNode, names: TokenNames, ids: UniqueIds): Map<string, Declaration> {
  return new Map(
    section
      .entries()
      .map((node) => [node.key, { node, name: names.nameOf(node, upperFirst, ids) }]),
  );
}

/** Pulumi keeps only a provider's string outputs, since it passes other settings as JSON text. */
function asProvider(resource: Member, config: SchemaNode, context: SchemaContext): Member {
  // Whatever the metaschema says, `defaults` lists the required variables.
  const source = { properties: config.get("variables"), required: config.get("defaults") };
  const variables = readFields(source, "argument", context);
  return {
    ...resource,
    role: "provider",
    outputs: resource.outputs.filter(({ type }) => primitiveOf(type, context) === "string"),
    ...(variables.length > 0 && { config: variables }),
  };
}

function readResources(root: SchemaNode, context: SchemaContext): Member[] {
  const functions = root.get("functions");
  return [...context.resources].map(([token, { node, name }]) => {
    const source = { node, token, named: withoutNamespace(name), functions };
    const resource = readResource(source, context);
    return name === PROVIDER ? asProvider(resource, root.get("config"), context) : resource;
  });
}

/** The types through which the members lead into the named types, on each side. */
function rootsOf(members: readonly Member[], context: SchemaContext): Record<Side, TypeRef[]> {
  const all = members.flatMap((member) => [member, ...(member.methods ?? [])]);
  const stateInputs = [...context.resources.values()].flatMap(({ node }) =>
    readFields(objectSource(node.get("stateInputs")), "input", context),
  );
  const inputs = all.flatMap((member) => [...member.inputs, ...(member.config ?? [])]);
  return {
    input: [...inputs, ...stateInputs].map(({ type }) => type),
    output: all.flatMap(({ outputs, returns }) => returns ?? outputs.map(({ type }) => type)),
  };
}

/** Reads a Pulumi package schema, in JSON or YAML. Throws `InputError` where it is invalid. */
export function readSchema(text: string, origin: SchemaOrigin): Package {
  const root = SchemaNode.root(parseSchemaText(text, origin.fileName), origin.fileName);
  const info = readPackageInfo(root, origin);
  const names = new TokenNames(root, info.name);
  const memberIds = new UniqueIds();
  memberIds.claim(PROVIDER.id, root);
  const resources = declare(root.get("resources"), names, memberIds);
  // An extension package adds to another package's provider.
  if (!root.get("extensionParameterization").exists) {
    resources.set(`pulumi:providers:${info.name}`, { node: root.get("provider"), name: PROVIDER });
  }
  const declared = declare(root.get("types"), names, new UniqueIds());
  const nodejs = root.get("language").get("nodejs");
  const context: SchemaContext = {
    packageName: info.name,
    types: declared,
    enumBases: new Map(
      [...declared.values()].map(({ name, node }) => [name.id, node.get("type").text()]),
    ),
    resources,
    collapsesOutputUnions: nodejs.get("disableUnionOutputTypes").flag() ?? false,
    guaranteesOutputs: nodejs.get("compatibility").text() === "kubernetes20",
    clean: memoisedCleaner(),
  };

  const members = readResources(root, context);
  const methodTokens = new Set(members.flatMap(({ methods = [] }) => methods.map((m) => m.token)));
  for (const node of root.get("functions").entries()) {
    if (methodTokens.has(node.key)) continue;
    const named = withoutNamespace(names.nameOf(node, functionName, memberIds));
    members.push(readFunction(node, "function", named, context));
  }
  const { types, usedAsInputs } = readTypes(rootsOf(members, context), context);
  fitDocs(members, types);
  // An SDK has no class for an unused type, so such a type takes no `…Args` name.
  markTakenArgsNames(members, usedAsInputs);
  return { ...info, members: members.sort(byId), types, handWritten: [], warnings: root.warnings };
}
