import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../support/cli";
import { arbitraryPackage } from "./arbitraryPackage";
import { changedByBlack, changedByPrettier } from "./formatters";
import { everyNth, pickingProgramsOf, programsOf, testWith, withUsage } from "./programs";

function generated(form, count) {
  return fc
    .sample(arbitraryPackage, { seed: 1, numRuns: count })
    .flatMap((pkg) => [...programsOf(pkg, form), ...pickingProgramsOf(pkg, form, pkg.members, 2)]);
}

async function real(form, n) {
  const pkg = await withUsage("gcp@10.1.0");
  const members = everyNth(pkg.members, n);
  return [...programsOf(pkg, form, members), ...pickingProgramsOf(pkg, form, members)];
}

describe("Prettier", () => {
  test("leaves a sample of gcp alone", async () => {
    expect(await changedByPrettier(await real("typescript", 15))).toEqual([]);
  });

  test("leaves long and hostile names alone", async () => {
    expect(await changedByPrettier(generated("typescript", 100))).toEqual([]);
  });

  test("notices a planted flaw", async () => {
    expect(await changedByPrettier([{ code: "const a = { b: 'c' }\n" }])).toHaveLength(1);
  });
});

describe("Black", () => {
  const test = testWith("black");

  test.each(["python", "python-classes"])("leaves the %s form alone", async (form) => {
    const programs = [...(await real(form, 80)), ...generated(form, 20)];
    expect(changedByBlack(programs, tempFolder())).toEqual([]);
  });

  test("notices a planted flaw", () => {
    expect(changedByBlack([{ code: "a = {'b':1}\n" }], tempFolder())).toHaveLength(1);
  });
});
