// Runs compiled programs under the real SDKs, and prints what each asked of the engine.
// The working folder holds node_modules; stdin holds the runs of `mockedRuns.ts` as JSON.
const { json } = process.getBuiltinModule("node:stream/consumers");
const load = process.getBuiltinModule("node:module").createRequire(`${process.cwd()}/`);
const pulumi = load("@pulumi/pulumi");
const { MockMonitor } = load("@pulumi/pulumi/runtime/mocks");

let result;

function record(method, describe) {
  const original = MockMonitor.prototype[method];
  MockMonitor.prototype[method] = function (request, callback) {
    result.requests.push(describe(request));
    return original.call(this, request, callback);
  };
}

record("registerResource", (request) => ({
  token: request.getType(),
  name: request.getName(),
  inputs: request.getObject().toJavaScript(),
  dependencies: request.getDependenciesList(),
  protect: request.getProtect(),
  ignoreChanges: request.getIgnorechangesList(),
}));
record("invoke", (request) => ({
  token: request.getTok(),
  inputs: request.getArgs().toJavaScript(),
}));

const fail = (error) => (result.error ??= String(error).split("\n")[0]);
process.on("unhandledRejection", fail).on("uncaughtException", fail);

async function run({ typescript, outputs, undeclared }) {
  result = { requests: [] };
  const outputsOf = (token, name) =>
    JSON.parse(JSON.stringify(outputs[token] ?? {}).replaceAll("$NAME", name));
  await pulumi.runtime.setMocks({
    newResource: ({ type, name, inputs }) => ({
      id: `${name}-id`,
      state: { ...outputsOf(type, name), ...inputs },
    }),
    call: ({ token }) => outputsOf(token, "result"),
  });
  try {
    const module = { exports: {} };
    const names = undeclared.map(({ name }) => name);
    const values = undeclared.map(({ value }) => value);
    const program = new Function("require", "module", "exports", ...names, typescript);
    program(load, module, module.exports, ...values);
    const exported = typeof module.exports === "function" ? module.exports() : module.exports;
    pulumi.output(exported).apply((exports) => (result.exports = exports));
  } catch (error) {
    fail(error);
  }
  // Registrations are done when nothing is left to run. The timer keeps Node alive for the next.
  await new Promise((resolve) => process.once("beforeExit", () => setImmediate(resolve)));
  return result;
}

async function main() {
  for (const one of await json(process.stdin)) {
    console.log(JSON.stringify(await run(one)));
  }
  // Pulumi reports the promises that a failed program left open.
  process.removeAllListeners("exit");
}

main();
