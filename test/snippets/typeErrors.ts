import { join } from "node:path";
import ts from "typescript";

const options = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  types: [],
};

const parsedSdkFiles = new Map();

/** What `tsc --strict` says of programs that stand in `folder`, beside its node_modules. */
export function typeErrors(folder, programs) {
  const files = new Map(programs.map((program, at) => [join(folder, `p${at}.ts`), program]));
  const host = ts.createCompilerHost(options);
  const { readFile, getSourceFile } = host;
  host.readFile = (file) => files.get(file)?.code ?? readFile(file);
  host.getSourceFile = (file, ...rest) => {
    if (files.has(file)) return getSourceFile(file, ...rest);
    if (!parsedSdkFiles.has(file)) parsedSdkFiles.set(file, getSourceFile(file, ...rest));
    return parsedSdkFiles.get(file);
  };
  const compiled = ts.createProgram([...files.keys()], options, host);
  return [...files].flatMap(([file, { name }]) => {
    const source = compiled.getSourceFile(file);
    return [
      ...compiled.getSyntacticDiagnostics(source),
      ...compiled.getSemanticDiagnostics(source),
    ].map(({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
  });
}
