import { describe, expect, it } from "vitest";
import { readingOf } from "../../../../test/check/readings";
import { pythonReader } from "./pythonReader";

const IMPORT = "import pulumi\nimport pulumi_acme as acme\n";
const read = (code: string, others = {}) =>
  readingOf({ "__main__.py": `${IMPORT}${code}\n`, ...others }, pythonReader);
const inputs = (code: string, others = {}) =>
  read(code, others).uses.map((use) => use.replace(/^\S+ /, ""));

it.each([
  'import pulumi_acme\npulumi_acme.store.Box("b", a=1)',
  'import pulumi_acme.store\npulumi_acme.store.Box("b", a=1)',
  'import os, pulumi_acme.store as s\ns.Box("b", a=1)',
  'from pulumi_acme import (other, store as s,)\ns.Box(resource_name="b", a=1, opts=None)',
  'from pulumi_acme.store import Box as B\nB("b", a=1)',
  'from pulumi_acme.store import *\nBox("b", a=1)',
  'from lib.sdk import cloud\ncloud.store.Box("b", a=1)',
  'import lib.sdk\nlib.sdk.cloud.store.Box("b", a=1)',
  'from lib import again\nagain.store.Box("b", a=1)',
  'def f():\n    from lib.sdk import cloud\n    getattr(cloud.store, "Box")("b", a=1)',
])("follows %j", (code) => {
  const files = {
    "__main__.py": code,
    "lib/sdk.py": "import pulumi_acme as cloud",
    "lib/again.py": "from .sdk import *\nstore = cloud.store",
  };
  expect(readingOf(files, pythonReader).uses).toEqual(["store.Box {a:1}"]);
});

describe("inputs", () => {
  it.each([
    [
      'acme.Box("b", lid=acme.BoxLidArgs(a=-1_000), b={"c": [True, None]})',
      "{lid:BoxLidArgs{a:-1000},b:{c:[true,none]}}",
    ],
    ['acme.Box("b", acme.BoxArgs(a=1))', "BoxArgs{a:1}"],
    ['acme.Box("b", args=acme.BoxArgs(a=1), opts=o)', "BoxArgs{a:1}"],
    ['acme.Box("b", args=["x"])', '{args:["x"]}'],
    [
      'base = dict(a=1)\nacme.Box("b", **{**base, "b": 2} | {"c": 3}, **other)',
      "{a:1,b:2,c:3,...}",
    ],
    [
      'k = {}\nif x:\n    k["a"] = 1\nelif y:\n    k.update(a=2)\nacme.Box("b", **k)',
      "{a:1|2|none}",
    ],
    ['acme.Box("b", l=[{"a": a} for row in [[1], [2]] for a in row if a])', "{l:[{a:1},{a:2}]}"],
    ['acme.Box("b", m={k: v for k, v in {"a": 1}.items()})', "{m:{a:1}}"],
    ['def f(n, /, *, a=1, **rest):\n    acme.Box(n, a=a, **rest)\nf("b", c=3)', "{a:1,c:3}"],
    [
      'a, (b, c) = 1, (2, 3)\nacme.Box("b", t=f"{a}-{c}" "\\n", u=r"\\n" if x else None)',
      '{t:"1-3\\n",u:"\\\\n"|none}',
    ],
    ['a = 1\ndef f():\n    global a\n    a = 2\nf()\nacme.Box("b", a=a)', "{a:2}"],
    [
      "with open(p) as f:\n    try:\n        acme.get_box(a=f)  # note\n    except E:\n        pass",
      "{a:?}",
    ],
    ['match x:\n    case 1:\n        acme.Box("b", a=1)', "{a:1}"],
  ])("reads %j", (code, expected) => {
    expect(inputs(code)).toEqual([expected]);
  });

  it("follows a dataclass into a component", () => {
    const part = `${IMPORT}
@dataclass
class PartArgs:
    lid: dict
    size: int = 2

class Part(pulumi.ComponentResource):
    def __init__(self, name, args: PartArgs, opts=None):
        super().__init__("x", name, None, opts)
        self.args = args
        self._box = self.make()

    def make(self):
        return acme.Box("b", lid=self.args.lid, size=self.args.size)

    @property
    def box(self):
        return self._box
`;
    const { uses, reads } = read('from part import *\nPart("p", PartArgs(lid={"a": 1})).box.url', {
      "part.py": part,
    });
    expect([uses, reads]).toEqual([["Box {lid:{a:1},size:2}"], ["Box url"]]);
  });
});

it.each([
  ['box.lid.apply(lambda lid: lid["colour"])', "Box lid.colour"],
  ['box.lid.apply(lambda lid: lid.get("colour"))', "Box lid.colour"],
  ["box.lids.apply(lambda lids: [lid.colour for lid in lids])", "Box lids.*.colour"],
  [
    "pulumi.Output.all(box.id, box.lids).apply(lambda args: args[1][0].colour)",
    "Box lids.0.colour",
  ],
  [
    "pulumi.Output.all(lid=box.lid).apply(lambda args: f\"{args['lid'].colour}\")",
    "Box lid.colour",
  ],
  ["def f(lids: Optional[list[acme.Lid]]):\n    return lids[0].colour", "Lid colour"],
  ['def f(lid: "acme.Lid"):\n    return lid.colour', "Lid colour"],
])("follows the output in %j", (code, expected) => {
  expect(read(`box = acme.Box("b")\n${code}`).reads).toContain(expected);
});

it("reads around a statement with a syntax error, and says so", () => {
  const { uses, unread } = read('acme.Box("b", a=1)\nx = = 2\n');
  expect([uses, unread]).toEqual([["Box {a:1}"], ["__main__.py:4"]]);
});
