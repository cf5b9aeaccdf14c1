import type { RELATIONS } from "../../../src/read/rules/terraform/declared";
import type { Complaint } from "../plugin/Provider";

// The rules that the Plugin SDK and the Plugin Framework state in the words of their errors.

export type Relation = (typeof RELATIONS)[number];

export interface StatedRelation {
  relation: Relation;
  /** The argument that declares it. Where there is none, it binds all of `paths` alike. */
  owner?: string;
  paths: string[];
}

/** The Framework names a set's item by its whole value, which would read as more paths. */
export function withoutSetItems(text: string): string {
  return text.replace(/\[Value\(.*?\)\]/g, "[0]");
}

/** `rule.0.size` and `rule[0].name.<.size` are both `rule.size`. */
export function plainPath(spelled: string): string {
  const steps: string[] = [];
  for (const step of spelled.match(/\[[^\]]*\]|<|[\w-]+/g) ?? []) {
    if (step === "<") steps.pop();
    else steps.push(step);
  }
  return steps.filter((step) => !/^(\[|\d+$)/.test(step)).join(".");
}

const RELATION_WORDINGS: readonly [RegExp, Relation][] = [
  [/"(?<owner>\S+)": conflicts with (?<paths>\S+)/, "conflictsWith"],
  [/^Invalid combination.*\n"(?<owner>\S+)": (?:only )?one of `(?<paths>.+?)`/, "exactlyOneOf"],
  [/^Missing required.*\n"(?<owner>\S+)": one of `(?<paths>.+?)`/, "atLeastOneOf"],
  [/"(?<owner>\S+)": all of `(?<paths>.+?)`/, "requiredWith"],

  [/"(?<paths>\S+)" cannot be specified when "(?<owner>\S+)" is specified/, "conflictsWith"],
  [/"(?<paths>\S+)" must be specified when "(?<owner>\S+)" is specified/, "requiredWith"],
  [/when one \(and only one\) of \[(?<paths>\S+)\] is required/, "exactlyOneOf"],
  // "Must be specified as true" is a rule of values, which defaults may meet.
  [/At least one attribute out of \[(?<paths>\S+)\] must be specified(?! as)/, "atLeastOneOf"],

  [/These attributes cannot be configured together: \[(?<all>\S+)\]/, "conflictsWith"],
  [/These attributes must be configured together: \[(?<all>\S+)\]/, "requiredWith"],
  [/Exactly one of these attributes must be configured: \[(?<all>\S+)\]/, "exactlyOneOf"],
  [/At least one of these attributes must be configured: \[(?<all>\S+)\]/, "atLeastOneOf"],
];

export function relationIn({ text, path }: Complaint): StatedRelation | undefined {
  for (const [wording, relation] of RELATION_WORDINGS) {
    const { owner, paths = "", all } = wording.exec(text)?.groups ?? {};
    if (all) return { relation, paths: all.split(",").map(plainPath) };
    if (!paths) continue;
    const others = paths.split(",").map(plainPath);
    // A relative path begins with its owner's.
    const own = plainPath(owner ?? /^([^,]*?)\.</.exec(paths)?.[1] ?? path);
    const isOfChildren = !owner && others.every((other) => other.startsWith(`${own}.`));
    return { relation, owner: isOfChildren ? undefined : own, paths: others };
  }
  return undefined;
}

export interface Bounds {
  min?: number;
  max?: number;
}

function boundsBy(wordings: readonly RegExp[], text: string): Bounds | undefined {
  const groups = wordings.map((wording) => wording.exec(text)?.groups).find(Boolean);
  return groups && Object.fromEntries(Object.entries(groups).map(([end, at]) => [end, Number(at)]));
}

const RANGE_WORDINGS = [
  /to be in the range \((?<min>-?[\d.]+) - (?<max>-?[\d.]+)\)/,
  /to be at least \((?<min>-?[\d.]+)\)/,
  /to be at most \((?<max>-?[\d.]+)\)/,
  /value must be between (?<min>-?[\d.]+) and (?<max>-?[\d.]+), got/,
  /value must be at least (?<min>-?[\d.]+), got/,
  /value must be at most (?<max>-?[\d.]+), got/,
];

export const rangeIn = (text: string): Bounds | undefined => boundsBy(RANGE_WORDINGS, text);

const COUNT_WORDINGS = [
  /supports (?<max>\d+) item maximum/,
  /requires (?<min>\d+) item minimum/,
  /must contain at least (?<min>\d+) elements and at most (?<max>\d+) elements/,
  /must contain at least (?<min>\d+) elements/,
  /must contain at most (?<max>\d+) elements/,
];

export const countIn = (text: string): Bounds | undefined => boundsBy(COUNT_WORDINGS, text);

/** Without quotes, a value that holds a space reads as several, so each must be tried. */
export function listIn(text: string): { values: string[]; isQuoted: boolean } | undefined {
  const list = /(?:be one of:? |Valid Values: )\[(.*)\](?:, got|$)/m.exec(text)?.[1];
  if (list === undefined) return undefined;
  const quoted = list.match(/"(?:[^"\\]|\\["\\])*"/g) ?? [];
  return quoted.join(" ") === list
    ? { values: quoted.map((value) => JSON.parse(value) as string), isQuoted: true }
    : { values: list.split(" "), isQuoted: false };
}

export const wantsInteger = (text: string): boolean =>
  /must be a whole number|is not an integer/.test(text);

/** An argument or a block that a question left out on purpose. */
export const wantsMore = (text: string): boolean =>
  /^Missing (required argument|Configuration for Required)|must have a configuration value/.test(
    text,
  );
