import { fieldName, spellPath } from "../languages/names";
import { shortToken } from "../model/ids";
import type { Language } from "../model/language";
import type { PackageInfo } from "../model/package";
import { turnText } from "../model/rules/lifetimes";
import type { ReplacesWhen } from "../model/rules/rules";
import { codeSpan, quoteList } from "../model/words/quote";
import { boundsText, plural, upperFirst } from "../model/words/text";
import { isDestroyed, type Cause, type FieldCause, type Forcing } from "./explanation";
import type { Link, PastedError, PastedResource } from "./explanation";
import { OTHER_TOKEN, type Paste, type Step } from "./mention";

/** A resource that fails or is destroyed. Its sentences have names as Markdown code spans. */
export interface SummaryItem {
  /** Its position among the resources. */
  at: number;
  resource: PastedResource;
  type: string;
  outcome: "error" | "replace" | "delete";
  /** The field to open, or none. */
  path: string;
  cause: string;
  remarks: string[];
}

/** The answer to a pasted text, in words. */
export interface Summary {
  headline: string;
  items: SummaryItem[];
  notes: string[];
}

/** What a preview does to a field. */
export const STEP_WORDS: Record<Step, string> = {
  create: "added",
  update: "changed",
  replace: "changed",
  delete: "removed",
  read: "read",
  import: "imported",
};

export const FORCING_WORDS: Record<Forcing, string | undefined> = {
  yes: "forces replacement",
  maybe: "may force replacement",
  unknown: "replacement unknown",
  "not declared": undefined,
};

const CONDITIONS: Record<ReplacesWhen, { met: string; open: string }> = {
  decreased: { met: "the smaller", open: "if it is decreased" },
  increased: { met: "the larger", open: "if it is increased" },
  removed: { met: "removing", open: "if it is removed" },
  sometimes: { met: "this change of", open: "as some changes of it do" },
};

const listOf = (items: readonly string[], joiner = "and"): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;

const typeOf = ({ member, token }: PastedResource): string =>
  member ?? (token === OTHER_TOKEN ? "another package's resource" : shortToken(token));

class Wording {
  constructor(
    private readonly resources: readonly PastedResource[],
    private readonly info: Pick<PackageInfo, "name" | "version">,
    private readonly language: Language,
  ) {}

  private readonly path = (path: string): string => codeSpan(spellPath(path, this.language));

  private named({ resource }: Pick<Link, "resource">): string {
    const other = this.resources[resource];
    return other
      ? [typeOf(other), other.name && codeSpan(other.name)].filter(Boolean).join(" ")
      : "";
  }

  private forcedBy(fields: readonly FieldCause[], isAlone: boolean): string[] {
    const having = (answer: Forcing): FieldCause[] =>
      fields.filter(({ forces }) => forces === answer);
    const yes = having("yes").map(
      ({ path, when }) => `${when ? `${CONDITIONS[when].met} ` : ""}${this.path(path)}`,
    );
    const maybe = having("maybe").map(({ path, when, isBeneath }) =>
      isBeneath
        ? `a field under ${this.path(path)}`
        : `${this.path(path)}${when ? `, ${CONDITIONS[when].open}` : ""}`,
    );
    const unknown = having("unknown").map(({ path }) => this.path(path));
    const isSettled = yes.length > 0 || !isAlone;
    return [
      yes.length > 0 && `${isAlone ? "Forced" : "Also forced"} by ${listOf(yes)}.`,
      maybe.length > 0 && `Perhaps ${isSettled ? "also" : "forced"} by ${listOf(maybe, "or")}.`,
      unknown.length > 0 &&
        (unknown.length === fields.length && !isSettled
          ? `Likely forced by ${listOf(unknown, "or")}, since no other change could (inferred).`
          : `Whether ${listOf(unknown, "or")} can force it is unknown.`),
    ].filter((sentence) => sentence !== false);
  }

  private source({ path, isUnknown, from }: FieldCause): string[] {
    const value = `The new value of ${this.path(path)}`;
    if (!from)
      return isUnknown
        ? [`${value} is not known yet: it comes from another resource, likely one above.`]
        : [];
    const source = this.named(from);
    if (!from.isInferred) return [`${value} comes from ${source}.`];
    return [
      isUnknown
        ? `${value} is not known yet, and likely comes from ${source} (inferred).`
        : `${value} may come from ${source} (inferred from its name).`,
    ];
  }

  private other(cause: Exclude<Cause, FieldCause>): string {
    switch (cause.kind) {
      case "provider": {
        const { how, from, name } = cause;
        if (from)
          return `It is replaced because its provider is: ${this.named(from)}${from.isInferred ? " (inferred)" : ""}.`;
        if (how === "replaced")
          return "It is replaced because its provider is, after a change to the provider's configuration.";
        if (how === "switched")
          return `It moves to the provider ${codeSpan(name ?? "")}, which replaces it where the two are configured differently.`;
        return how === "upgraded"
          ? "No field changes, so the provider's new version likely forces it (inferred)."
          : "Its provider changes, which likely forces it (inferred).";
      }
      case "taint":
        return `It is tainted. ${codeSpan("pulumi state untaint")} takes that back.`;
      case "adoption":
        return "An existing resource is read or imported in its place.";
      case "removal":
        return "The program no longer declares it.";
      case "destroy":
        return "The stack is being destroyed.";
      case "refresh":
        return "The refresh did not find it in the cloud, so it only leaves the stack.";
      case "rename":
        return `Likely ${cause.isMoved ? "moved to another parent, as" : "renamed to"} ${this.named(cause.to)}, which is created (inferred).`;
    }
  }

  causes({ causes, changes }: PastedResource): string[] {
    const fields = causes.filter((cause) => cause.kind === "field");
    const others = causes
      .filter((cause) => cause.kind !== "field")
      .map((cause) => this.other(cause));
    if (causes.length > 0)
      return [
        ...others,
        ...this.forcedBy(fields, others.length === 0),
        ...fields.flatMap((field) => this.source(field)),
      ];
    return [
      changes.length === 0
        ? "The text names no changed field. A preview with --diff prints any, and --replace, a taint or a resource option needs none."
        : `No changed field (${changes.map(({ path }) => this.path(path)).join(", ")}) is declared to force it. The provider's own code, a taint or a resource option may.`,
    ];
  }

  remarks({ root, avoid, isRetained, isProtected }: PastedResource): string[] {
    const start = root && this.resources[root.resource];
    const why =
      start?.step === "replace"
        ? `. ${this.causes(start)[0]}`
        : `, which is ${start?.step === "create" ? "new" : STEP_WORDS[start?.step ?? "update"]}.`;
    return [
      root && `The root cause is ${root.isInferred ? "likely " : ""}${this.named(root)}${why}`,
      isRetained && "The old resource is retained: it leaves the stack, and stays in the cloud.",
      isProtected && "It is protected, so the update will fail before it is deleted.",
      avoid?.option === "ignoreChanges" &&
        `To keep the resource with its old value, set the option ${codeSpan(fieldName({ name: avoid.option }, this.language))} to ${codeSpan(JSON.stringify(avoid.paths).replaceAll(",", ", "))}.`,
      avoid?.option === "aliases" &&
        `To keep it, give ${this.named(avoid)} an alias ${
          "name" in avoid.alias
            ? `with the name ${codeSpan(avoid.alias.name)}`
            : avoid.alias.urn
              ? `of ${codeSpan(avoid.alias.urn)}`
              : "with the old parent"
        }.`,
    ].filter((remark) => typeof remark === "string");
  }

  private unknownKey({ key = "", path, relation, release }: PastedError): string {
    const version = `${this.info.name} ${this.info.version}`;
    const news = release && turnText(release, this.info.version);
    if (relation === "itself")
      return `${version} has ${this.path(key)}${news ? `, which ${news}` : ""}. The program likely runs another version.`;
    const lacks = `${version} has no ${this.path(key)}`;
    if (news)
      return `${lacks}; it ${news}.${release.renamedTo ? ` It is now ${this.path(release.renamedTo)}.` : ""}`;
    if (relation === "nearest") return `${lacks}. Did you mean ${this.path(path)}?`;
    return relation === "elsewhere" ? `${lacks}, but it has ${this.path(path)}.` : `${lacks}.`;
  }

  error(error: PastedError): string {
    const { values, range } = error;
    const [own, others] = [this.path(error.path), error.others.map(this.path)];
    const group = others.length > 0 ? listOf([own, ...others]) : `a group of fields with ${own}`;
    switch (error.kind) {
      case "unknown key":
        return this.unknownKey(error);
      case "conflict":
        return `${own} conflicts with ${listOf(others) || "another field that is set"}. Set only one of them.`;
      case "exactlyOneOf":
        return `Exactly one of ${group} must be set.`;
      case "atLeastOneOf":
        return `At least one of ${group} must be set.`;
      case "requiredWith":
        return `${own} needs ${listOf(others) || "another field"} too.`;
      case "required":
        return `${own} is required, and is not set.`;
      case "value":
        if (values) return `${own} must be one of ${quoteList(values)}.`;
        if (!range) return `The value of ${own} is refused.`;
        return `${range.isOfItems ? "The length of " : ""}${own} must be ${boundsText(range.min, range.max)}.`;
      case "protected":
        return `It has the option ${codeSpan("protect")}, so it cannot be replaced or deleted.`;
      case "other":
        return error.path === ""
          ? "The error names none of its fields."
          : `The error is about ${own}.`;
    }
  }
}

function itemsOf(resource: PastedResource, at: number, wording: Wording): SummaryItem[] {
  const { errors, causes, step } = resource;
  const item = { at, resource, type: typeOf(resource) };
  const items: SummaryItem[] = errors.map((error) => ({
    ...item,
    outcome: "error",
    path: error.path,
    cause:
      resource.member === null && error.kind === "other"
        ? "It has an error."
        : wording.error(error),
    remarks: [],
  }));
  if (step !== "replace" && step !== "delete") return items;
  const fields = causes.filter((cause) => cause.kind === "field");
  const path = (fields.find(({ forces }) => forces === "yes") ?? fields[0])?.path ?? "";
  const cause = wording.causes(resource).join(" ");
  return [...items, { ...item, outcome: step, path, cause, remarks: wording.remarks(resource) }];
}

const PARTICIPLES = { replace: "replaced", delete: "deleted" } as const;

/** What fails, is replaced or is deleted, and why. Undefined for a text that is no preview or error. */
export function summaryOf(
  {
    resources = [],
    totals = {},
  }: { resources?: readonly PastedResource[]; totals?: Paste["totals"] },
  info: Pick<PackageInfo, "name" | "version" | "rules">,
  language: Language,
): Summary | undefined {
  const wording = new Wording(resources, info, language);
  const all = resources.flatMap((resource, at) => itemsOf(resource, at, wording));
  const items = [
    ...all.filter(({ outcome }) => outcome === "error"),
    ...all.filter(({ outcome }) => outcome !== "error"),
  ];
  const steps = (["replace", "delete"] as const).map((step) => ({
    word: PARTICIPLES[step],
    named: resources.filter((resource) => resource.step === step).length,
    counted: totals[step] ?? 0,
  }));
  const failing = resources.filter(({ errors }) => errors.length > 0).length;
  const isPreview = resources.some(({ step }) => step) || steps.some(({ counted }) => counted > 0);
  if (failing === 0 && !isPreview) return undefined;
  const counts = [
    ...steps
      .filter(({ named }) => named > 0)
      .map(({ named, word }) => `${plural(named, "resource")} ${word}`),
    ...(failing > 0 ? [`${plural(failing, "resource")} with an error`] : []),
  ];
  const usesRules = resources.some(
    (each) => each.member !== null && isDestroyed(each) && each.changes.length > 0,
  );
  return {
    headline: upperFirst(listOf(counts) || "this text shows nothing replaced or deleted"),
    items,
    notes: [
      ...steps
        .filter(({ named, counted }) => counted > named)
        .map(
          ({ word, named, counted }) =>
            `The preview's total is ${counted} ${word}, but this text names ${named}. Paste all of it.`,
        ),
      ...(usesRules && info.rules?.asOf
        ? [`The provider's rules are as of ${info.rules.asOf}.`]
        : []),
    ],
  };
}

const plain = (sentence: string): string => sentence.replaceAll("`", "");

/** For a terminal or the clipboard. */
export function summaryLines({ headline, items, notes }: Summary): string[] {
  return [
    `${headline}.`,
    ...items.flatMap(({ outcome, type, resource, cause, remarks }) => [
      [outcome, type, resource.name].filter(Boolean).join("  "),
      ...[cause, ...remarks].map((sentence) => `  ${plain(sentence)}`),
    ]),
    ...notes,
  ];
}
