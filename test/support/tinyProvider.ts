import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { create } from "tar";
import { tempFolder } from "./cli";

/** The files of an SDK with one resource, `Gadget`, whose inputs are the given strings. */
export function tinySdkFiles(version, inputs = ["colour"]) {
  return {
    "package.json": JSON.stringify({ name: "@pulumi/tiny", version }),
    "gadget.d.ts": `import * as pulumi from "@pulumi/pulumi";
export declare class Gadget extends pulumi.CustomResource {
    readonly serial: pulumi.Output<string>;
    constructor(name: string, args: GadgetArgs, opts?: pulumi.CustomResourceOptions);
}
export interface GadgetArgs {
${inputs.map((name) => `    ${name}: pulumi.Input<string>;`).join("\n")}
}`,
    "gadget.js": `const pulumi = require("@pulumi/pulumi");
class Gadget extends pulumi.CustomResource {}
exports.Gadget = Gadget;
Gadget.__pulumiType = 'tiny:index:Gadget';
throw new Error("Package code must never be run.");`,
  };
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The bytes of an npm tarball. */
export function packFiles(files) {
  const cwd = tempFolder();
  writeFiles(join(cwd, "package"), files);
  return create({ cwd, gzip: true, portable: true, noMtime: true, sync: true }, ["package"]).read();
}

/** A schema with the same resource, as JSON. */
export function tinySchema(version, inputs = ["colour"]) {
  const inputProperties = Object.fromEntries(inputs.map((name) => [name, { type: "string" }]));
  const gadget = { description: "A gadget, à la carte.", inputProperties, requiredInputs: inputs };
  return JSON.stringify(
    { name: "tiny", version, resources: { "tiny:index:Gadget": gadget } },
    null,
    2,
  );
}
