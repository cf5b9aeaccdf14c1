import type { StackResource } from "../../model/changes/stack";
import { tokenOfUrn } from "../../model/ids";

const TOKEN = /^[\w-]+:[\w./-]*:[A-Za-z_][\w.-]*$/;
const SDK_NAME = /^(?:[a-z]\w*\.)+(?:[A-Z]|get)\w*$/;
const TERRAFORM_NAME = /^(?:data\.)?[a-z]+(?:_[a-z\d]+)+$/;
/** A name within a URN may hold spaces, so it runs to a quote, a column's gap or the next URN. */
const URN = /urn:pulumi:(?:(?!urn:pulumi:| {2})[^"\t])*/g;
/** Matches what a list has besides its names: bullets, numbers, fences, labels and comments. */
const LIST_MARKS = /^\s*(?:[-*+]\s|\d+[.)]\s|```\w*)|\bURN:|(?:^|\s)#.*/g;
/** `pulumi stack` prints a resource's own name after its type, and it may look like Terraform's. */
const OWN_NAME = /(:[\w./-]{0,200}:[\w.-]{1,200})\s+[a-z]+(?:_[a-z\d]+)+(?=\s|$)/g;
const DEFAULT_PROVIDER = /\bpulumi:providers:[\w-]+\s+default(?:_\w+)?(?:\s|$)/;

export function fromUrn(urn: string): StackResource[] {
  const type = tokenOfUrn(urn);
  if (!type) return [];
  const isDefault = /::pulumi:providers:[^:]+::default(?:_|::|$)/.test(urn);
  return [{ type, urn, ...(isDefault && { isDefaultProvider: true }) }];
}

function urnsIn(line: string): StackResource[] {
  // A preview prints [urn=…].
  const end = line.includes("=urn:pulumi:") ? /\]?,?$/ : /,$/;
  return (line.match(URN) ?? []).flatMap((urn) => fromUrn(urn.trim().replace(end, "")));
}

function wordsIn(line: string): string[] {
  const rest = line.replace(URN, " ").replace(LIST_MARKS, " ").replace(OWN_NAME, "$1");
  return rest.split(/[\s,;"'`[\]]+/).filter((word) => word !== "");
}

const isName = (word: string): boolean =>
  [TOKEN, SDK_NAME, TERRAFORM_NAME].some((form) => form.test(word));

/** The tokens, URNs, and SDK and Terraform names in any text. */
export function readList(text: string): StackResource[] {
  const lines = text.split(/\r\n|[\r\n]/).map((line) => ({ line, words: wordsIn(line) }));
  // Among other words, one that looks like a name may be a value, such as a stack's output.
  const holdsOnlyNames = lines.every(({ words }) => words.every(isName));
  return lines.flatMap(({ line, words }, at) => [
    ...words.filter(isName).map((type): StackResource => ({
      type,
      ...(!holdsOnlyNames && { guessedAtLine: at + 1 }),
      ...(DEFAULT_PROVIDER.test(line) && { isDefaultProvider: true }),
    })),
    ...urnsIn(line),
  ]);
}
