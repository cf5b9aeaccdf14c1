import fc from "fast-check";
import { expect, test } from "vitest";
import { expectScanAgrees } from "../../../../test/support/scanners";
import { SDK_STYLES, tinySdk } from "../../../../test/support/tinySdk";
import { parseFile } from "./parseFile";

const SCRIPT = `"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Pot = void 0;
const pulumi = __importStar(require("@pulumi/pulumi"));
/**
 * class Decoy extends pulumi.CustomResource {
 */
class Pot extends pulumi.CustomResource {
    static __pulumiType = 'demo:shed/pot:Pot';
    constructor(name, argsOrState, opts) {
        let resourceInputs = {};
        if (opts.id) {
            resourceInputs["width"] = state?.width;
        }
        else {
            if (args?.lid === undefined && !opts.urn) {
                throw new Error("Missing required property 'lid'");
            }
            resourceInputs["code"] = args?.code ? pulumi.secret(args.code) : undefined;
            resourceInputs["kind"] = "pot";
            resourceInputs["width"] = (args?.width) ?? -1.5;
            resourceInputs["age"] = undefined /*out*/;
        }
        const aliasOpts = { aliases: [{ type: "demo:shed/jar:Jar" }, { type: "demo:x:Y" }] };
        const secretOpts = { additionalSecretOutputs: ["code", "key"] };
        super(Pot.__pulumiType, name, resourceInputs, opts);
    }
}
function getPot(args, opts) {
    return pulumi.runtime.invoke("demo:shed/getPot:getPot", {
        "name": args.name,
    }, opts);
}
`;

const FILES = [
  ["pot.js", SCRIPT],
  ...SDK_STYLES.flatMap((style) =>
    Object.entries(tinySdk(style)).filter(([path]) => path.endsWith(".d.ts")),
  ),
];

test.each(FILES)("%s is scanned, as the parser reads it", (path, text) => {
  expect(expectScanAgrees(path, text)).toBe(true);
});

test.each([
  ["a.d.ts", "export interface A extends B {}"],
  ["a.d.ts", "export interface A { x: () => void; }"],
  ["a.d.ts", "export interface A { x: Array<string>; }"],
  ["a.d.ts", "export declare namespace a { interface A { x: string; }"],
  ["a.js", SCRIPT.replace('"pot"', 'utilities.getEnv("KIND")')],
  ["a.js", SCRIPT.slice(0, SCRIPT.indexOf("        const aliasOpts"))],
])("%s is left to the parser: %#", (path, text) => {
  expect(expectScanAgrees(path, text)).toBe(false);
});

test("whatever is edited in, a valid file is declined or read as the parser reads it", () => {
  const pieces = [
    "",
    "[]",
    " | undefined",
    "?",
    "x",
    "readonly ",
    "/** Docs. */",
    "// x\n",
    "\n",
    ";",
    '"',
  ];
  let scanned = 0;
  const edit = fc.tuple(fc.constantFrom(...FILES), fc.nat(), fc.nat(3), fc.constantFrom(...pieces));
  fc.assert(
    fc.property(edit, ([[path, text], position, length, piece]) => {
      const at = position % text.length;
      const edited = text.slice(0, at) + piece + text.slice(at + length);
      if (!parseFile(path, edited).error && expectScanAgrees(path, edited)) scanned++;
    }),
    { seed: 4, numRuns: 2000 },
  );
  expect(scanned).toBeGreaterThan(300);
});
