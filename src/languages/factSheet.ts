import { childNodes, rulesOf, secrecyOf, type FieldNode } from "../model/fieldTree";
import type { Language } from "../model/language";
import type { Member } from "../model/member";
import type { PackageInfo } from "../model/package";
import {
  defaultOf,
  providerSets,
  relatedPaths,
  replacementOf,
  terraformPathOf,
  valuesOf,
  type Evidence,
  type Relation,
} from "../model/rules/nodeFacts";
import { markOf, triggerOf, UNKNOWN_WORDS } from "../model/rules/replacementWords";
import { isKnown } from "../model/rules/rules";
import { isRequiredIn, type Scalar, type TypeTable } from "../model/types";
import { quote, quoteList } from "../model/words/quote";
import { boundsText, upperFirst } from "../model/words/text";
import { fieldName, spellPath } from "./names";

/** One fact of a field, worded once for the page, the terminal and assistants. */
export interface FactLine {
  name: string;
  values?: Scalar[];
  /** Other fields of the member, in the schema's spelling. */
  paths?: string[];
  /** Follows the values or paths. A package's own text stands in code spans. */
  text?: string;
  from?: Evidence;
}

export interface FactContext {
  info: PackageInfo;
  types: TypeTable;
  language: Language;
  /** Absent for a nested type that is shown by itself. */
  member?: Pick<Member, "kind" | "hasCustomDiff">;
}

type Wording = (node: FieldNode, context: FactContext) => Omit<FactLine, "name"> | undefined;

export function evidenceLabel(from: Evidence, { rules, origin }: PackageInfo): string {
  if (from === "docs") return "the docs";
  if (from === "schema") return SOURCE_NAMES[origin];
  return `the provider's rules${rules?.asOf === undefined ? "" : `, as of ${rules.asOf}`}`;
}

const SOURCE_NAMES: Record<PackageInfo["origin"], string> = {
  npm: "the SDK",
  pypi: "the SDK",
  schema: "the schema",
};

const presence: Wording = ({ field, side, parent, outputOnly }, { language }) => {
  const isRequired = isRequiredIn(language, field);
  if (side === "output")
    return {
      text: isRequired ? `Always present${parent ? " in its parent" : ""}` : "May be absent",
    };
  if (outputOnly) return undefined;
  return { text: isRequired ? `Required${parent ? " when its parent is set" : ""}` : "Optional" };
};

const outputOnly: Wording = (node, { language, member }) => {
  const { outputOnly: evidence, side } = node;
  const marker = (node.input ?? node).field.facts?.outputOnly;
  if (side === "output" && member?.kind !== "resource") return undefined;
  switch (evidence?.from) {
    case undefined:
      return marker === undefined || !isKnown(rulesOf(node), "outputOnly")
        ? undefined
        : { text: `No: it can be set, although its docs say ${quote(marker)}.`, from: "provider" };
    case "schema":
      return { text: "There is no input at this path.", from: "schema" };
    case "provider":
      return { text: "The SDK accepts it, but the provider computes it.", from: "provider" };
    case "docs":
      return {
        text: `The SDK accepts it, but its docs say ${quote(evidence.marker)}.`,
        from: "docs",
      };
    case "ancestor":
      return {
        text: `It lies beneath ${quote(spellPath(evidence.path, language))}, which is output-only.`,
      };
  }
};

const onChange: Wording = (node, { info, types, member }) => {
  const replacement = member && replacementOf(node, member.kind, info.knows);
  if (!replacement) return undefined;
  if (replacement.answer === "unknown") return { text: UNKNOWN_WORDS.sentence };
  const { from } = replacement;
  if (replacement.answer === "not declared") {
    const text = [
      `Replacement is not declared${replacement.docsDisagree ? ", although the docs speak of it" : ""}.`,
      member.hasCustomDiff && "The provider has code that may still replace this resource.",
    ];
    return { text: text.filter(Boolean).join(" "), from };
  }
  if (from === "schema" && (node.input ?? node).field.replaces === "sdk") {
    return { text: "The SDK asks for the resource to be replaced.", from };
  }
  return { text: markOf(triggerOf(node, types, info.knows))?.sentence, from };
};

const fallback: Wording = (node) => {
  const found = node.outputOnly ? undefined : defaultOf(node);
  if (!found) return undefined;
  const text = found.docsSay === undefined ? undefined : `The docs say ${quote(found.docsSay)}.`;
  return { values: [found.value], text, from: found.from };
};

const values: Wording = (node, { types }) => {
  const found = valuesOf(node, types);
  if (!found) return undefined;
  const text = found.docsSay && `The docs list ${quoteList(found.docsSay)}.`;
  return { values: found.value, text, from: found.from };
};

function bounds(min: number | undefined, max: number | undefined): ReturnType<Wording> {
  if (min === undefined && max === undefined) return undefined;
  return { text: upperFirst(boundsText(min, max)), from: "provider" };
}

const related =
  (relation: Relation, hasItself: boolean): Wording =>
  (node, { member }) => {
    const paths = member && relatedPaths(node, relation);
    if (!paths?.length) return undefined;
    const others = paths.filter((path) => path !== node.path);
    return { paths: hasItself ? [node.path, ...others] : others, from: "provider" };
  };

/** A group of all the fields of a block only means that the block cannot be empty. */
const atLeastOne: Wording = (node, context) => {
  const line = related("atLeastOneOf", true)(node, context);
  const { parent } = node;
  if (!line?.paths || !parent) return line;
  const siblings = childNodes(parent, context.types).filter((sibling) => !sibling.outputOnly);
  const group = new Set(line.paths);
  if (group.size !== siblings.length || !siblings.every(({ path }) => group.has(path))) return line;
  const block = quote(fieldName(parent.field, context.language));
  return { text: `Any field of ${block}, which must not be empty.`, from: line.from };
};

const secret: Wording = (node, { info, member }) => {
  const secrecy = secrecyOf(node, member?.kind ?? "function", info.knows);
  if (secrecy === null && node.field.type.kind === "string")
    return { text: "Unknown from this source" };
  if (!secrecy) return undefined;
  return {
    text: "Yes: it is encrypted in the state.",
    from: node.field.secret ? "schema" : "provider",
  };
};

const valued = (value: Scalar | undefined): ReturnType<Wording> =>
  value === undefined ? undefined : { values: [value] };

const WORDINGS: Record<string, Wording> = {
  Presence: presence,
  "Output-only": outputOnly,
  "On change": onChange,
  "If left out": (node) =>
    providerSets(node)
      ? { text: "The provider sets it if you don't.", from: "provider" }
      : undefined,
  Always: ({ field }) => valued(field.constant),
  Environment: ({ field }) => field.environment && { values: field.environment },
  Default: fallback,
  Values: values,
  Range: (node) => bounds(rulesOf(node)?.min, rulesOf(node)?.max),
  Items: (node) => bounds(rulesOf(node)?.minItems, rulesOf(node)?.maxItems),
  "Conflicts with": related("conflictsWith", false),
  "Exactly one of": related("exactlyOneOf", true),
  "At least one of": atLeastOne,
  Needs: related("requiredWith", false),
  Secret: secret,
  Immutable: ({ field }) =>
    field.facts?.immutable && { text: "It cannot change in place.", from: "docs" },
  "Input only": ({ field }) =>
    field.facts?.inputOnly && { text: "It is not read back.", from: "docs" },
  Plain: ({ field }) => field.plain && { text: "It takes a plain value, not an Output." },
  Terraform: (node, { member }) => valued(member && terraformPathOf(node)),
};

/** All that is known of a field besides its type and description, each fact with its evidence. */
export function factSheet(node: FieldNode, context: FactContext): FactLine[] {
  return Object.entries(WORDINGS).flatMap(([name, word]) => {
    const line = word(node, context);
    return line ? { name, ...line } : [];
  });
}
