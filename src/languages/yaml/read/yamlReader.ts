import type { CodeReader } from "../../../program/evaluate/instructions";
import { yamlNaming } from "../yamlNaming";
import { YamlLowering } from "./YamlLowering";

/** Pulumi YAML. A program is one file, and "imports" each provider that its tokens name. */
export const yamlReader: CodeReader = {
  spell: yamlNaming.spell,
  lower: (text, file) => new YamlLowering(text, file).program(),
  candidates: () => [],
  split: (specifier) => ({ package: specifier, path: "" }),
};
