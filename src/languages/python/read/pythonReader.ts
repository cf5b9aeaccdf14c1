import { type CodeReader, joinFile } from "../../../program/evaluate/instructions";
import { pythonNaming } from "../pythonNaming";
import { StatementLowering } from "./StatementLowering";
import { pythonPlainSyntax } from "./pythonPlainSyntax";
import { syntaxTree } from "./syntaxTree";

const FOLDER_MODULE = "__init__.py";

/** An absolute import starts at a folder on Python's path, which may be any above the file. */
function rootsFor(dots: number, from: string): string[] {
  if (dots > 0) return [joinFile(from, "../".repeat(dots))];
  const above = [...from.matchAll(/\//g)].map(({ index }) => from.slice(0, index));
  return ["", "src", ...above.reverse()];
}

export const pythonReader: CodeReader = {
  spell: pythonNaming.spell,
  namesByPosition: true,
  folderModule: FOLDER_MODULE,
  lower: (text, file) => new StatementLowering(text, file).program(syntaxTree(text)),
  plain: pythonPlainSyntax,
  candidates(specifier, from) {
    const name = specifier.replace(/^\.+/, "");
    return rootsFor(specifier.length - name.length, from).flatMap((root) => {
      const path = joinFile(root, name.replaceAll(".", "/"));
      const files = [joinFile(path, FOLDER_MODULE), ...(name ? [`${path}.py`] : [])];
      return files.filter((file) => file !== from || name === "");
    });
  },
  split(specifier) {
    const [name = "", ...path] = specifier.split(".");
    return { package: name, path: path.join(".") };
  },
};
