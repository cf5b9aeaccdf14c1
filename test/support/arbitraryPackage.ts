import fc from "fast-check";
import { demoPackage, enumType, func, objectType, resource } from "./models";

// Few names, so that two packages overlap, types recur and fields resemble each other.
const FIELD_NAMES = ["a", "item", "items", "instance", "instanceName", "__proto__", "x.y"];
const OBJECT_IDS = ["m.A", "m.B", "m.C", "n.A"];

const maybe = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, arbitrary);
const flag = maybe(fc.constant(true));
const prose = maybe(
  fc.record({
    text: fc.constantFrom("One two", "One\ntwo", "Three", "é😀"),
    textIn: maybe(fc.record({ python: fc.constantFrom("one_two", "three") })),
  }),
);

const leaf = fc.oneof(
  fc
    .constantFrom("string", "integer", "number", "boolean", "any", "asset")
    .map((kind) => ({ kind })),
  fc.constantFrom(...OBJECT_IDS, "m.E", "m.Dangling").map((id) => ({ kind: "named", id })),
);
const type = fc.oneof(
  { arbitrary: leaf, weight: 3 },
  fc.record({ kind: fc.constantFrom("array", "map"), items: leaf, plainItems: flag }),
  fc.record({
    kind: fc.constant("union"),
    options: fc.array(leaf, { minLength: 2, maxLength: 3 }),
  }),
);

/** A law checks that this has a row for every fact, so a new one cannot go untested. */
export const ARBITRARY_FACTS = {
  required: flag,
  requiredIn: maybe(fc.record({ python: fc.boolean() })),
  plain: flag,
  secret: flag,
  deprecated: maybe(fc.constantFrom("", "Use another")),
  replaces: maybe(fc.constantFrom("provider", "sdk")),
  constant: maybe(fc.constantFrom("p", "q")),
  default: maybe(fc.constantFrom(0, false, "x")),
  environment: maybe(fc.subarray(["A", "B"], { minLength: 1 })),
  facts: maybe(
    fc.record({
      outputOnly: maybe(fc.constant("(Output)")),
      possibleValues: maybe(fc.subarray(["X", "Y"], { minLength: 1 })),
      default: maybe(fc.constantFrom("X", "Y")),
      immutable: flag,
      inputOnly: flag,
      beta: flag,
    }),
  ),
  rules: maybe(
    fc.record({
      replaces: flag,
      replacesWhen: maybe(fc.constantFrom("decreased", "removed")),
      default: maybe(fc.constant("x")),
      conflictsWith: maybe(fc.constant(["a"])),
    }),
  ),
};

const fields = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom(...FIELD_NAMES),
    type,
    description: prose,
    ...ARBITRARY_FACTS,
  }),
  { selector: ({ name }) => name, maxLength: 4 },
);

const object = (id) =>
  fc.tuple(fields, maybe(fields)).map(([input, output]) => ({
    ...objectType(id, input),
    output: objectType(id, output ?? input).output,
  }));

const examples = maybe(
  fc.array(
    fc.record({
      title: maybe(fc.constant("Basic")),
      body: fc.record({
        text: fc.constantFrom("a()", "b()"),
        textIn: fc.record({ python: fc.constantFrom("a", "b") }),
      }),
      languages: fc.subarray(["typescript", "python"]),
    }),
    { maxLength: 2 },
  ),
);

const member = (id, build, aliases = undefined) =>
  fc.option(
    fc
      .tuple(fields, fields, fc.record({ description: prose, examples }))
      .map(([inputs, outputs, rest]) => build(id, inputs, outputs, { ...rest, aliases })),
    { freq: 4 },
  );

/** A small package with recursive types, unions, enums and awkward names. */
export const arbitraryPackage = fc
  .tuple(
    fc.tuple(
      member("m.R", resource),
      member("n.S", resource, ["demo:m:R"]),
      member("m.getR", func),
    ),
    fc.tuple(...OBJECT_IDS.map(object)),
    fc.subarray(["u", "v", "w"], { minLength: 1 }),
  )
  .map(([members, objects, values]) =>
    // Through JSON, as every real package has been, which drops the absent keys.
    JSON.parse(
      JSON.stringify(demoPackage(members.filter(Boolean), [...objects, enumType("m.E", values)])),
    ),
  );
