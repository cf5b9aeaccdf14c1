import { tokenOfUrn } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import { STEPS, type Step } from "./lines";
import type { Mention } from "./readPaste";

interface JsonStep {
  op?: unknown;
  urn?: unknown;
  diffReasons?: unknown;
  replaceReasons?: unknown;
  detailedDiff?: Record<string, { kind?: unknown } | null> | null;
}

/** The engine's words for resources and for fields: `create-replacement`, `add`, `update-replace`. */
function stepOf(word: unknown): Step | undefined {
  if (typeof word !== "string") return undefined;
  if (word.includes("replace")) return "replace";
  return word === "add" ? "create" : STEPS.find((step) => step === word);
}

const textsIn = (list: unknown): string[] =>
  Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];

function stepsIn(text: string): (JsonStep | null)[] | undefined {
  const start = text.search(/\{\s*"(?:config|steps)"/);
  if (start < 0) return undefined;
  try {
    const { steps } = JSON.parse(text.slice(start, text.lastIndexOf("}") + 1)) as {
      steps?: unknown;
    };
    return Array.isArray(steps) ? (steps as (JsonStep | null)[]) : undefined;
  } catch {
    return undefined;
  }
}

/** Reads `pulumi preview --json`, in which the engine itself says which fields force a replacement. */
export function readJsonPreview(text: string): Mention[] | undefined {
  const steps = stepsIn(text);
  if (!steps) return undefined;
  const mentions = new Map<string, Mention>();
  for (const { op, urn, diffReasons, replaceReasons, detailedDiff } of steps.map(
    (step) => step ?? {},
  )) {
    if (typeof urn !== "string" || op === "same") continue;
    const mention = getOrMake(mentions, urn, (): Mention => ({
      token: tokenOfUrn(urn),
      name: urn.split("::")[3],
      step: stepOf(op),
      fields: [],
    }));
    const detailed = Object.entries(detailedDiff ?? {}).map(([path, diff]) => ({
      path,
      step: stepOf(diff?.kind),
    }));
    const forcing = textsIn(replaceReasons);
    const summary = [...new Set([...textsIn(diffReasons), ...forcing])].map((path) => ({
      path,
      step: forcing.includes(path) ? ("replace" as const) : ("update" as const),
    }));
    mention.fields = mention.fields.concat(detailed.length > 0 ? detailed : summary);
  }
  return [...mentions.values()];
}
