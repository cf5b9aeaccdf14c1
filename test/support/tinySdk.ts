// A small SDK of one resource and one function, as three ages of Pulumi's generator would write it.

const IMPORTS = `import * as pulumi from "@pulumi/pulumi";
import * as inputs from "../types/input";
import * as outputs from "../types/output";`;

const STYLES = {
  oldest: {
    imports: `import * as pulumi from "@pulumi/pulumi";
import { input as inputs, output as outputs } from "../types";`,
    optional: (name, type) => `readonly ${name}?: pulumi.Input<${type}>;`,
    sent: "inputs",
    argument: (name) => `args ? args.${name} : undefined`,
    fallback: (value, otherwise) => `(${value}) || ${otherwise}`,
  },
  downlevelled: {
    imports: IMPORTS,
    optional: (name, type) => `${name}?: pulumi.Input<${type}>;`,
    sent: "resourceInputs",
    argument: (name) => `args === null || args === void 0 ? void 0 : args.${name}`,
    fallback: (value, otherwise) =>
      `(_a = (${value})) !== null && _a !== void 0 ? _a : ${otherwise}`,
    isRecent: true,
  },
  newest: {
    imports: IMPORTS,
    optional: (name, type) => `${name}?: pulumi.Input<${type} | undefined>;`,
    sent: "resourceInputs",
    argument: (name) => `args?.${name}`,
    fallback: (value, otherwise) => `(${value}) ?? ${otherwise}`,
    isRecent: true,
    hasStaticFields: true,
  },
};

export const SDK_STYLES = Object.keys(STYLES);

/** The files' text by path. `oldest` has no secrets and no Output forms. */
export function tinySdk(styleName = "newest") {
  const { imports, optional, sent, argument, fallback, isRecent, hasStaticFields } =
    STYLES[styleName];
  const token = "'demo:shed/pot:Pot'";
  const code = isRecent
    ? `(${argument("code")}) ? pulumi.secret(args.code) : undefined`
    : argument("code");
  return {
    "package.json": JSON.stringify({
      name: "@pulumi/demo",
      version: isRecent ? "1.0.0" : "v1.0.0",
    }),
    "shed/pot.d.ts": `${imports}
/**
 * A pot for *&#47; plants.
 */
export declare class Pot extends pulumi.CustomResource {
    static get(name: string, id: pulumi.Input<pulumi.ID>, state?: PotState): Pot;
    readonly code: pulumi.Output<string | undefined>;
    readonly lid: pulumi.Output<outputs.shed.PotLid>;
    constructor(name: string, args: PotArgs, opts?: pulumi.CustomResourceOptions);
}
export interface PotState {
    onlyInState?: pulumi.Input<string>;
}
export interface PotArgs {
    ${optional("code", "string")}
    /**
     * Its width.
     *
     * @deprecated Use the lid's.
     */
    ${optional("width", "number")}
    lid: pulumi.Input<inputs.shed.PotLid>;
    ${optional("tags", "{\n[key: string]: pulumi.Input<pulumi.Input<string>[]>;\n}")}
}`,
    "shed/pot.js": `class Pot extends pulumi.CustomResource {
    ${hasStaticFields ? `static __pulumiType = ${token};` : ""}
    constructor(name, argsOrState, opts) {
        let ${sent} = {};
        if (opts.id) {
            const state = argsOrState;
            ${sent}["width"] = state ? state.width : undefined;
        } else {
            const args = argsOrState;
            ${sent}["code"] = ${code};
            ${sent}["width"] = ${fallback(argument("width"), `(${fallback('utilities.getEnvNumber("WIDTH")', "12")})`)};
        }
        const aliasOpts = { aliases: [{ type: "demo:shed/jar:Jar" }] };
        ${isRecent ? 'const secretOpts = { additionalSecretOutputs: ["code"] };' : ""}
        super(Pot.__pulumiType, name, ${sent}, opts);
    }
}
${hasStaticFields ? "" : `Pot.__pulumiType = ${token};`}`,
    "shed/getPot.d.ts": `${imports}
/**
 * Finds a pot.
 */
/** @deprecated Keep track of your pots. */
export declare function getPot(args: GetPotArgs, opts?: pulumi.InvokeOptions): Promise<GetPotResult>;
export interface GetPotArgs {
    name: string;
}
export interface GetPotResult {
    readonly lid?: outputs.shed.PotLid;
}
${isRecent ? "export declare function getPotOutput(args: GetPotOutputArgs, opts?: pulumi.InvokeOptions): pulumi.Output<GetPotResult>;" : ""}`,
    "shed/getPot.js": `function getPot(args, opts) {
    return pulumi.runtime.invoke("demo:shed/getPot:getPot", { "name": args.name }, opts);
}`,
    "types/input.d.ts": `${imports}
export declare namespace shed {
    interface PotLid {
        /**
         * (Output)
         * Its age.
         */
        ${optional("age", "number")}
        ${optional("inner", "inputs.shed.PotLid")}
    }
}`,
    "types/output.d.ts": `${imports}
export declare namespace shed {
    interface PotLid {
        age: number;
    }
}`,
  };
}

export const sdkFiles = (texts) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
