import { parse, type ParserPlugin } from "@babel/parser";
import type { Program } from "@babel/types";
import { joinFile, ProgramSyntaxError, type Dialect } from "../../../program/evaluate/instructions";
import { StatementLowering } from "./StatementLowering";

const EXTENSIONS = ["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs"];

function parseProgram(text: string, file: string): Program {
  const plugins: ParserPlugin[] = ["typescript", "decorators-legacy"];
  // In a .ts file, an angle bracket starts a cast.
  if (!/\.[cm]?ts$/.test(file)) plugins.push("jsx");
  try {
    // What Babel can recover from, such as a name declared twice, leaves the tree whole.
    return parse(text, { sourceType: "module", errorRecovery: true, attachComment: false, plugins })
      .program;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new ProgramSyntaxError((error as { loc?: { line: number } }).loc?.line ?? 1);
  }
}

/** TypeScript and JavaScript, as ES modules or CommonJS. */
export const typeScriptDialect: Dialect = {
  language: "typescript",
  lower: (text, file) => new StatementLowering(file).program(parseProgram(text, file)),
  candidates(specifier, from) {
    if (!specifier.startsWith(".")) return [];
    const path = joinFile(from, "..", specifier);
    // An ES module imports `./a.js` for what is written in `a.ts`.
    const stems = [path.replace(/\.[cm]?[jt]sx?$/, ""), joinFile(path, "index")];
    return [
      path,
      ...stems.flatMap((stem) => EXTENSIONS.map((extension) => `${stem}.${extension}`)),
    ];
  },
  split(specifier) {
    const names = specifier.replace(/(\/index)?(\.js)?$/, "").split("/");
    const length = specifier.startsWith("@") ? 2 : 1;
    return { package: names.slice(0, length).join("/"), path: names.slice(length).join(".") };
  },
};
