import { expect } from "vitest";
import { Upgrade } from "../../src/check/Upgrade";
import { wordDiagnostic } from "../../src/check/rules";
import { walk } from "../../src/check/walk";
import { comparePackages } from "../../src/compare/comparePackages";
import { EDITORS } from "../../src/languages/editors";
import { NAMING } from "../../src/languages/naming";
import { CODE_READERS } from "../../src/languages/readers";
import { editsIn, replaceAll } from "../../src/program/edits";
import { readProgram } from "../../src/program/evaluate/readProgram";
import { lineOffsets } from "../../src/program/span";
import { demoPackage, resource } from "./models";

const IMPORTS = {
  typescript: { name: "@pulumi/demo", line: 'import * as demo from "@pulumi/demo";\n' },
  python: { name: "pulumi_demo", line: "import pulumi_demo as demo\n" },
};

async function diagnose(rule, { before, after = before, language, isTypeChecked }, source) {
  const [old, next] = [before, after].map((pkg) => ({ ...pkg, headings: pkg.members }));
  const upgrade = new Upgrade(old, before === after ? old : next, comparePackages(before, after));
  const importName = IMPORTS[language].name;
  const files = [`main.${NAMING[language].extension}`];
  const reading = readProgram(
    {
      files,
      read: () => source,
      isProvider: (name) => name === importName,
      importOf: (name) => (name === "demo" ? importName : undefined),
    },
    await CODE_READERS[language](),
  );
  expect(reading.unread).toEqual([]);
  const { diagnostics } = walk(reading, { upgrade, language, importName, isTypeChecked });
  return diagnostics.filter((one) => one.rule === rule.name);
}

/**
 * Checks some code, in which `demo` is imported and «» mark where the rule must report. `reports`
 * has each one's message and whatever else it must hold. A fix must be asserted by `fixed`, and
 * must leave the rule nothing to mend.
 */
export async function expectRule(
  rule,
  { code, reports = [], fixed, language = "typescript", ...versions },
) {
  const { line } = IMPORTS[language];
  const source = line + code.replace(/[«»]/g, "");
  const found = await diagnose(rule, { ...versions, language }, source);

  const starts = lineOffsets(source);
  const marks = found.flatMap(({ span }) => [
    [starts[span.line - 1] + span.column - 1, "«"],
    [starts[span.endLine - 1] + span.endColumn - 1, "»"],
  ]);
  const marked = [...new Map(marks)]
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, mark]) => text.slice(0, at) + mark + text.slice(at), source);
  expect(marked).toBe(line + code);
  expect(found.map((one) => ({ ...one, message: wordDiagnostic(one, language) }))).toMatchObject(
    reports,
  );

  const fix = (text, diagnostics) => {
    const replacementsOf = editsIn(text, EDITORS[language]);
    return replaceAll(
      text,
      diagnostics.flatMap(({ edits = [] }) => replacementsOf(edits) ?? []),
    );
  };
  const edited = fix(source, found);
  expect(edited).toBe(fixed === undefined ? source : line + fixed);
  if (fixed !== undefined)
    expect(fix(edited, await diagnose(rule, { ...versions, language }, edited))).toBe(edited);
}

/** A version with one resource, `shed.Pot`. */
export const potVersion = (
  version,
  inputs,
  { outputs = [], types = [], member = {}, ...rest } = {},
) => demoPackage([resource("shed.Pot", inputs, outputs, member)], types, { version, ...rest });

/** For `potVersion`: the token by which a Terraform bridge's resources are known. */
export const BRIDGED = { member: { token: "demo:shed/pot:Pot" } };
