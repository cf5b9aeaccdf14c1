import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { parseTypeScript } from "../../src/languages/typescript/parseTypeScript";
import { SIDES, typeTable } from "../../src/model/types";
import { declarationsOf } from "../../src/snippets/declarations";
import { corpusPath, corpusTable, describeWithCorpus } from "../support/corpus";
import { realPackage } from "../support/real";
import { everyNth, pickingProgramsOf, programsOf, testWith } from "./programs";

/** Compiling also finds a keyword given twice, which parsing does not. */
const COMPILE = `
import json, sys
for program in json.load(sys.stdin):
    try:
        compile(program["code"], "", "exec")
    except SyntaxError as error:
        print(program["name"], error)`;

describeWithCorpus("snippets and declarations for every valid schema", () => {
  const schemas = readdirSync(corpusPath("schemas"), { recursive: true })
    .filter((name) => /\.(json|yaml)$/.test(name))
    .map((name) => `schemas/${name}`);
  const formatTests = corpusTable("format-tests/INDEX.tsv")
    .filter((row) => row.invalid_on_purpose === "no")
    .map((row) => `format-tests/${row.file}`);

  async function everything(language, forms) {
    const programs = [];
    for (const path of [...schemas, ...formatTests]) {
      const pkg = await realPackage(corpusPath(path));
      const members = everyNth(pkg.members, Math.ceil(pkg.members.length / 40));
      const context = { info: pkg, types: typeTable(pkg.types), language };
      const declarations = members.flatMap((member) =>
        SIDES.flatMap((side) => declarationsOf(member, { ...context, side })).map(
          ({ id, text }) => [text, { name: `${member.id} declares ${id}`, code: text }],
        ),
      );
      const made = [
        ...forms.flatMap((form) => [
          ...programsOf(pkg, form, members),
          ...pickingProgramsOf(pkg, form, members),
        ]),
        ...new Map(declarations).values(),
      ];
      programs.push(...made.map(({ name, code }) => ({ name: `${path} ${name}`, code })));
    }
    expect(programs.length).toBeGreaterThan(3000);
    return programs;
  }

  test("are valid TypeScript", async () => {
    const errors = (await everything("typescript", ["typescript"])).flatMap(({ name, code }) =>
      parseTypeScript(code, "p.ts")
        // A declaration is an excerpt, which may repeat a name.
        .errors.filter(
          (error) => !name.includes(" declares ") || error.reasonCode !== "VarRedeclaration",
        )
        .map(({ message }) => `${name}: ${message}`),
    );
    expect(errors).toEqual([]);
  });

  testWith("python3")("are valid Python", async () => {
    const input = JSON.stringify(await everything("python", ["python", "python-classes"]));
    expect(execFileSync("python3", ["-c", COMPILE], { input, encoding: "utf8" })).toBe("");
  });
});
