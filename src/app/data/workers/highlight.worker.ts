import { expose } from "comlink";
import { createCssVariablesTheme, createHighlighterCore } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import type { Language } from "../../../model/language";

const GRAMMARS = {
  typescript: () => import("shiki/langs/typescript.mjs"),
  python: () => import("shiki/langs/python.mjs"),
  yaml: () => import("shiki/langs/yaml.mjs"),
  shellscript: () => import("shiki/langs/shellscript.mjs"),
  json: () => import("shiki/langs/json.mjs"),
} satisfies Record<Language | "shellscript" | "json", unknown>;

export type Grammar = keyof typeof GRAMMARS;

export interface Token {
  content: string;
  color?: string;
}

const theme = createCssVariablesTheme();
const highlighter = createHighlighterCore({
  themes: [theme],
  langs: [],
  engine: createJavaScriptRegexEngine(),
});

async function highlight(code: string, lang: Grammar): Promise<Token[][]> {
  const shiki = await highlighter;
  await shiki.loadLanguage(GRAMMARS[lang]);
  return shiki
    .codeToTokensBase(code, { lang, theme, tokenizeMaxLineLength: 2000, tokenizeTimeLimit: 0 })
    .map((line) => line.map(({ content, color }) => ({ content, color })));
}

export type Highlight = typeof highlight;

expose(highlight);
