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

describe("idioms", () => {
  const MAKE = 'def make(**k):\n    return acme.Box("b", **k)\n';

  it.each([
    ['import functools\nfunctools.partial(acme.Box, a=1, b=1)("b", b=2)', ["{a:1,b:2}"]],
    [
      'import functools\ndef more(f):\n    @functools.wraps(f)\n    def g(*a, **k):\n        return f(*a, b=2, **k)\n    return g\nclass C:\n    @more\n    def m(self, **k):\n        acme.Box("b", **k)\nC().m(a=1)',
      ["{b:2,a:1}"],
    ],
    [
      `${MAKE}def walk(n):\n    make(a=n["a"])\n    for c in n.get("in", []):\n        walk(c)\nwalk({"a": 1, "in": [{"a": 2, "in": [{"a": 3, "in": [{"a": 4}]}]}]})`,
      ["{a:1}", "{a:2}", "{a:3}", "{a:4}"],
    ],
    ['import importlib\nimportlib.import_module("pulumi_acme.store").Box("b", a=1)', ["{a:1}"]],
    [`${MAKE}k = {}\nwhile more():\n    make(**k)\n    k = {"a": 1}`, ["none", "{a:1|none}"]],
    [
      `${MAKE}def rows():\n    yield {"a": 1}\n    yield from [{"b": 2}]\nfor k in rows():\n    make(**k)`,
      ["{a:1}", "{b:2}"],
    ],
    [`${MAKE}match {"x": 1}:\n    case {"x": a} if a:\n        make(a=a)`, ["{a:1}"]],
    [`${MAKE}k = {"a": 1, "b": 2, "c": 3}\nk.pop("a")\ndel [k["b"]]\nmake(**k)`, ["{c:3}"]],
    [`${MAKE}make(**{k: v for k, v in {"a": 1, "b": None}.items() if v is not None})`, ["{a:1}"]],
    [
      `${MAKE}a = b = None\nmake(a=1 if not a and b else 2, b=1 if a and not b or not a else 2)`,
      ["{a:2,b:1}"],
    ],
    [`${MAKE}def f(k={}):\n    make(b=1, **k)\n    k["a"] = 1\nf()\nf()`, ["{b:1}", "{b:1,a:1}"]],
    [`${MAKE}k = {"a": 1}\nurl.apply(lambda _: make(**k))\nk["b"] = 2`, ["{a:1}", "{a:1,b:2}"]],
    [`${MAKE}class K(dict): pass\nmake(**K(a=1))`, ["{a:1}"]],
    [
      'def t(args):\n    args.props["b" if args.type_.split(":")[0] == "acme" else "c"] = 2\npulumi.runtime.register_stack_transformation(t)\nacme.Box("b", a=1)',
      ["{a:1,b:2}"],
    ],
    [`${MAKE}def f(a=1):\n    make(a=a)\nf(None)`, ["{a:none}"]],
    [
      `${MAKE}def f(v):\n    if isinstance(v, list):\n        return v\n    return [v]\nmake(a=f([1]), b=f(2 if x else "s"))`,
      ['{a:[1],b:[2|"s"]}'],
    ],
    [
      'class C:\n    acme = 1\n    def m(self):\n        acme.Box("b", a=self.acme)\nC().m()',
      ["{a:1}"],
    ],
    [
      'class A:\n    def k(self):\n        return {"a": 1}\nclass M:\n    def k(self):\n        return super().k() | {"b": 2}\nclass B(M, A):\n    pass\nacme.Box("b", **B().k())',
      ["{a:1,b:2}"],
    ],
    [
      'from pydantic import BaseModel, Field\nclass Lid(BaseModel):\n    c: int = 3\nclass Base(BaseModel):\n    a: int = Field(default=1)\n    lid: Lid | None = None\nclass Own(Base):\n    b: list = Field(default_factory=list)\nacme.Box("b", **Own(lid={}).model_dump(exclude={"b"}))',
      ["{a:1,lid:{c:3}}"],
    ],
    [
      'def t(args):\n    if args.type_ == "acme:index/box:Box":\n        return pulumi.ResourceTransformationResult({**args.props, "b": 2}, args.opts)\nclass C(pulumi.ComponentResource):\n    def __init__(self, opts):\n        super().__init__("x", "c", None, opts)\n        for kind in (acme.Box, acme.Lid):\n            kind("b", a=1, opts=pulumi.ResourceOptions(parent=self))\nC(pulumi.ResourceOptions(transformations=[t]))',
      ["{a:1,b:2}", "{a:1}"],
    ],
  ])("reads %j", (code, expected) => {
    expect(inputs(code)).toEqual(expected);
    expect(read(code).gaps).toEqual([]);
  });

  it("ends on a list that doubles", () => {
    expect(inputs(`a = [{}, 1]\n${"a += a\n".repeat(60)}acme.Box("b", a=1)`)).toEqual(["{a:1}"]);
  });

  it("takes no value of one instance for that of another", () => {
    const code = '@dataclass\nclass K:\n    a: int\nK(a=1)\ndef f(k: K):\n    acme.Box("b", a=k.a)';
    expect(inputs(code)).toEqual(["{a:?}"]);
  });

  it.each([
    ["import lib\nlib.make(acme.Box)", ["handed-on Box"]],
    ['import lib\nlib.Site("s", box={"lid_id": 1})', ["passed box", "passed box.lid_id"]],
    ["KINDS = {'a': acme.Box}", ["unfollowed Box"]],
    ["getattr(acme.store, kind)('b')", ["computed store"]],
    ["class C(metaclass=acme.Box('b')): pass", ["unfollowed Box"]],
    ["x = = acme.Box('b')", ["unfollowed Box"]],
    ["Kind = acme.Box | acme.Lid\nisinstance(x, (acme.Box, acme.Lid))  # acme.Pot()", []],
  ])("accounts for %j", (code, expected) => {
    expect(read(code).gaps).toEqual(expected);
  });
});

it.each(
  [
    "def f():\n    yield\n    x = (yield)",
    "with (\n    a() as b,  # note\n    c() as d,\n):\n    e = 1\n\n    f = 2",
    "with (a / b).open() as (c, d), e as f.g:\n    pass",
    "@a[0].b\n@c(1).d\ndef f(*args: *Ts): pass",
    "match a, b:\n    case [] | {} | C() | {K.a: 1}:\n        pass",
    "f = lambda a, /, b,: 1.",
    "for a, *b in *c, *d:\n    e[*a]",
    "class C[T = int]: pass",
    "try:\n    f(print, t'{a}', {b := 1})\nexcept A, B, C:\n    pass",
    "a = 1 + \\\r\n    2",
    Array.from({ length: 700 }, (_, n) => `name_${n} = "some text that makes the file long"`).join(
      "\n",
    ),
  ].map((code) => [code.slice(0, 40), code]),
)("parses %j", (_, code) => {
  const { uses, unread } = read(`${code}\nacme.Box("b", a=1)`);
  expect([uses, unread]).toEqual([["Box {a:1}"], []]);
});

describe("a condition", () => {
  const CHOICE = 'k = "a" if x else "b"\n';
  it.each([
    ['if k != "b":\n    acme.Box("b", k=k)', ['{k:"a"}']],
    ['def f(k):\n    if k in ("b",):\n        return\n    acme.Box("b", k=k)\nf(k)', ['{k:"a"}']],
    ['if k == "a":\n    raise E\nacme.Box("b", k=k)', ['{k:"b"}']],
    ['if k == "a":\n    print(k)\nacme.Box("b", k=k)', ['{k:"a"|"b"}']],
    [
      'def f():\n    if k == "a":\n        raise E\n    print(k)\nf()\nacme.Box("b", k=k)',
      ['{k:"a"|"b"}'],
    ],
  ])("narrows a variable only where it holds: %j", (code, expected) =>
    expect(inputs(CHOICE + code)).toEqual(expected),
  );

  it("does not narrow a callback that is handed on in both arms", () => {
    const code = 'def f():\n    acme.Box("b", k=k)\nif k == "a":\n    run(f)\nelse:\n    run(f)';
    expect(inputs(`from lib import run\n${CHOICE}${code}`)).toContain('{k:"a"|"b"}');
  });
});

it.each([
  'k = {}\nk.__setitem__("a", 1)\nacme.Box("b", **k)',
  'k = {}\ndict.update(k, a=1)\nacme.Box("b", **k)',
  'class A: pass\nclass B(A):\n    def make(self, **k): acme.Box("b", **k)\nfor c in A.__subclasses__(): c().make(a=1)',
])("sees the input in %j", (code) => expect(inputs(code)).toEqual(["{a:1}"]));
