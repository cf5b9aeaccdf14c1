import { expect, it } from "vitest";
import { readingOf } from "../../../../test/check/readings";
import { readProgram } from "../../../program/evaluate/readProgram";
import { yamlReader } from "./yamlReader";

const read = (text: string) => readingOf({ "Pulumi.yaml": text }, yamlReader);

it.each([
  ["acme:store/box:Box", "store.Box"],
  ["acme:store:Box", "store.Box"],
  ["acme:index:Box", "Box"],
  ["acme:Box", "Box"],
  ["acme:net.example.io/v1:Box", "net.v1.Box"],
  ["pulumi:providers:acme", "Provider"],
])("takes %s for %s", (token, name) => {
  expect(read(`resources: { b: { type: "${token}" } }`).uses).toEqual([`${name} {}`]);
});

it("follows references in any order, anchors and merges", () => {
  const { uses, reads } = read(`
resources:
  lid:
    properties:
      <<: [&base { a: 1, b: 1 }, { a: 2, c: 2 }]
      b: "\${box.rules[0].name}"
      d: $\${x} \${box["size"]}
      e: { fn::secret: "\${shared.e}" }
      f: \${size}
    type: acme:Lid
  box: { type: acme:Box, properties: *base }
variables:
  shared: { e: [true] }
config:
  size: { type: integer, default: 3 }
`);
  expect(uses).toEqual([
    "Box {a:1,b:1}",
    "Lid {a:1,c:2,b:<Box rules.0.name>,d:`${x} <Box size>`,e:[true],f:3|?}",
  ]);
  expect(reads).toEqual(["Box rules", "Box rules.0.name", "Box size"]);
});

it("reads functions, look-ups, outputs and components", () => {
  const { uses, reads } = read(`
variables:
  long: { fn::invoke: { function: "acme:getBox", arguments: { a: 1 }, return: lid } }
  short: { "fn::acme:store:getLid": { b: 2 } }
resources:
  old: { type: acme:Box, get: { id: x } }
outputs:
  all: { fn::join: [",", ["\${long.colour}", "\${short.size}", "\${old.url}"]] }
components:
  Part:
    inputs: { old: { type: string } }
    resources:
      lid: { type: acme:Lid, properties: { a: "\${old}" } }
`);
  expect(uses).toEqual(["getBox {a:1}", "store.getLid {b:2}", "Box none", "Lid {a:?}"]);
  expect(reads).toEqual(["getBox lid", "getBox lid.colour", "store.getLid size", "Box url"]);
});

it("places a read at its name, and gives the paths of options", () => {
  const text =
    'resources:\n  b:\n    options: { ignoreChanges: [lid] }\n    type: acme:Box\noutputs:\n  o: "at ${b.url}"\n';
  const source = { files: ["Main.yaml"], read: () => text, isProvider: (name) => name === "acme" };
  expect(readProgram(source, yamlReader)).toMatchObject({
    uses: [
      {
        firstLine: 3,
        lastLine: 4,
        pathOptions: [{ key: "ignoreChanges", value: { items: [{ value: "lid" }] } }],
      },
    ],
    reads: [{ at: { line: 6, column: 14, endColumn: 17 } }],
  });
});

it("ends on aliases that multiply and on references that go round", () => {
  const doubled = Array.from({ length: 60 }, (_, n) => `  v${n + 1}: &v${n + 1} [*v${n}, *v${n}]`);
  const text = `variables:\n  a: \${b}\n  b: \${a}\n  v0: &v0 []\n${doubled.join("\n")}\nresources:\n  r: { type: acme:Box, properties: { a: "\${a}" } }`;
  expect(read(text).uses).toEqual(["Box {a:?}"]);
});

it.each(["a: 1\nb: [", "a: 1\nb: *nowhere"])("says that %j is not read", (text) => {
  expect(read(text).unread).toEqual(["Pulumi.yaml:2"]);
});
