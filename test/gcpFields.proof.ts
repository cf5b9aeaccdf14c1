import { beforeAll, expect, test } from "vitest";
import { runCli } from "./support/cli";
import { corpusJson, describeWithCorpus } from "./support/corpus";
import { realPackage } from "./support/real";

const keyOf = ({ token, side, path }) => `${token} ${side} ${path}`;

async function fieldRows(source, members = []) {
  const { status, stdout, stderr } = await runCli([
    "fields",
    source,
    ...members,
    "--format",
    "jsonl",
  ]);
  expect(status, stderr).toBe(0);
  const rows = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  return new Map(rows.map((row) => [keyOf(row), row]));
}

/** Each expected row that is missing, or differs in a column that it states. */
function disagreements(expectedRows, rows) {
  return expectedRows.flatMap((expected) => {
    const actual = rows.get(keyOf(expected));
    const agrees =
      actual && Object.entries(expected).every(([key, value]) => actual[key] === value);
    return agrees ? [] : [{ expected, actual }];
  });
}

describeWithCorpus("gcp 8.25.0 against its Python SDK", () => {
  const python = corpusJson("gcp/python-sdk-8.25.0.json.gz");
  const resources = new Map(
    Object.entries({ ...python.resources, "pulumi:providers:gcp": python.provider }),
  );
  let rows;
  beforeAll(async () => {
    rows = await fieldRows("gcp@8.25.0");
  });

  const columnsOf = (field) => ({
    python: field.py,
    type: field.type.replace(/ref:[\w.]+/, "object"),
    required: field.required,
    deprecated: field.deprecated,
  });

  function* inputRows(token, { fields, pyClass }, parent = undefined) {
    for (const [name, field] of Object.entries(fields)) {
      const row = {
        token,
        side: "input",
        path: parent ? `${parent.path}.${name}` : name,
        ...columnsOf(field),
        pythonClass: pyClass,
        // Beneath the top, only the provider's rules know these. test/rules checks them.
        ...(!parent && {
          outputOnly: false,
          secret: resources.get(token).secretInputs.includes(name),
        }),
      };
      yield row;
      const nested = python.inputTypes[/ref:([\w.]+)/.exec(field.type)?.[1]];
      if (nested) yield* inputRows(token, nested, row);
    }
  }

  function outputRows(token, { inputs, outputs, secretOutputs }) {
    return Object.entries(outputs).map(([path, field]) => ({
      token,
      side: "output",
      path,
      ...columnsOf(field),
      outputOnly: !Object.hasOwn(inputs, path),
      secret: secretOutputs.includes(path),
    }));
  }

  test("every input path and every output agrees, and there are no others", () => {
    const expected = [...resources].flatMap(([token, resource]) => [
      ...inputRows(token, { fields: resource.inputs, pyClass: resource.argsClass }),
      ...outputRows(token, resource),
    ]);
    expect(expected.length).toBeGreaterThan(30_000);
    // The Python SDK calls assets and archives `any`.
    const comparable = new Map(
      [...rows].map(([key, row]) => [
        key,
        { ...row, type: row.type.replace(/asset|archive/, "any") },
      ]),
    );
    expect(disagreements(expected, comparable)).toEqual([]);
    const covered = [...rows.values()].filter(
      ({ token, side, path }) => resources.has(token) && (side === "input" || !path.includes(".")),
    );
    expect(covered).toHaveLength(expected.length);
  });

  test("the resources are the same, with the same names and aliases", async () => {
    const { members } = await realPackage("gcp@8.25.0");
    const actual = members
      .filter(({ kind }) => kind === "resource")
      .map(({ token, module, name, aliases = [] }) => [token, { module, name, aliases }]);
    const expected = [...resources].map(([token, { module, class: name, aliases }]) => [
      token,
      { module: module === "index" ? "" : module, name, aliases },
    ]);
    expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(expected));
  });
});

describeWithCorpus("labelled gcp fields", () => {
  const cases = corpusJson("gcp/field-cases.json");

  test.each([...new Set(cases.map(({ version }) => version))])("all hold in %s", async (wanted) => {
    // The labels go by descriptions, which the provider's own rules overrule.
    const declared = wanted === "8.25.0" ? corpusJson("gcp/provider-rules-8.25.0.json.gz") : {};
    const overruled = (row) => {
      const rules = row.side === "input" && "outputOnly" in row && declared[row.token]?.[row.path];
      return rules && row.outputOnly ? { ...row, outputOnly: rules.outputOnly === true } : row;
    };
    const expected = cases.flatMap(({ version, ...row }) =>
      version === wanted ? [overruled(row)] : [],
    );
    const rows = await fieldRows(`gcp@${wanted}`, [...new Set(expected.map(({ token }) => token))]);
    expect(disagreements(expected, rows)).toEqual([]);
  });
});
