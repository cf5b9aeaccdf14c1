import { tokenOfUrn } from "../../model/ids";
import { MARKERS, STEPS, type MentionedField, type ProviderChange } from "../mention";
import type { Step, Trend } from "../mention";

// The kinds of line that Pulumi's engine prints. Nothing here knows a package.
//   +-gcp:storage/bucket:Bucket: (replace)                 a heading of --diff
//       [urn=urn:pulumi:live::shop::…::assets]             a note beneath it
//     ~ location: "US" => "EU"                             a property
//   +-  └─ gcp:storage:Bucket  assets  replace  [diff: ~location]      a row of progress
//   gcp:storage:Bucket (assets):                           a heading of diagnostics
// With --urns, a URN stands in place of the type and the name.

const STEP_OF_OPERATION = new Map<string, Step | undefined>([
  ...["create", "delete", "read", "import", "discard"].flatMap((first) =>
    ["replacement", "replaced"].map((second) => [`${first}-${second}`, "replace"] as const),
  ),
  ...STEPS.map((step) => [step, step] as const),
  ...["same", "refresh", "discard", "remove-pending-replace"].map(
    (operation) => [operation, undefined] as const,
  ),
]);

export const OPERATIONS = [...STEP_OF_OPERATION.keys()].join("|");

export const stepOfOperation = (operation: string): Step | undefined =>
  STEP_OF_OPERATION.get(operation);

/** A comment on a pull request may have `!` for `~`, and `-/+` for `+-`. */
const OPERATION_OF_MARKER = new Map([
  ...STEPS.map((step) => [MARKERS[step], step] as const),
  ["++", "create-replacement"],
  ["--", "delete-replaced"],
  [">>", "read-replacement"],
  ["=>", "import-replacement"],
  ["<<", "discard-replaced"],
  ["<", "discard"],
  ["-/+", "replace"],
  ["!", "update"],
]);

export const MARKER = String.raw`\+-|\+\+|--|-/\+|>>|<<|=>|[-+~!<>=]`;

export const stepOfMarker = (marker = ""): Step | undefined =>
  stepOfOperation(OPERATION_OF_MARKER.get(marker) ?? "");

/** A line that starts or goes on with one resource. */
export interface ResourceLine {
  token: string;
  name?: string;
  urn?: string;
  /** The engine's word, such as `delete-replaced`. */
  operation?: string;
  isRetained?: boolean;
  isProtected?: boolean;
  /** What follows the resource and its status. */
  rest: string;
}

export function resourceOfUrn(urn: string): ResourceLine {
  return { token: tokenOfUrn(urn) ?? "", name: urn.split("::").slice(3).join("::"), urn, rest: "" };
}

const URN_START = String.raw`urn:pulumi:[^:]*::[^:]*::\S+?::`;

const HEADING = new RegExp(
  String.raw`^\s*(?:${MARKER})?\s*(?:(${URN_START}.*)|(\S+)): \((${OPERATIONS})(\[retain\])?\)( 🔒)?(?: 🔓)?$`,
  "u",
);

export function headingIn(line: string): ResourceLine | undefined {
  const [, urn, token = "", operation, retain, lock] = HEADING.exec(line) ?? [];
  if (operation === undefined) return undefined;
  const resource = urn === undefined ? { token, rest: "" } : resourceOfUrn(urn);
  return { ...resource, operation, isRetained: !!retain, isProtected: !!lock };
}

const DIAGNOSTICS_HEADING = new RegExp(
  String.raw`^\s*(?:(${URN_START}.*?)(?: \(.*\))?|([\w-]+:\S+) \((.+)\)):$`,
);

export function diagnosticsHeadingIn(line: string): ResourceLine | undefined {
  const [, urn, token, name] = DIAGNOSTICS_HEADING.exec(line) ?? [];
  if (urn !== undefined) return resourceOfUrn(urn);
  return token === undefined ? undefined : { token, name, rest: "" };
}

const ROW = new RegExp(
  String.raw`^\s*(${MARKER})?\s*([│├└─][│├└─ ]*)?(?:(${URN_START})|([A-Za-z][\w./@:-]*\w)(?: +|$))(.*)$`,
);
const INFO = String.raw`\[diff:|\d+ (?:error|warning|message|debug)|(?:error|warning|info):`;
const VERB = "creat|updat|replac|delet|read|import|discard|refresh|runn|fail";
/** A name may have spaces, and words such as `delete`, so a status is known by what follows it. */
const STATUS = new RegExp(
  String.raw`(?:^|\s)\**(${VERB})(?:e|ed|ing)?( (?:for )?replacement| original)?( failed)?\**(?: \([\d.]+s\))?(\[retain\])?(?: \([\d.]+s\))?\.*(?=$|\s\s|\s(?:${INFO}))`,
  "g",
);
const STATUS_BEFORE_MESSAGE = new RegExp(String.raw`(?<=^\S+) (${VERB})(?:e|ed|ing)?\b`);
const NAME_END = new RegExp(String.raw`\s\s|(?:^|\s)(?=${INFO}|\[retain\])|$`);

export function rowIn(line: string): ResourceLine | undefined {
  const [, marker, branch, urnStart, type, text = ""] = ROW.exec(line) ?? [];
  if (urnStart === undefined && type === undefined) return undefined;
  const infoStart = text.search(new RegExp(INFO));
  // The last, since the name comes first.
  const status =
    [...text.matchAll(STATUS)].findLast(({ index }) => infoStart < 0 || index < infoStart) ??
    (marker ? STATUS_BEFORE_MESSAGE.exec(text) : undefined);
  const nameEnd = Math.min(text.search(NAME_END), status?.index ?? Infinity);
  const name = text.slice(0, nameEnd).trim() || undefined;
  const isToken = type === undefined || /^[^:]+:[^:]*:[A-Za-z][\w:./-]*$/.test(type);
  // A component's type may be any text, which is then known only by what stands around it.
  const isRow = !!status && (!!branch || (!!marker && /^\S+$/.test(name ?? "")));
  if (!isToken && !isRow) return undefined;
  // A sentence may start with a token too.
  const isProse = !marker && !branch && !status && nameEnd === text.length && /\s/.test(text);
  if (isProse || /^resource '/.test(text) || name?.includes(": ")) return undefined;

  const [, verb = "", half, failed] = status ?? [];
  const ofWord = half ? "replace" : STEPS.find((step) => verb !== "" && step.startsWith(verb));
  const operation = verb === "refresh" ? verb : (OPERATION_OF_MARKER.get(marker ?? "") ?? ofWord);
  return {
    ...(urnStart ? resourceOfUrn(urnStart + (name ?? "")) : { token: type ?? "", name }),
    operation,
    isRetained: text.includes("[retain]"),
    rest: `${infoStart < 0 ? "" : text.slice(infoStart)}${failed || verb === "fail" ? "; 1 error" : ""}`,
  };
}

/** The fields of `[diff: +a-b~c,d]`. */
export function summaryIn(text: string): MentionedField[] {
  const summary = /\[diff: ([^\]]*)/.exec(text)?.[1] ?? "";
  return [...summary.matchAll(/([-+~])([^-+~]+)/g)].flatMap(([, marker, names = ""]) =>
    (names.match(/\w+/g) ?? []).map((path) => ({ path, step: stepOfMarker(marker) })),
  );
}

/** The engine has spelt a value that it does not know yet in each of these ways. */
const UNKNOWN = /^(?:output<.*>|\[unknown\]|undefined|"?04da6b54-80e4-46f7-96ec-b56ff0331ba9"?)$/;
const QUANTITY = /^"?(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)([A-Za-z]*)"?$/;

/** Both values are as the engine prints them. */
export function trendOf(before: string | undefined, after: string): Trend | undefined {
  if (UNKNOWN.test(after)) return "unknown";
  const [old, now] = [QUANTITY.exec(before ?? ""), QUANTITY.exec(after)];
  if (!old || !now || old[2] !== now[2] || Number(old[1]) === Number(now[1])) return undefined;
  return Number(now[1]) < Number(old[1]) ? "decreased" : "increased";
}

const CHANGE = /^("(?:[^"\\]|\\.)*"|[^"]*?) => (.*)$/;

/** What the text after a property's name says of it. */
export function valueIn(text: string): Pick<MentionedField, "value" | "trend"> {
  const [, before, after] = CHANGE.exec(text) ?? [];
  return { value: (before ?? text).replace(/^"|"$/g, ""), trend: trendOf(before, after ?? text) };
}

/** A provider is referred to by its URN and then its id. */
export function providerChange(before: string, after: string): ProviderChange {
  const [old = "", name = ""] = [before, after].map((text) =>
    text.split("::").slice(3, -1).join("::"),
  );
  if (old === name) return { how: "replaced", name };
  const isDefault = (text: string): boolean => /^default(?:_\d|$)/.test(text);
  return { how: isDefault(old) && isDefault(name) ? "upgraded" : "switched", name };
}
