import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import { moduleName } from "../../src/languages/names";
import { snippetWriter } from "../../src/snippets/writeSnippet";
import { realPackage } from "../support/real";
import { everyDeclaration } from "./declared";
import { installedSdks } from "./installedSdks";
import { builtProgramsOf, everyNth, pickingProgramsOf, programsOf, withUsage } from "./programs";
import { typeErrors } from "./typeErrors";

const SPECS = ["gcp@10.1.0", "docker@5.0.0", "command@1.2.1", "eks@4.3.0"];

let folder;
beforeAll(async () => {
  folder = await installedSdks(["pulumi@3", ...SPECS].map((spec) => `@pulumi/${spec}`));
});

async function snippet(spec, id, fields = "required") {
  const pkg = await realPackage(spec);
  const member = pkg.members.find((candidate) => candidate.id === id);
  return snippetWriter(pkg)(member, { form: "typescript", fields }).code;
}

/** A statement that compiles only if the SDK has a declaration's name, and each of its keys. */
function useOfDeclaration({ owner, side, text }, at) {
  const [, kind, name] = /^export (?:declare )?(\w+) (\w+)/.exec(text);
  const home = owner.kind === "object" ? `types.${side}` : "";
  const module = owner.kind === "enum" ? owner.module : moduleName(owner, "typescript");
  const path = ["sdk", home, module, name].filter(Boolean).join(".");
  if (kind === "function") return `void ${path};`;
  const keys = [...text.matchAll(/^ {2}(?:readonly )?"?([^\s"?:]+)"?\??:/gm)];
  const union = ["never", ...keys.map(([, key]) => `"${key}"`)].join(" | ");
  return `type T${at} = Pick<${kind === "const" ? "typeof " : ""}${path}, ${union}>;`;
}

describe("tsc --strict against the real package", () => {
  test.each(SPECS)("passes every member of %s", async (spec) => {
    const pkg = await withUsage(spec);
    const picked = pkg.members.length > 100 ? everyNth(pkg.members, 5) : pkg.members;
    const programs = [
      ...programsOf(pkg, "typescript"),
      ...programsOf(pkg, "typescript", picked, ["typical"]),
      ...pickingProgramsOf(pkg, "typescript", picked),
      ...builtProgramsOf(pkg, "typescript", picked),
    ];
    expect(programs.length).toBeGreaterThan(10);
    expect(typeErrors(folder, programs)).toEqual([]);
  });

  test.each(SPECS)("finds every name that the declarations of %s have", async (spec) => {
    const pkg = await realPackage(spec);
    const uses = everyDeclaration(pkg, "typescript").map(useOfDeclaration);
    const planted = useOfDeclaration({
      owner: { module: "" },
      text: "export interface Planted {}",
    });
    const code = [
      `import * as sdk from "${pkg.sdk.typescript.packageName}";`,
      ...uses,
      planted,
    ].join("\n");
    expect(typeErrors(folder, [{ name: spec, code }])).toEqual([
      expect.stringContaining("no exported member 'Planted'"),
    ]);
  });

  test("fails on each kind of planted error", async () => {
    const code = await snippet("gcp@10.1.0", "storage.Bucket", [
      "versioning",
      "selfLink",
      "website.notFoundPage",
      "cors.maxAgeSeconds",
    ]);
    const planted = {
      "unknown key": code.replace("notFoundPage:", "notFound:"),
      "missing field": code.replace(/ +location: .*\n/, ""),
      "wrong type": code.replace(/maxAgeSeconds: [^,\n]+/, 'maxAgeSeconds: "1"'),
      "unknown class": code.replace("storage.Bucket(", "storage.Pail("),
      "unknown output": code.replace(".selfLink", ".self_link"),
    };
    const programs = Object.entries({ intact: code, ...planted });
    const errors = typeErrors(
      folder,
      programs.map(([name, code]) => ({ name, code })),
    );
    expect([...new Set(errors.map((error) => error.split(":")[0]))]).toEqual(Object.keys(planted));
  });
});

test("programs send the expected tokens and inputs through the real runtime", async () => {
  const programs = await Promise.all([
    snippet("gcp@10.1.0", "storage.Bucket", ["cors.methods", "labels", "website.notFoundPage"]),
    snippet("gcp@10.1.0", "sql.User", ["password"]),
    snippet("gcp@10.1.0", "storage.getBucket", ["selfLink"]),
    snippet("gcp@10.1.0", "compute.Instance", ["networkInterfaces.accessConfigs.securityPolicy"]),
    snippet("gcp@10.1.0", "container.Cluster", "all"),
    snippet("command@1.2.1", "local.Command", ["logging"]),
    snippet("eks@4.3.0", "NodeGroupV2", ["nodeSecurityGroup"]),
  ]);
  const secrets = programs.join().matchAll(/requireSecret\(\s*"(\w+)"/g);
  const config = Object.fromEntries([...secrets].map(([, key]) => [`project:${key}`, "hunter2"]));
  const output = execFileSync(
    process.execPath,
    [fileURLToPath(new URL("runWithMocks.cjs", import.meta.url))],
    {
      cwd: folder,
      env: { ...process.env, PULUMI_CONFIG: JSON.stringify(config) },
      input: JSON.stringify(programs.map((code) => ts.transpile(code, { module: "commonjs" }))),
      encoding: "utf8",
    },
  );
  const [bucket, user, lookup, instance, cluster, command, nodeGroup] = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  expect(bucket.sent).toEqual([
    {
      token: "gcp:storage/bucket:Bucket",
      inputs: {
        location: "<location>",
        cors: [{ methods: ["<methods>"] }],
        labels: { key: "<labels>" },
        website: { notFoundPage: "<notFoundPage>" },
      },
    },
  ]);
  // The engine's mark of a secret.
  expect(user.sent[0].inputs.password).toEqual({
    "4dabf18193072939515e22adb298388d": expect.any(String),
    value: "hunter2",
  });
  expect(lookup).toEqual({
    sent: [{ token: "gcp:storage/getBucket:getBucket", inputs: { name: "<name>" } }],
    exports: { selfLink: "from-the-mock" },
  });
  expect(instance.sent[0].token).toBe("gcp:compute/instance:Instance");
  expect(Object.keys(cluster.sent[0].inputs).length).toBeGreaterThan(60);
  expect(command.sent).toEqual([{ token: "command:local:Command", inputs: { logging: "stdout" } }]);
  expect(nodeGroup.sent.map(({ token }) => token).sort()).toEqual([
    "aws:ec2/securityGroup:SecurityGroup",
    "eks:index:Cluster",
    "eks:index:NodeGroupV2",
  ]);
});
