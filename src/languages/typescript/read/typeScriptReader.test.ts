import { describe, expect, it } from "vitest";
import { readingOf } from "../../../../test/check/readings";
import { typeScriptReader } from "./typeScriptReader";

const IMPORT = 'import * as acme from "@pulumi/acme"; import * as pulumi from "@pulumi/pulumi";\n';
const read = (code: string, others = {}) =>
  readingOf({ "index.ts": IMPORT + code, ...others }, typeScriptReader);
const inputs = (code: string, others = {}) =>
  read(code, others).uses.map((use) => use.replace(/^\S+ /, ""));

describe("imports", () => {
  it.each([
    'import * as a from "@pulumi/acme"; new a.store.Box("b", {})',
    'import a from "@pulumi/acme"; new a.store.Box("b", {})',
    'import { store as s } from "@pulumi/acme"; new s.Box("b", {})',
    'import { Box as B } from "@pulumi/acme/store"; new B("b", {})',
    'import * as s from "@pulumi/acme/store/index.js"; new s.Box("b", {})',
    'import a = require("@pulumi/acme"); import s = a.store; new s.Box("b", {})',
    'const { store: { Box } } = require("@pulumi/acme"); new Box("b", {})',
    'const a = await import("@pulumi/acme"); const B = a["store"].Box; new B("b", {})',
    'import { cloud } from "./barrel.js"; new cloud.store.Box("b", {})',
    'import { store } from "./barrel"; new store.Box("b", {})',
  ])("follows %s", (code) => {
    const barrel = 'export * as cloud from "@pulumi/acme"; export * from "@pulumi/acme";';
    expect(readingOf({ "index.ts": code, "barrel.ts": barrel }, typeScriptReader).uses).toEqual([
      "store.Box {}",
    ]);
  });

  it("is not misled by a name that hides an import", () => {
    expect(read('function f(acme) { new acme.Box("b", {}) }').uses).toEqual([]);
  });

  it("follows a chain of imports that is longer than the stack", () => {
    const chain = Array.from({ length: 5000 }, (_, n) => [
      `m${n}.ts`,
      `export { a } from "./m${n + 1}"`,
    ]);
    const files = { ...Object.fromEntries(chain), "m5000.ts": "export const a = 1" };
    expect(inputs('import { a } from "./m0"; new acme.Box("b", { a })', files)).toEqual(["{a:1}"]);
  });
});

describe("inputs", () => {
  it.each([
    ["const base = { a: 1, b: 2 }; box({ ...base, b: 3 } as const)", "{a:1,b:3}"],
    ["box({ a: 1, ...other })", "{a:1|?,...}"],
    ["box({ ...(flag && { a: 1 }) })", "{a:1|none}"],
    ["const args = {}; args.a = 1; if (x) args['b'] = 2; box(args); args.c = 3", "{a:1,b:2|none}"],
    ["const args = { a: 1, b: 2 }; delete args.a; box(args)", "{b:2}"],
    ["let a = 1; if (x) a = 2; else a = 3; box({ a })", "{a:2|3}"],
    ["const { a, ...rest } = { a: 1, b: 2 }; box(rest)", "{b:2}"],
    ["box(Object.assign({}, { a: 1 }, { b: -2 }))", "{a:1,b:-2}"],
    [
      "const list = []; for (const a of [1, 2]) list.push({ a }); box({ list })",
      "{list:[{a:1},{a:2}]}",
    ],
    ["box({ list: names.map((name) => ({ name })) })", "{list:[{name:?}]}"],
    ["box(make(1)); function make(a, b = 2) { return { a, b } }", "{a:1,b:2}"],
    ["const key = 'a'; box({ [`${key}b`]: 1 })", "{ab:1}"],
    ["enum Tier { Low = 'LOW' } box({ tier: Tier.Low })", '{tier:"LOW"}'],
    ["const args = { a: 1 }; decorate.all(args); box(pulumi.output(args))", "{a:1}"],
    ["import merge from 'merge'; const args = { a: 1 }; merge(args, more); box(args)", "{a:1,...}"],
    ["const args = {}; args.self = args; box(args)", "{self:{self:?}}"],
  ])("reads %s", (code, expected) => {
    expect(inputs(`function box(args) { new acme.Box("b", args) }\n${code}`)).toEqual([expected]);
  });

  it("reads each turn of a loop", () => {
    expect(
      inputs("for (const [n, size] of Object.entries({ a: 1, b: 2 })) new acme.Box(n, { size })"),
    ).toEqual(["{size:1}", "{size:2}"]);
  });

  it("follows arguments into a component of another file", () => {
    const part = `${IMPORT}export default class extends pulumi.ComponentResource {
      constructor(name, private args) { super("x", name); this.make() }
      make() { new acme.Box("b", { ...this.args.box }) } }`;
    expect(
      inputs('import Part from "./lib"; new Part("p", { box: { a: 1 } })', {
        "lib/index.ts": part,
      }),
    ).toEqual(["{a:1}"]);
  });

  it("reads what nothing calls, with unknown arguments", () => {
    expect(
      inputs(
        'export class A { go(a) { new acme.Box("b", { a }) } }\nexport = async () => acme.getBox({ b: 1 })',
      ),
    ).toEqual(["{a:?}", "{b:1}"]);
  });

  it("reads a subclass of a resource", () => {
    const { uses, reads } = read(
      'class Mine extends acme.Box { constructor(n) { super(n, { a: 1 }) } } new Mine("m").url',
    );
    expect([uses, reads]).toEqual([["Box {a:1}"], ["Box url"]]);
  });

  it("keeps references, also within a text", () => {
    expect(
      inputs(
        'const b = new acme.Box("b"); new acme.Lid("l", { box: b.id, who: pulumi.interpolate`user:${b.email}` })',
      ),
    ).toEqual(["none", "{box:<Box id>,who:`user:<Box email>`}"]);
  });
});

describe("idioms", () => {
  const BOX = 'function box(args) { return new acme.Box("b", args) }\n';

  it.each([
    [
      "box.call(null, { a: 1 }); box.apply(null, [{ a: 2 }]); box.bind(null, { a: 3 })()",
      ["{a:1}", "{a:2}", "{a:3}"],
    ],
    ['import { forEach } from "lodash"; forEach({ x: { a: 1 } }, box)', ["{a:1}"]],
    [
      'import _ from "lodash"; box(_.merge({}, { a: { b: 1 } }, { a: { c: 2 } }))',
      ["{a:{b:1,c:2}}"],
    ],
    ['import each from "each"; box({}); each([], box)', ["{}", "?"]],
    [
      "const args = {}; switch (x) { case 1: args.a = 1; case 2: box(args); break; default: }",
      ["{a:1}", "{}"],
    ],
    ["let args = {}; for (const x of xs) { box(args); args = { a: 1 } }", ["{}", "{a:1}|{}"]],
    ["const args = {}; function f() { if (x) return; args.a = 1 } f(); box(args)", ["{a:1|none}"]],
    ["box({ a: 1, ...(() => { const o = {}; if (x) o.a = 2; return o })() })", ["{a:2|1}"]],
    ["function f(on, a) { if (on) box({ a }) } f(false, 1); f(true, 2)", ["{a:2}"]],
    ['for (const [, args] of new Map([["x", { a: 1 }]])) box(args)', ["{a:1}"]],
    ["const x = null; box({ a: x === undefined ? 1 : 2, b: y?.z ?? 3 })", ["{a:1|2,b:?|3}"]],
    [
      'import run from "run"; class A { go(a) { box(a) } } const a = new A(); a.go({}); run(a)',
      ["{}", "?"],
    ],
    ["function f(a) { if (a) box({ a, b: 1 }) } f()", ["{a:?,b:1}"]],
    ["function* rows() { yield { a: 1 } } for (const row of rows()) box(row)", ["{a:1}"]],
    [
      "class A { k() { return { a: 1 } } } class B extends A { k() { return { ...super.k(), b: 2 } } } box(new B().k())",
      ["{a:1,b:2}"],
    ],
    [
      'pulumi.runtime.registerResourceTransform(({ type, props, opts }) => type.startsWith("acme:") ? { props: { ...props, b: 2 }, opts } : undefined); box({ a: 1 })',
      ["{a:1,b:2}"],
    ],
    [
      'import tag from "tag"; pulumi.runtime.registerStackTransformation(tag); box({ a: 1 })',
      ["{a:1,...}"],
    ],
  ])("reads %s", (code, expected) => {
    expect(inputs(BOX + code)).toEqual(expected);
  });

  it("keeps a stack's transform to the programs that load it", () => {
    const tag = `${IMPORT}pulumi.runtime.registerStackTransformation(({ props }) => { props.b = 2 })`;
    const program = (first) => `${first}${IMPORT}new acme.Box("b", { a: 1 })`;
    const files = { "tag.ts": tag, "two.ts": program(""), "three.ts": program('import "./tag";') };
    expect(inputs('import "./tag"; new acme.Box("b", {})', files)).toEqual([
      "{b:2}",
      "{a:1}",
      "{a:1,b:2}",
    ]);
  });

  it("reads with unknown arguments what lies too deep, or recurses without end", () => {
    const chain = Array.from({ length: 60 }, (_, n) => `function f${n}(a) { f${n + 1}(a) }`).join(
      "\n",
    );
    expect(inputs(`${BOX}${chain} function f60(a) { box(a) } f30({}); f0({ a: 1 })`)).toEqual([
      "{}",
      "?",
    ]);
    expect(inputs(`${BOX}function f(a) { box(a); f({ a }) } f({})`)).toEqual(["{}", "{a:{}}", "?"]);
  });
});

describe("outputs", () => {
  it.each([
    ["box.lid.apply((lid) => lid?.colour)", "Box lid.colour"],
    ["box.lids[0].apply(({ colour }) => colour)", "Box lids.0.colour"],
    ["box.lids.apply((lids) => lids.map((lid) => lid.colour))", "Box lids.*.colour"],
    ["pulumi.all([box.id, box.lid]).apply(([, lid]) => lid.colour)", "Box lid.colour"],
    ["acme.getBox({}).then((found) => found.size)", "getBox size"],
    ["(await acme.getBox({})).size", "getBox size"],
    ['acme.Lid.get("l", "id").colour', "Lid colour"],
    ["const all = {}; for (const n of names) all[n] = box; all[other].size", "Box size"],
    ["export function f(lid: pulumi.Input<acme.Lid>) { return lid.colour }", "Lid colour"],
    [
      "export function f(args: Args) { return args.lids[0].colour } interface Args { lids: acme.Lid[] }",
      "Lid colour",
    ],
  ])("follows %s", (code, expected) => {
    expect(read(`const box = new acme.Box("b", {});\n${code}`).reads).toContain(expected);
  });
});

describe("what cannot be read", () => {
  it("costs only its file", () => {
    const { uses, unread } = read('import { a } from "./bad"; new acme.Box("b", { a })', {
      "bad.ts": "\n\nconst a = {",
      "deep.ts": "[".repeat(50_000) + "]".repeat(50_000),
    });
    expect([uses, unread]).toEqual([["Box {a:?}"], ["bad.ts:3", "deep.ts:1"]]);
  });

  it("ends, however much work the program would do", () => {
    const calls = Array.from(
      { length: 40 },
      (_, n) => `function f${n}() { f${n + 1}(); f${n + 1}() }`,
    );
    const { uses, gaps } = read(
      `${calls.join(" ")} function r() { r() } f0(); r(); new acme.Box("b", {})`,
    );
    expect([uses, gaps]).toEqual([["Box {}"], ["spent"]]);
  });

  it("names the members that it had no fuel left for", () => {
    const calls = Array.from(
      { length: 40 },
      (_, n) => `function f${n}() { f${n + 1}(); f${n + 1}() }`,
    );
    const { gaps } = read(`${calls.join(" ")} function f40() { new acme.Box("b") } f0()`);
    expect([...new Set(gaps)]).toEqual(["spent", "skipped Box"]);
  });

  it.each([
    [
      "a list that doubles",
      `const a = [1]; ${"a.push(...a, {}); a.splice(0, 0, ...a); ".repeat(60)}`,
    ],
    [
      "cases that fall through",
      `${"switch (x) { case 1: a(); case 2: ".repeat(40)}${"}".repeat(40)}`,
    ],
  ])("ends on %s", (_, code) => {
    expect(read(`new acme.Box("b", {}); ${code}`).uses).toEqual(["Box {}"]);
  });

  it("says where a text is run as code", () => {
    expect(read("eval(text)").unread).toEqual(["index.ts:2"]);
  });

  it("names the members in a file that it cannot parse", () => {
    expect(read('const { = 1; // acme.Pot()\nnew acme.store.Box("b")').gaps).toEqual([
      "unfollowed store.Box",
    ]);
  });

  it("says where the SDK's member is computed, or a file is missing", () => {
    const { gaps, unread } = read('new acme[kind]("b");\nimport "../outside"');
    expect([gaps, unread]).toEqual([["computed"], ["index.ts:3"]]);
  });
});

it.each([
  'export class C { constructor(k) { new acme.Box("b", k); } } export namespace C { export const K = { a: 1 }; } new C(C.K);',
  'function f(k) { new acme.Box("b", k); } interface f {} namespace f { export type T = 1; } f({ a: 1 });',
  'namespace N { export const K = { a: 1 }; } namespace N { export const L = 2; } new acme.Box("b", N.K);',
  'const tag = (_, k) => new acme.Box("b", k); tag`x${{ a: 1 }}`;',
  'import { createRequire } from "node:module"; new (createRequire(url)("@pulumi/acme").Box)("b", { a: 1 });',
  'const s = x ? { is: "box", k: { a: 1 } } : { is: "bag", k: {} }; if (s.is === "box") new acme.Box("b", s.k);',
  'const s = x ? { is: "box", k: { a: 1 } } : { is: "bag", k: {} }; switch (s.is) { case "box": new acme.Box("b", s.k); }',
])("sees only the real input in %s", (code) => expect(inputs(code)).toEqual(["{a:1}"]));

it("does not take a policy's class to be handed on", () => {
  const code =
    'import * as policy from "@pulumi/policy"; policy.validateResourceOfType(acme.Box, () => {});';
  expect(read(code).gaps).toEqual([]);
});
