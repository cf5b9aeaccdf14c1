import { expect, test } from "vitest";
import {
  getter,
  pythonFile,
  resourceFile,
  tinyWheelFiles,
  typeClass,
  zipFiles,
} from "../../../test/support/tinyWheel";
import { headingOf } from "../../model/member";
import { pythonSdkReader } from "./readPythonSdk";

const open = (content) => pythonSdkReader.open({ content, label: "tiny.whl" });

function read(files) {
  const { info, frame, parts } = open(zipFiles(files));
  const bodies = parts.map(({ source }) => pythonSdkReader.partReader(frame)(source));
  const all = (key) => bodies.flatMap((body) => body[key]);
  const find = (id) => [...all("members"), ...all("types")].find((each) => each.id === id);
  return { info, parts, bodies, all, find };
}

const TINY = tinyWheelFiles("1.2.0a3");
const withFiles = (files) => ({
  ...TINY,
  ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`pulumi_tiny/${path}`, text])),
});
const named = (id) => ({ kind: "named", id });
const strings = { kind: "array", items: { kind: "string" } };

test("a resource has the schema's names, and what its constructor says", () => {
  const { info, find, all } = read(TINY);
  expect(info).toMatchObject({
    name: "tiny",
    version: "1.2.0-alpha.3",
    license: "MIT",
    knows: { integers: true, resourceSecrets: true, languages: ["python"] },
    sdk: { typescript: { packageName: "@pulumi/tiny" }, python: { typesPlainObjects: true } },
  });
  const gadget = find("tools.Gadget");
  expect(gadget.inputs).toEqual([
    { name: "apiKey", type: { kind: "string" }, secret: true },
    { name: "finish", type: named("tools.Finish"), default: "matte-black" },
    { name: "grip", type: named("tools.GadgetGrip"), deprecated: "Use a handle." },
    { name: "podCIDRs", type: strings },
    {
      name: "size",
      type: { kind: "integer" },
      required: true,
      description: { text: "How large it is." },
    },
  ]);
  expect(gadget.outputs).toEqual([
    { name: "apiKey", type: { kind: "string" }, secret: true },
    { name: "grip", type: named("tools.GadgetGrip"), required: true, deprecated: "Use a handle." },
  ]);
  expect(gadget.aliases).toEqual(["tiny:index/gadget:Gadget"]);
  expect(gadget.description).toEqual({ text: "Makes a gadget." });
  expect(gadget.examples).toMatchObject([
    { languages: ["python"], body: { text: expect.stringContaining('api_key="""k"""') } },
  ]);
  expect(all("warnings")).toEqual([]);
});

test("types join their two sides, and an enum has only Python's names", () => {
  const { find } = read(TINY);
  const width = {
    name: "width",
    type: { kind: "union", options: [{ kind: "number" }, { kind: "string" }] },
    required: true,
  };
  expect(find("tools.GadgetGrip")).toMatchObject({ input: [width], output: [width] });
  expect(find("tools.Finish").values).toEqual([
    { value: "matte-black", nameIn: { python: "MATTE_BLACK" }, description: { text: "No shine." } },
    { value: "gloss", nameIn: { python: "GLOSS" } },
  ]);
});

test("a function's Output form tells which arguments it requires", () => {
  expect(read(TINY).find("tools.getGadgetInfo")).toMatchObject({
    description: { text: "Finds a gadget." },
    inputs: [
      {
        name: "gadgetID",
        required: true,
        description: { text: "Which one: the id\nfrom its label." },
      },
      expect.not.objectContaining({ required: true }),
    ],
    outputs: [{ name: "grip", type: named("tools.GetGadgetInfoGrip") }, { name: "podCIDRs" }],
  });
  const early = TINY["pulumi_tiny/tools/get_gadget_info.py"]
    .replace(", 'get_gadget_info_output'", "")
    .replace(/def get_gadget_info_output[^]*/, "");
  const { info, find } = read(withFiles({ "tools/get_gadget_info.py": early }));
  expect([info.knows.requiredArguments, find("tools.getGadgetInfo").onlyForm]).toEqual([
    false,
    "direct",
  ]);
});

test("one of Terraform's own functions takes its arguments by position in TypeScript", () => {
  const code = `def join_zone(zone: Optional[str] = None, at: Optional[int] = None) -> str:
    __args__ = dict()
    __args__['at'] = at
    __args__['zone'] = zone
    __ret__ = pulumi.runtime.invoke_single('tiny:index/joinZone:joinZone', __args__).value`;
  const { find } = read(withFiles({ "join_zone.py": pythonFile(["join_zone"], code) }));
  expect(find("joinZone")).toMatchObject({
    positional: ["zone", "at"],
    returns: { kind: "string" },
  });
  expect(find("tools.getGadgetInfo").positional).toBeUndefined();
});

test("config takes a list's type from the provider", () => {
  expect(read(TINY).find("Provider").config).toEqual([
    { name: "maxTries", type: { kind: "integer" }, environment: ["TINY_TRIES"], default: 3 },
    { name: "scopes", type: strings },
  ]);
});

test("a component has its methods, and may refer to other modules and packages", () => {
  const method = `
${typeClass("output", "TuneResult", getter("pitch", "float")).replace(/^(?=.)/gm, "    ")}
    def tune(__self__, *,
             by: pulumi.Input[int]) -> pulumi.Output['Rig.TuneResult']:
        __args__ = dict()
        __args__['__self__'] = __self__
        __args__['by'] = by
        return pulumi.runtime.call('tiny:lambda/rig:Rig/tune', __args__, res=__self__, typ=Rig.TuneResult)
`;
  const rig = resourceFile("Rig", "tiny:lambda/rig:Rig", {
    base: "ComponentResource",
    inputs:
      getter("count", "int") +
      getter("grip", "pulumi.Input['_tools.GadgetGripArgs']") +
      getter("role", "pulumi.Input['pulumi_aws.iam.Role']"),
    checks: `if count is not None:\n            warnings.warn("""Counts nothing.""", DeprecationWarning)`,
    outputs: method,
  });
  expect(read(withFiles({ "lambda_/rig.py": rig })).find("lambda.Rig")).toMatchObject({
    role: "component",
    inputs: [
      { name: "count", plain: true, deprecated: "Counts nothing." },
      { type: named("tools.GadgetGrip") },
      {
        type: { kind: "external", package: "aws", target: "resource", module: "iam", name: "Role" },
      },
    ],
    methods: [
      {
        id: "lambda.Rig.tune",
        inputs: [{ name: "by", required: true }],
        outputs: [{ name: "pitch" }],
      },
    ],
  });
});

test("a part lists what reading it gives, and changes only with its own code", () => {
  const { parts, bodies } = read(TINY);
  expect(parts.map((part) => part.list()?.members.map(headingOf))).toEqual(
    bodies.map(({ members }) => (members[0].role ? undefined : members.map(headingOf))),
  );
  const next = read(tinyWheelFiles("2.0.0", getter("tint", "pulumi.Input[str]")));
  expect(parts.map((part, at) => part.digest() === next.parts[at].digest())).toEqual([
    true,
    false,
    true,
  ]);
});

test.each([
  ["CRLF and a byte-order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["a formatter's quotes", (text) => text.replace(/'([\w.:/-]+)'/g, '"$1"')],
])("files with %s read the same", (_, save) => {
  const saved = Object.entries(TINY).map(([path, text]) => [
    path,
    path.endsWith(".py") ? save(text) : text,
  ]);
  expect(read(Object.fromEntries(saved)).bodies).toEqual(read(TINY).bodies);
});

test.each([
  ["npm install @acme/tiny", "@acme/tiny"],
  ["npm install @pulumi/xyz", "@pulumi/tiny"],
])("a wheel of another name whose README says %s is %s on npm", (readme, expected) => {
  const files = Object.entries(TINY).map(([path, text]) => [
    path.replace("pulumi_tiny", "acme_tiny"),
    path.endsWith("METADATA") ? `${text}\n${readme}\n` : text,
  ]);
  expect(read(Object.fromEntries(files)).info.sdk.typescript.packageName).toBe(expected);
});

test("a hand-written or broken file costs only itself", () => {
  const { all } = read(
    withFiles({
      "tools/helpers.py":
        "class Kit(pulumi.ComponentResource):\n    pass\n\ndef _own():\n    pass\n",
      "tools/junk.py": "\0\u0001",
      "tools/short.py": pythonFile(["Short"], ""),
      "tools/torn.py": pythonFile(["Torn"], 'class Torn:\n    """never closed'),
    }),
  );
  expect(all("members").map(({ id }) => id)).toEqual([
    "Provider",
    "tools.Gadget",
    "tools.getGadgetInfo",
  ]);
  expect(all("handWritten")).toEqual(["tools.Kit"]);
  expect(all("warnings")).toEqual([
    { where: "tools/helpers.py", message: "Hand-written code is not shown: Kit." },
    { where: "tools/junk.py", message: expect.stringMatching(/^Holds no Python code/) },
    { where: "tools/short.py", message: expect.stringMatching(/exports Short, and never/) },
    {
      where: "tools/torn.py",
      message: "Has a syntax error, so parts may be missing: a string is never closed.",
    },
  ]);
});

const whole = zipFiles(TINY);
const flipped = Buffer.from(whole);
flipped[whole.indexOf("tools/gadget.py") + 40] ^= 0xff;

test.each([
  ["cut", whole.subarray(0, whole.length - 400), "not a whole wheel: its list of files is cut off"],
  ["damaged", flipped, "its file pulumi_tiny/tools/gadget.py is damaged"],
  [
    "leading out",
    zipFiles({ ...TINY, "../outside.py": "" }),
    'leaves the archive: "../outside.py"',
  ],
  ["too large", zipFiles({ "a.bin": "", "b.bin": "" }, () => 2 ** 29), "too large when unpacked"],
  ["larger than it says", zipFiles(TINY, () => 1), "is damaged"],
  ["no provider", zipFiles({ "six.py": "" }), "is no Pulumi provider's Python SDK"],
  [
    "too old",
    zipFiles(withFiles({ "provider.py": pythonFile(["Provider"], "") })),
    "before April 2021",
  ],
])("a wheel that is %s is refused", (_, bytes, message) => {
  expect(() => open(bytes)).toThrow(message);
});
