import {
  isJsonObject,
  type JsonObject,
  type Stack,
  type StackResource,
} from "../../model/changes/stack";
import { InputError } from "../../model/InputError";
import { fromUrn, readList } from "./readList";

/** The start of a JSON object, in a form that no warning or prompt has. */
const OBJECT_START = /\{\s*"/g;
/** A key of an export, in JSON or YAML, whole or in part. */
const EXPORT_KEY = /(?:"|^\s*-?\s*)(?:deployment|checkpoint|inputs|outputs)"?:/m;
/** A top-level key of `Pulumi.dev.yaml`. */
const CONFIG_KEY = /^(?:config|encryptionsalt|encryptedkey|secretsprovider|environment):/m;
const STRING_OR_BRACE = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;

/** Whether a text is JSON or a part of an export, and so holds values. */
export function holdsValues(text: string): boolean {
  return (
    text.trimStart().startsWith("{") || text.search(OBJECT_START) >= 0 || EXPORT_KEY.test(text)
  );
}

/** The outermost objects in a text. A warning, a prompt or a fence may surround an export. */
function* objectsIn(text: string): Generator<string> {
  const [starts, marks] = [new RegExp(OBJECT_START), new RegExp(STRING_OR_BRACE)];
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    marks.lastIndex = start.index;
    let depth = 0;
    do {
      const mark = marks.exec(text)?.[0];
      if (mark === undefined) {
        yield text.slice(start.index);
        return;
      }
      depth += Number(mark === "{") - Number(mark === "}");
    } while (depth > 0);
    starts.lastIndex = marks.lastIndex;
    yield text.slice(start.index, marks.lastIndex);
  }
}

/** `pulumi stack export` writes a deployment; a self-managed back end stores a checkpoint. */
function deploymentOf(json: JsonObject): unknown {
  if (isJsonObject(json.checkpoint)) return json.checkpoint.latest ?? null;
  return json.deployment;
}

/** The parser's own message quotes the text around a fault, which may be a secret. */
function parsed(text: string): JsonObject | undefined {
  try {
    return JSON.parse(text) as JsonObject;
  } catch {
    return undefined;
  }
}

function findDeployment(text: string, label: string): unknown {
  const whole = text.trimStart().startsWith("{") ? parsed(text) : undefined;
  const objects = whole ? [whole] : [...objectsIn(text)].map(parsed);
  const deployments = objects
    .map((json) => json && deploymentOf(json))
    .filter((found) => found !== undefined);
  if (deployments.length > 1)
    throw new InputError(`${label} holds several exports. Give one at a time.`);
  if (
    deployments.length === 0 &&
    (objects.includes(undefined) || (objects.length === 0 && text.includes("{")))
  ) {
    throw new InputError(`${label} is not valid JSON. Is it cut off?`);
  }
  return deployments[0];
}

function readExport(text: string, label: string): StackResource[] {
  const deployment = findDeployment(text, label);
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
  if (text.trimStart().startsWith("<"))
    throw new InputError(`${label} is an HTML page, not a stack export.`);
  if (CONFIG_KEY.test(text) && !/^resources:/m.test(text)) {
    throw new InputError(
      `${label} is a stack's configuration, which lists no resources. Make an export with "pulumi stack export".`,
    );
  }
  if (holdsValues(text)) return { resources: readExport(text, label), isExport: true };
  const resources = readList(text);
  if (resources.length === 0) {
    throw new InputError(`${label} is not a stack export, and lists no token or URN.`);
  }
  return { resources, isExport: false };
}
