import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import ts from "typescript";
import { installedSdks } from "../snippets/installedSdks";
import { tempFolder } from "../support/cli";
import { writeFiles } from "../support/tinyProvider";

// Each gives the errors in some programs, `{ name: code }`, with a real SDK such as `gcp@9.0.0`.

export interface CompileError {
  file: string;
  line: number;
  lastLine: number;
  message: string;
}

export async function tscErrors(
  programs: Record<string, string>,
  sdk: string,
): Promise<CompileError[]> {
  const specs = ["pulumi@3", sdk, "std@2", "random@4"];
  const folder = await installedSdks(specs.map((spec) => `@pulumi/${spec}`));
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
  };
  const files = new Map(Object.entries(programs).map(([name, code]) => [join(folder, name), code]));
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (file) => files.get(file) ?? readFile(file);
  const compiled = ts.createProgram([...files.keys()], options, host);
  return [...files.keys()].flatMap((path) => {
    const source = compiled.getSourceFile(path);
    const all = [
      ...compiled.getSyntacticDiagnostics(source),
      ...compiled.getSemanticDiagnostics(source),
    ];
    return all.map(({ start = 0, messageText }) => {
      const line = (source?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
      return {
        file: basename(path),
        line,
        lastLine: line,
        message: ts.flattenDiagnosticMessageText(messageText, " "),
      };
    });
  });
}

export async function pyrightErrors(
  programs: Record<string, string>,
  sdk: string,
): Promise<CompileError[]> {
  const python = process.env.FIELDGUIDE_TEST_PYTHON ?? "python3";
  const tools = await installedSdks(["pyright@1.1.414"]);
  const installed = join(tools, sdk.replace("@", "-"));
  if (!existsSync(installed)) {
    execFileSync(python, [
      "-m",
      "pip",
      "install",
      "-q",
      "--no-deps",
      "--no-compile",
      "--target",
      installed,
      `pulumi_${sdk.replace("@", "==")}`,
    ]);
  }
  const folder = writeFiles(tempFolder(), programs);
  writeFileSync(join(folder, "pyrightconfig.json"), JSON.stringify({ extraPaths: [installed] }));
  const args = [
    // With less, it spends its time reading the SDK's largest files again.
    "--max-old-space-size=12000",
    join(tools, "node_modules/pyright/index.js"),
    "--outputjson",
    "--pythonpath",
    python,
  ];
  const { stdout } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return JSON.parse(stdout)
    .generalDiagnostics.filter(({ severity }) => severity === "error")
    .map(({ file, range, message }) => ({
      file: basename(file),
      line: range.start.line + 1,
      lastLine: range.end.line + 1,
      message,
    }));
}
