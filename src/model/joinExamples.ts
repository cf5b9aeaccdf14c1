import type { Example, Prose } from "./prose";

/** A member's examples as one text. `text` takes those with TypeScript, as an SDK has no others. */
export function joinExamples(examples: readonly Example[] = []): Prose | undefined {
  const titled = (example: Example, body: string): string =>
    example.title ? `${example.title}\n\n${body}` : body;
  const text = examples
    .filter(({ languages }) => languages.includes("typescript"))
    .map((example) => titled(example, example.body.text))
    .join("\n\n");
  const python = examples
    .filter(({ languages }) => languages.includes("python"))
    .map((example) => titled(example, example.body.python ?? example.body.text))
    .join("\n\n");
  if (python !== "") return { text, python };
  return text === "" ? undefined : { text };
}
