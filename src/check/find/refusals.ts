import type { RuleKind } from "../../format/checkReport";
import { outputOnlyMarker } from "../../model/fieldTree";
import { joinPath, splitId } from "../../model/ids";
import type { Member } from "../../model/member";
import { brokenRules, type BrokenRule } from "../../model/rules/brokenRules";
import { quote } from "../../model/words/quote";
import { fieldSpelled, type Block, type ProgramInputs } from "../../program/programInputs";
import type { Position, ProgramEntry, Use } from "../../program/reading";
import type { Findings } from "../Findings";
import { ruleSentence } from "../wording";

/** Something that the target version refuses or warns of. */
export interface Refusal {
  at: Position;
  kind: RuleKind;
  /** The first is the one that it is told of. */
  paths: string[];
  sentence: string;
  /** Whether it rests on the provider's own rules or the SDK, and will fail. */
  isRefused: boolean;
}

const KINDS: Record<BrokenRule["rule"], RuleKind> = {
  conflict: "conflict",
  exactlyOneOf: "unmet-group",
  atLeastOneOf: "unmet-group",
  requiredWith: "unmet-group",
  values: "value-not-allowed",
  range: "value-not-allowed",
  items: "value-not-allowed",
};

/** Where each fault is: at a value, at the later of two keys, or at the block that lacks a key. */
function placesOf(broken: BrokenRule, { settings, blocks }: ProgramInputs): Position[] {
  const [path = ""] = broken.paths;
  switch (broken.rule) {
    case "values":
    case "range":
    case "items": {
      const held = broken.rule === "items" ? "items" : "value";
      return settings
        .filter((one) => one.path === path && one[held] === broken.value)
        .map(({ at }) => at);
    }
    case "conflict":
      return settings
        .filter((one) => !one.within && broken.paths.includes(one.path))
        .map(({ at }) => at)
        .slice(-1);
    case "requiredWith":
      return settings
        .filter((one) => one.path === path)
        .map(({ at }) => at)
        .slice(0, 1);
    default: {
      const parents = broken.paths.map((one) => `${splitId(one).module}.`);
      const around = blocks.filter(
        (block) => block.path === "" || parents.some((one) => one.startsWith(`${block.path}.`)),
      );
      return around.map(({ at }) => at).slice(-1);
    }
  }
}

function declaredRefusals(
  { upgrade, language }: Findings,
  member: Member,
  inputs: ProgramInputs,
): Refusal[] {
  const { pkg, types } = upgrade.after;
  if (!pkg.rules) return [];
  // Two inputs conflict only if both are certainly set, and one is missing only if it certainly is.
  const isCertain = (path: string): boolean =>
    inputs.settings.some((one) => one.path === path && one.isCertain);
  return brokenRules(member, types, inputs.settings).flatMap((broken) => {
    const paths = broken.rule === "conflict" ? broken.paths.filter(isCertain) : broken.paths;
    if (broken.rule === "conflict" && paths.length < 2) return [];
    if (broken.rule === "requiredWith" && !isCertain(broken.paths[0])) return [];
    const fault = broken.rule === "conflict" ? { ...broken, paths } : broken;
    const sentence = ruleSentence(fault, language);
    return placesOf(fault, inputs).map((at) => ({
      at,
      kind: KINDS[broken.rule],
      paths,
      sentence,
      isRefused: true,
    }));
  });
}

function fieldRefusals({ fields, set, path: parent }: Block): Refusal[] {
  return fields.flatMap((field): Refusal[] => {
    const entry = set.get(field.name);
    if (!entry || entry.value.kind === "absent") return [];
    const place = { at: entry.at, paths: [joinPath(parent, field.name)] };
    if (outputOnlyMarker(field, parent !== "") !== undefined) {
      const isRefused = field.rules?.outputOnly === true;
      const sentence = `${isRefused ? "It is" : "The docs call it"} output-only. Stop setting it.`;
      return [{ ...place, kind: "output-only", sentence, isRefused }];
    }
    if (field.deprecated === undefined) return [];
    const sentence = `Deprecated${field.deprecated.trim() && `: ${quote(field.deprecated)}`}.`;
    return [{ ...place, kind: "deprecated", sentence, isRefused: false }];
  });
}

/** An object that is shared or spread may have keys for other purposes, which an SDK drops. */
function isWrittenIn({ at }: ProgramEntry, use: Use): boolean {
  return at.file === use.at.file && at.line >= use.at.line && at.line <= use.lastLine;
}

function strayRefusals(
  { upgrade, language }: Findings,
  member: Member,
  block: Block,
  use: Use,
): Refusal[] {
  const outputs = block.type ? (block.type.output ?? []) : member.outputs;
  return block.strays.flatMap((entry): Refusal[] => {
    if (!isWrittenIn(entry, use) || entry.value.kind === "absent") return [];
    const output = fieldSpelled(outputs, entry.key, language);
    const place = {
      at: entry.at,
      paths: [joinPath(block.path, output?.name ?? entry.key)],
      isRefused: true,
    };
    if (output)
      return [{ ...place, kind: "output-only", sentence: "It is output-only. Stop setting it." }];
    const sentence = `Version ${upgrade.after.pkg.version} has no such input.`;
    return [{ ...place, kind: "unknown-input", sentence }];
  });
}

/** What the target version says against a call's inputs, upgrade or not. */
export function refusals(
  findings: Findings,
  member: Member,
  inputs: ProgramInputs,
  use: Use,
): Refusal[] {
  return [
    ...inputs.blocks.flatMap((block) => [
      ...fieldRefusals(block),
      ...strayRefusals(findings, member, block, use),
    ]),
    ...declaredRefusals(findings, member, inputs),
  ];
}
