// Runs compiled programs under the real Pulumi runtime, and prints what each sent to the engine.
// The working folder holds node_modules; stdin holds the programs as JSON.
const { readFileSync } = process.getBuiltinModule("node:fs");
const load = process.getBuiltinModule("node:module").createRequire(`${process.cwd()}/`);
const pulumi = load("@pulumi/pulumi");

async function run(code) {
  const sent = [];
  await pulumi.runtime.setMocks({
    newResource({ type, name, inputs }) {
      sent.push({ token: type, inputs });
      return { id: `${name}-id`, state: inputs };
    },
    call({ token, inputs }) {
      sent.push({ token, inputs });
      return { selfLink: "from-the-mock" };
    },
  });
  const exported = {};
  new Function("require", "exports", code)(load, exported);
  const exports = await new Promise((resolve) => pulumi.output(exported).apply(resolve));
  // Registrations are done when nothing is left to run. The timer keeps Node alive for the next.
  await new Promise((resolve) => process.once("beforeExit", () => setImmediate(resolve)));
  return { sent: sent.filter(({ token }) => token !== "pulumi:pulumi:Stack"), exports };
}

async function main() {
  for (const code of JSON.parse(readFileSync(0, "utf8"))) {
    console.log(JSON.stringify(await run(code)));
  }
}

main();
