import type { ImportedName, PlainSyntax } from "../../../program/evaluate/instructions";

/** Matches the names that an `import` or a `require` binds, up to where its string starts. */
const IMPORT =
  /\b(?:import\s+(?:type\s+)?([\w$\s,*{}]{1,4000}?)\s*(?:\bfrom|=\s*require\s*\()|(?:const|let|var)\s+([\w$]+|\{[\w$\s,:]{1,4000}\})\s*=\s*require\s*\()/g;

export const typeScriptPlainSyntax: PlainSyntax = {
  prose:
    /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?|`(?:[^`\\]|\\[^])*`?/g,
  importsIn: (code, text) =>
    [...code.matchAll(IMPORT)].flatMap(({ 0: whole, 1: imported, 2: required, index }) => {
      const from = index + whole.length;
      const specifier = /^\s*["']([^"']+)/.exec(text.slice(from, from + 300))?.[1];
      if (specifier === undefined) return [];
      const [outside = "", inside = ""] = (imported ?? required ?? "").split(/[{}]/);
      const modules = outside.replace(/\*\s*as\b/, "").match(/[\w$]+/g) ?? [];
      const names = inside.split(",").flatMap((part): ImportedName[] => {
        const [name, local = name] = part
          .replace(/^\s*type\s/, "")
          .trim()
          .split(/\s+as\s+|\s*:\s*/);
        return local ? [{ local, specifier, name: name === "default" ? "" : name }] : [];
      });
      return [...modules.map((local) => ({ local, specifier })), ...names];
    }),
};
