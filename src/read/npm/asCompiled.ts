import type { SdkFiles } from "./sdkContext";

// An SDK from `pulumi package add` is TypeScript until it is installed, and its compiled files are
// not committed. The generator's layout is so regular that its declarations are cut out by the line:
//
//   export class Thing extends … {                      export declare class Thing extends … {
//       declare public readonly size: Output<number>;       readonly size: Output<number>;
//       constructor(name: string, args: ThingArgs) {        constructor(name: string, args: ThingArgs);
//           …

const COMMENT = /^\s*(?:\/\*|\*)/;
const LEFT_OUT =
  /^(?:\s*(?:\/\/.*|\/\*\* @internal \*\/|public static readonly __pulumiType.*)?|(?:declare var exports|const __config)\b.*)$/;
const OPENS_BODY =
  /^(\s*)(?:export function |public static |Object\.defineProperty(?=\()|(?=\w+\()).*\{$/;

function declarationOf(line: string): string {
  return line
    .replace(/^export (?=class|function|namespace|const)/, "export declare ")
    .replace(/^(\s+)(?:export |(?:declare )?public (?:\/\*out\*\/ )?)/, "$1")
    .replace(/^(\s+readonly \S+)!:/, "$1:");
}

function declarationsOf(source: string): string {
  const lines: string[] = [];
  /** The start of the line that ends the body that is being passed over. */
  let closing: string | undefined;
  let isInEnum = false;
  for (const line of source.split(/\r?\n/)) {
    if (closing !== undefined) {
      if (line.startsWith(closing)) closing = undefined;
    } else if (LEFT_OUT.test(line)) continue;
    else if (COMMENT.test(line)) lines.push(line);
    else if (isInEnum) {
      isInEnum = !line.startsWith("}");
      lines.push(isInEnum ? line.replace(/^(\s*)(.*),$/, "$1readonly $2;") : "};");
    } else if (/^export const \w+ = \{$/.test(line)) {
      isInEnum = true;
      lines.push(declarationOf(line).replace(" = ", ": "));
    } else {
      const indent = OPENS_BODY.exec(line)?.[1];
      closing = indent === undefined ? undefined : `${indent}}`;
      if (line.startsWith("Object.")) continue;
      lines.push(declarationOf(closing === undefined ? line : line.replace(/ \{$/, ";")));
    }
  }
  return `${lines.join("\n")}\n`;
}

/** An SDK that has only its sources, as the files that compiling it would give. A source is its own script. */
export function asCompiled(files: SdkFiles): SdkFiles {
  const compiled = new Map<string, Uint8Array>();
  for (const [path, bytes] of files) {
    if (!path.endsWith(".ts")) continue;
    const source = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
    compiled.set(path.replace(/ts$/, "d.ts"), Buffer.from(declarationsOf(source)));
    compiled.set(path.replace(/ts$/, "js"), Buffer.from(source));
  }
  return compiled;
}
