import { tokenOfUrn } from "../../model/ids";
import { foldName } from "../../model/words/nameForms";
import { MAX_TERMS } from "../match/coverage";
import { FILLER } from "../phrase/english";
import { otherNumbers } from "./spelling";

export interface Term {
  /** As it was typed. */
  text: string;
  key: string;
  /** The key, and then its plurals and singulars, which match only whole words. */
  forms: string[];
  /** What every name that it matches contains. */
  stem: string;
  /** Whether a dot joins it to the term before, which then names its parent. */
  dotted: boolean;
}

export interface Query {
  terms: Term[];
  /** Whether the query was too long, so that only its end is used. */
  shortened: boolean;
  /** What the query itself says that it is about: a Terraform data source is a function. */
  kind?: "function";
}

const MAX_LENGTH = 1000;

const URN = /urn:pulumi:[^:]*::[^:]*::\S+?::.*/;
const TOKEN = /(?<![\w-])[\w-]+:[\w./-]*:\w+(?:\/\w+)?/g;
/** List indexes and map keys, in the forms of Pulumi, Terraform state and code. */
const SUBSCRIPT = /\[(?:\d+|\*|"[^"]*"|'[^']*')?(?:\]|$)|\.(?:\d+|[*#%])(?![^.\s])/g;
/** What surrounds a class name in code. */
const CODE =
  /^\s*new\s+(?=\S+\.)|\btypes\.(?:input|output)\.|\b(?:_?in|out)puts\.(?=(?:\w+\.)*[A-Z])|\.__init__|\b(?:pulumi\.)?[A-Z]\w+(?:<|\[(?=['"]?[A-Za-z]+[A-Z.[]))/g;
/** The value in a pasted line of code: `tier = "basic"`, `tier: "basic"`. */
const VALUE = /(?<=\w"?\s?)(?:=|:\s*(?:["'{[\d]|true|false)).*/;
/** `resource "google_x" "label" {`, and what a Terraform address has before the name. */
const TERRAFORM_BLOCK =
  /^\s*(?:(?:resource|data)\s+"(\w+)".*|(?:module\.[\w-]+(?:\[[^\]]*\])?\.)*(?:data\.)?(?=[a-z\d]+_\w+))/;
const DATA_SOURCE = /^\s*(?:module\.\S+\.)?data(?:\s+"|\.)[a-z\d]+_/;
const SEPARATOR = /([^\p{L}\p{M}\p{N}_$-]+)/u;

/** What the SDKs append to a name, in full or as far as it has been typed. */
const SDK_SUFFIX =
  /(?<=.)(?:(?:Init|Output)?A(?:r(?:g(?:s(?:D(?:i(?:ct?)?)?)?)?)?)?|Result|(?:O|_o)(?:ut(?:p(?:ut?)?)?))$/;

export function withoutSdkSuffix(name: string): string {
  return name.replace(SDK_SUFFIX, "");
}

export function toTerm(text: string, dotted = false): Term {
  const key = foldName(text);
  const others = otherNumbers(key);
  let stem = key;
  while (others.some((other) => !other.startsWith(stem))) stem = stem.slice(0, -1);
  return { text, key, forms: [key, ...others], stem, dotted };
}

/** Splits a query into terms. A token or a URN becomes the id that `idOfToken` gives. */
export function parseQuery(text: string, idOfToken: (token: string) => string): Query {
  const pieces = text
    .slice(-MAX_LENGTH)
    .replace(URN, (urn) => tokenOfUrn(urn) ?? urn)
    .replace(TOKEN, idOfToken)
    .replace(TERRAFORM_BLOCK, "$1")
    .replace(CODE, "")
    .replace(SUBSCRIPT, "")
    .replace(VALUE, "")
    .split(SEPARATOR);
  let terms: Term[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const term = toTerm(pieces[at] ?? "", /^[?!]?\.$/.test(pieces[at - 1] ?? ""));
    if (term.key !== "") terms.push(term);
  }
  if (terms.length > MAX_TERMS) terms = terms.filter(({ key }) => !FILLER.has(key));
  const shortened = text.length > MAX_LENGTH || terms.length > MAX_TERMS;
  return {
    terms: terms.slice(-MAX_TERMS),
    shortened,
    kind: DATA_SOURCE.test(text) ? "function" : undefined,
  };
}
