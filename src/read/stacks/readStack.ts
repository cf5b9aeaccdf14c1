import { tokenOfUrn } from "../../model/ids";
import { InputError } from "../../model/InputError";
import { isJsonObject, type JsonObject, type Stack, type StackResource } from "../../model/stack";

const TOKEN = /^[\w-]+:[\w./-]*:[A-Za-z_][\w.-]*$/;
const SDK_NAME = /^(?:[a-z]\w*\.)+(?:[A-Z]|get)\w*$/;

function fromUrn(urn: string): StackResource[] {
  const type = tokenOfUrn(urn);
  return type ? [{ type, urn }] : [];
}

/** A name within a URN may hold spaces, so a URN runs to the next one or to the end of its line. */
function readList(text: string): StackResource[] {
  return text.split(/[\r\n]+|(?=urn:pulumi:)/).flatMap((piece) => {
    if (piece.startsWith("urn:pulumi:")) {
      return fromUrn((piece.split(/["\t]/)[0] ?? "").trim().replace(/,$/, ""));
    }
    const words = piece.split(/[\s,;"'`[\]]+/);
    return words
      .filter((word) => TOKEN.test(word) || SDK_NAME.test(word))
      .map((type) => ({ type }));
  });
}

/** `pulumi stack export` writes a deployment; a self-managed back end stores a checkpoint. */
function deploymentOf(json: JsonObject): unknown {
  if (isJsonObject(json.checkpoint)) return json.checkpoint.latest ?? null;
  return json.deployment;
}

function readExport(text: string, label: string): StackResource[] {
  let json: JsonObject;
  try {
    json = JSON.parse(text) as JsonObject;
  } catch {
    // The parser's own message quotes the text around the fault, which may be a secret.
    throw new InputError(`${label} is not valid JSON. Is it cut off?`);
  }
  const deployment = deploymentOf(json);
  const resources =
    deployment === null ? [] : isJsonObject(deployment) && (deployment.resources ?? []);
  if (!Array.isArray(resources)) {
    throw new InputError(
      `${label} is not a stack export: it has no deployment.resources. Make one with "pulumi stack export".`,
    );
  }
  return resources.flatMap((resource: unknown, at): StackResource[] => {
    const { urn, inputs, external, delete: isLeaving } = isJsonObject(resource) ? resource : {};
    const [found] = typeof urn === "string" ? fromUrn(urn) : [];
    if (!found) throw new InputError(`${label} is not a stack export: resource ${at} has no URN.`);
    if (isLeaving) return [];
    // A resource that the program only looks up is not configured by it.
    return [external ? found : { ...found, inputs: isJsonObject(inputs) ? inputs : {} }];
  });
}

/** Reads a stack export, or any text that lists tokens or URNs. */
export function readStack(text: string, label: string): Stack {
  const start = text.trimStart().charAt(0);
  if (start === "{") return { resources: readExport(text, label), isExport: true };
  if (start === "<") throw new InputError(`${label} is an HTML page, not a stack export.`);
  const resources = readList(text);
  if (resources.length === 0) {
    throw new InputError(`${label} is not a stack export, and lists no token or URN.`);
  }
  return { resources, isExport: false };
}
