import { type CodeReader, joinFile } from "../../../program/evaluate/instructions";
import { parseTypeScript } from "../parseTypeScript";
import { typeScriptNaming } from "../typeScriptNaming";
import { StatementLowering } from "./StatementLowering";
import { typeScriptPlainSyntax } from "./typeScriptPlainSyntax";

const EXTENSIONS = ["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs"];

/** TypeScript and JavaScript, as ES modules or CommonJS. */
export const typeScriptReader: CodeReader = {
  spell: typeScriptNaming.spell,
  lower: (text, file) => new StatementLowering(file).program(parseTypeScript(text, file).program),
  plain: typeScriptPlainSyntax,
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
