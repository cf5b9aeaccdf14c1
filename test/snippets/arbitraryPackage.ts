import fc from "fast-check";
import { pythonName } from "../../src/languages/python/pythonName";
import {
  arrayOf,
  demoPackage,
  field,
  func,
  mapOf,
  named,
  objectType,
  oneOf,
  resource,
} from "../support/models";

export const HOSTILE = [
  '"; globalThis.pwned = 1; "',
  "'''\"\"\"\\",
  "a\nglobalThis.pwned = 1\n",
  "a\u2028globalThis.pwned = 1",
  "a\rb",
  "*/ ${pwned} `",
  "\u001b[2J\u202e\u0000",
  "\ud800 😀",
  "../../x",
  "__proto__",
  "constructor",
  "class",
  "from",
  "opts",
  "1st",
  "$ref",
];

/** Names of every length, since layout turns on single columns. */
const word = (max) =>
  fc.integer({ min: 1, max }).map((length) => "someLongName".repeat(9).slice(0, length));
const textOf = (max) => fc.oneof({ weight: 5, arbitrary: word(max) }, fc.constantFrom(...HOSTILE));
const sometimes = (arbitrary) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, arbitrary);
const flag = sometimes(fc.constant(true));

const { type } = fc.letrec((tie) => ({
  type: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("string", "integer", "number", "boolean", "any", "asset", "archive"),
    fc.constantFrom("A", "B", "C", "Enum", "Gone").map(named),
    fc.constantFrom("A", "B", "C").map(named),
    fc.record({
      kind: fc.constant("external"),
      package: textOf(12),
      target: fc.constantFrom("type", "resource"),
      module: word(12),
      name: textOf(40),
    }),
    tie("type").map(arrayOf),
    tie("type").map(mapOf),
    fc.tuple(tie("type"), tie("type")).map((options) => oneOf(...options)),
  ),
}));

const fields = fc.uniqueArray(
  fc
    .tuple(
      textOf(60),
      type,
      fc.record({
        required: flag,
        secret: flag,
        plain: flag,
        deprecated: sometimes(textOf(9)),
        default: sometimes(fc.oneof(textOf(90), fc.constantFrom(-1, 0.5, 1e21, 1e-7, false))),
      }),
    )
    .map((parts) => field(...parts)),
  { maxLength: 4, selector: ({ name }) => pythonName(name) },
);

/** Small packages with recursive types, unions, and names that are long or hostile. */
export const arbitraryPackage = fc
  .record({
    name: textOf(14),
    module: textOf(24),
    names: fc.array(textOf(50), { minLength: 7, maxLength: 7 }),
    fieldLists: fc.array(fields, { minLength: 5, maxLength: 5 }),
    onlyForm: sometimes(fc.constant("direct")),
    positional: flag,
    nameIn: sometimes(fc.record({ python: textOf(20) })),
  })
  .map(({ name, module, names, fieldLists, onlyForm, positional, pythonName }) => {
    const placed = (at) => ({ module, name: names[at] });
    const [inputs, outputs, ...nested] = fieldLists;
    const values = [{ value: names[6], name: names[6], pythonName }];
    const order = positional && inputs.map((input) => input.name);
    const pkg = demoPackage(
      [
        resource("R", inputs, outputs, placed(4)),
        func("f", inputs, outputs, { ...placed(5), onlyForm, positional: order }),
      ],
      [
        ...["A", "B", "C"].map((id, at) => objectType(id, nested[at], placed(at))),
        { kind: "enum", id: "Enum", ...placed(3), base: "string", values },
      ],
    );
    return {
      ...pkg,
      name,
      sdk: {
        typescript: { ...pkg.sdk.typescript, packageName: name },
        python: { ...pkg.sdk.python, packageName: `pulumi_${name}` },
      },
    };
  });
