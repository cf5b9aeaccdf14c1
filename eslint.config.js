import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const tests = ["**/*.test.{ts,tsx}", "test/**", "e2e/**"];
const portable = ["src/{model,program,languages,format,compare,snippets,preview,search,check}/**"];

export default defineConfig(
  { ignores: ["dist", "lib", "test-results", "playwright-report"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: tests,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: tests,
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "BinaryExpression[operator=/==/]:matches([right.value=/^(python|typescript)$/], [left.name=origin][right.type=Literal], [left.property.name=origin][right.type=Literal])",
          message: "Ask a table (NAMING, WRITERS, ORIGINS), so that the compiler finds this place.",
        },
      ],
    },
  },
  {
    // These folders run in the CLI, the page and its workers alike.
    files: portable,
    ignores: [...tests, "src/languages/*/pins/**"],
    rules: {
      "no-restricted-globals": ["error", "window", "document", "process", "Buffer", "fetch"],
      "no-restricted-imports": ["error", { patterns: ["node:*", "react"] }],
    },
  },
);
