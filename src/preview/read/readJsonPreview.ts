import { isJsonObject, type JsonObject } from "../../model/changes/stack";
import { getOrMake } from "../../model/plainData";
import type { Mention, MentionedField, Paste, Step } from "../mention";
import { readComplaint } from "./complaints";
import { providerChange, resourceOfUrn, stepOfOperation, trendOf } from "./displayLines";
import { pathsIn } from "./freeText";
import { shortened } from "./logLines";

// `pulumi preview --json` prints one object with all the steps, and `pulumi up --json` prints an
// event on each line. In both, the engine itself says which fields force a replacement.

const objectIn = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});
const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textsIn = (value: unknown): string[] =>
  listIn(value).filter((item) => typeof item === "string");

function parsed(text: string): JsonObject {
  try {
    return objectIn(JSON.parse(text));
  } catch {
    return {};
  }
}

interface Report {
  steps: unknown[];
  diagnostics: unknown[];
}

function reportIn(lines: readonly string[]): Report | undefined {
  const events = lines.filter((line) => /^\s*\{"sequence":/.test(line)).map(parsed);
  if (events.length > 0) {
    const steps = events.map((event) => objectIn(event.resourcePreEvent).metadata);
    return { steps, diagnostics: events.map((event) => event.diagnosticEvent) };
  }
  const text = lines.join("\n");
  const start = text.search(/\{\s*"(?:config|steps|diagnostics)"/);
  const { steps, diagnostics } =
    start < 0 ? parsed("") : parsed(text.slice(start, text.lastIndexOf("}") + 1));
  return (steps ?? diagnostics)
    ? { steps: listIn(steps), diagnostics: listIn(diagnostics) }
    : undefined;
}

const SEGMENT = /\["((?:[^"\\]|\\.)*)"\]|[^.[\]]+/g;

/** As the engine's display would print it. */
function valueAt({ inputs }: JsonObject, path: string): string {
  let value = inputs;
  for (const [bare, quoted] of path.matchAll(SEGMENT))
    value = Array.isArray(value) ? value[Number(bare)] : objectIn(value)[quoted ?? bare];
  return typeof value === "object" || value === undefined ? "" : JSON.stringify(value);
}

function stepOfChange(kind: unknown): Step {
  if (String(kind).includes("replace")) return "replace";
  return kind === "add" ? "create" : kind === "delete" ? "delete" : "update";
}

function changesOf(step: JsonObject, before: JsonObject, after: JsonObject): MentionedField[] {
  const forcing = textsIn(step.replaceReasons ?? step.keys);
  const detailed = Object.entries(objectIn(step.detailedDiff)).map(
    ([path, diff]): [string, Step] => [
      path,
      stepOfChange(objectIn(diff).kind ?? objectIn(diff).diffKind),
    ],
  );
  const isSpelledOut = (name: string): boolean =>
    detailed.some(
      ([path, kind]) =>
        path.split(/[.[]/)[0] === name && (kind === "replace" || !forcing.includes(name)),
    );
  const summary = [...new Set([...textsIn(step.diffReasons ?? step.diffs), ...forcing])]
    .filter((name) => !isSpelledOut(name) && name !== "provider")
    .map((name): [string, Step] => [name, forcing.includes(name) ? "replace" : "update"]);
  return [...detailed, ...summary].map(([path, kind]) => {
    const old = valueAt(before, path);
    return {
      path,
      step: kind,
      value: old.replace(/^"|"$/g, ""),
      trend: trendOf(old, valueAt(after, path)),
      dependsOn: textsIn(objectIn(after.propertyDependencies)[path.split(/[.[]/)[0] ?? ""]),
    };
  });
}

function readStep(step: JsonObject, operation: string, mention: Mention): void {
  const [before, after] = [
    objectIn(step.oldState ?? step.old),
    objectIn(step.newState ?? step.new),
  ];
  if (mention.step !== "replace") mention.step = stepOfOperation(operation) ?? mention.step;
  if (typeof before.id === "string") mention.id = before.id;
  mention.isTainted ||= before.taint === true;
  mention.isRetained ||= before.retainOnDelete === true || operation === "discard-replaced";
  mention.isProtected ||= before.protect === true && after.protect !== false;
  mention.isAdopting ||= /^(?:read|import)-replacement/.test(operation);
  const [old, now] = [before.provider, after.provider];
  if (typeof old === "string" && typeof now === "string" && old !== now)
    mention.provider = providerChange(old, now);
  mention.fields = mention.fields.concat(changesOf(step, before, after));
}

/** Undefined where the lines are not the engine's JSON. */
export function readJsonPreview(lines: readonly string[]): Paste | undefined {
  const report = reportIn(lines);
  if (!report) return undefined;
  const mentions = new Map<string, Mention>();
  const mentionOf = (urn: string): Mention =>
    getOrMake(mentions, urn, () => {
      const { token, name } = resourceOfUrn(urn);
      return { token, name, urn, fields: [], complaints: [] };
    });
  for (const step of report.steps.map(objectIn)) {
    const { urn, op } = step;
    if (typeof urn === "string" && typeof op === "string" && stepOfOperation(op))
      readStep(step, op, mentionOf(urn));
  }
  for (const { urn, message, severity } of report.diagnostics.map(objectIn)) {
    if (typeof urn !== "string" || typeof message !== "string" || severity !== "error") continue;
    const { name, complaints, fields } = mentionOf(urn);
    for (const line of `error: ${message}`.split("\n").map(shortened)) {
      readComplaint(line, name, complaints);
      for (const path of pathsIn(line, false)) fields.push({ path, isGuess: true });
    }
  }
  return { mentions: [...mentions.values()], totals: {} };
}
