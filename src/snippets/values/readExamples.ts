import { HOLE, type FieldUsage, type UsedValue } from "../../model/exampleUsage";
import type { FieldNode } from "../../model/fieldTree";
import { snakeWords } from "../../model/words/nameForms";
import { mentions, withHoles } from "./readDocs";

// An example's `us-central1` serves anyone. Its `my-project` and `jane@example.com` serve no one,
// and may be somebody's. So a text is copied only with a reason to, and no reason against.

const endsWith = (list: string): RegExp =>
  new RegExp(`(?:^|_)(?:${list.trim().split(/\s+/).join("|")})(?:e?s)?(?:_wo)?$`);

/** Fields whose values are the author's own to choose. */
const PERSONAL_FIELD = endsWith(`name id project number email member grantee principal account
  owner user username role password passphrase secret token key key_string plaintext credential
  cert certificate text body content author
  bucket domain host hostname description title parent folder organization label tag annotation
  metadata prefix suffix value identifier matcher`);
/** Fields whose values are a vocabulary of the API's. */
const VOCABULARY_FIELD = endsWith(`type tier version location region zone mode protocol runtime
  image family class format code scope shape level method engine edition accelerator platform
  algorithm operator codec action interface unit kind schedule cron`);

const MADE_UP =
  /(?:^|[^a-z])(?:my(?!sql)|your)|example|sample|test(?<!latest)|foo|\bba[rz]\b|dummy|demo|fake|acme|\btf[-_]|some|^[a-z]+[-_]name$/i;
/** Prose, documents, addresses of mail, dates, long ids and the paths of resources. */
const PARTICULAR =
  /[A-Za-z]{2}.*\s|\s.*[A-Za-z]{2}|[{<@$]|^\d{4}-\d\d-|\d{6}(?!\d*s$)|^[A-Za-z]+s\/|^gs:/;
const MAX_LENGTH = 80;
const ON_THE_INTERNET = /:\/\/|\.(?:com|net|org|io|dev)\b/;
const IP_ADDRESS = /^\d+\.\d+\.\d+\.\d+/;
const PRIVATE_ADDRESS = /^(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01]))\./;
/** `512Mi`, `1h30m`, `23:00`, `10.0.0.0/24`. */
const QUANTITY = /^\d(?:[\d.:/-]|[a-z]{1,3}(?![a-z]))*$/i;
const CONSTANT = /^(?:[A-Z][A-Z\d]*(?:[_-][A-Z\d]+)*|default|global|\/)$/;
/** The number of instances that must agree on a value for that to be a reason to copy it. */
export const AGREED = 3;

/** `10.0.1.0/22` is an address within a range, and providers refuse it as the range itself. */
function hasHostBits(range: string): boolean {
  const [address = "", length = "32"] = range.split("/");
  const number = address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);
  return number % 2 ** (32 - Number(length)) > 0;
}

function isPortable({ field }: FieldNode, { value, key, isTemplate, count }: UsedValue): boolean {
  if (typeof value === "boolean") return true;
  // A `zoneId` is a place such as `us-east1-b`, or else somebody's DNS zone.
  const isPlaceName = /^[a-z]/.test(String(value));
  const name = snakeWords(field.name).replace(
    /^(location|region|zone)_id$/,
    isPlaceName ? "$1" : "id",
  );
  if (typeof value === "number") return !PERSONAL_FIELD.test(name) || Math.abs(value) < 10_000;
  const allowed = field.rules?.values ?? field.facts?.possibleValues ?? [];
  if (allowed.some((one) => one === value)) return true;

  if (isTemplate || value.length > MAX_LENGTH || PERSONAL_FIELD.test(name)) return false;
  if (MADE_UP.test(value) || PARTICULAR.test(value)) return false;
  if (IP_ADDRESS.test(value))
    return PRIVATE_ADDRESS.test(value) && !(/cidr/.test(name) && hasHostBits(value));
  const isQuantity = QUANTITY.test(value);
  if (key !== undefined) return isQuantity && /^[a-z]+$/.test(key) && !MADE_UP.test(key);
  if (isQuantity || CONSTANT.test(value)) return true;
  if (value.toLowerCase() === field.name.toLowerCase() || value === "") return false;
  // An OAuth scope is the one word of an API that is spelt as a URL.
  if (VOCABULARY_FIELD.test(name)) return !value.includes("://") || /scopes?$/.test(name);
  const docs = field.description?.text ?? "";
  const isInDocs = ["`", '"', "'"].some((mark) => docs.includes(mark + value + mark));
  if (ON_THE_INTERNET.test(value)) return isInDocs && count >= AGREED && !value.includes("://");
  // Many tests have a `pool` called `ca-pool`.
  return isInDocs || (count >= AGREED && !value.toLowerCase().endsWith(`-${name}`));
}

/** The values of examples that would serve in anyone's program, the most frequent first. */
export function portableValues(node: FieldNode, usage: FieldUsage | undefined): UsedValue[] {
  return (usage?.values ?? []).filter((used) => isPortable(node, used));
}

/** The items of one example's map: keys go together, as `cpu` and `memory` do. */
export function portableItems(node: FieldNode, usage: FieldUsage | undefined): UsedValue[] {
  const items = portableValues(node, usage).filter(({ key }) => key !== undefined);
  const [instance = -1] = items[0]?.seenIn ?? [];
  const together = items.filter(({ seenIn }) => seenIn.includes(instance));
  return [...new Map(together.map((item) => [item.key, item])).values()];
}

/** The keys of one example's map that are the API's own words, since its docs name them or others use them. */
export function portableKeys({ field }: FieldNode, usage: FieldUsage | undefined): string[] {
  const keys = (usage?.values ?? []).flatMap(({ key, count }) =>
    key !== undefined && !MADE_UP.test(key) && (count >= AGREED || mentions(field, key)) ? key : [],
  );
  return [...new Set(keys)];
}

/** The output that examples pass, unless they more often give a value that would serve. */
export function usualReference(
  node: FieldNode,
  usage: FieldUsage | undefined,
): FieldUsage["references"][number] | undefined {
  const total = (uses: { count: number }[]): number => uses.reduce((n, use) => n + use.count, 0);
  const { values = [], references = [] } = usage ?? {};
  const passed = total(references);
  const isUsual = passed >= total(portableValues(node, usage)) && passed * 2 >= total(values);
  return isUsual ? references[0] : undefined;
}

/** A value's format, without its author's names: `user:<email>`, `roles/<role>`. */
function shapeOf(text: string, name: string): string | undefined {
  const [, kind] = /^(\w+):[^\s/]*(?:@|\$\{…\}$)/.exec(text) ?? [];
  if (kind) return `${kind}:<${text.includes("@") ? "email" : name}>`;
  const [, scheme] = /^([a-z\d]+):\/\//.exec(text) ?? [];
  if (scheme) return `${scheme}://<${name}>`;
  const [, host = "", path] =
    /^(\/\/[a-z.]+\/)?((?:[A-Za-z]+s\/[^/\s]+(?:\/|$))+)$/.exec(text) ?? [];
  if (path) return host + withHoles(path.replace(/([^/]+)\/(?!global\b)[^/]+/g, "$1/*"));
  const [label = "", ...domain] = text.split(".");
  const isFixed = (part: string): boolean => /^[a-z]+$/.test(part) && !MADE_UP.test(part);
  if (domain.length < 3 || !domain.every(isFixed)) return undefined;
  const noun = label === HOLE || !/project/i.test(label) ? "name" : "project";
  return [`<${noun}>`, ...domain].join(".");
}

/** The format of the value that examples most often give. */
export function usualFormat(node: FieldNode, usage: FieldUsage | undefined): string | undefined {
  const text = usage?.values[0]?.value;
  return typeof text === "string" ? shapeOf(text, node.field.name) : undefined;
}
