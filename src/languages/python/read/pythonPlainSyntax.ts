import type { ImportedName, PlainSyntax } from "../../../program/evaluate/instructions";

const IMPORT =
  /(?:\bfrom[ \t]+([\w.]+)[ \t]+)?\bimport[ \t]*(?:\(([^()]*)\)|[ \t]((?:[\w., \t]|\\\r?\n)+))/g;

export const pythonPlainSyntax: PlainSyntax = {
  prose:
    /#.*|"""(?:[^\\]|\\[^])*?(?:"""|$)|'''(?:[^\\]|\\[^])*?(?:'''|$)|"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?/g,
  importsIn: (code) =>
    [...code.matchAll(IMPORT)].flatMap(([, from, bracketed, bare]) =>
      (bracketed ?? bare ?? "").split(",").flatMap((part): ImportedName[] => {
        const [name, , alias] = part.match(/[\w.]+/g) ?? [];
        if (name === undefined) return [];
        if (from) return [{ local: alias ?? name, specifier: from, name }];
        const [root = name] = name.split(".");
        return [alias ? { local: alias, specifier: name } : { local: root, specifier: root }];
      }),
    ),
};
