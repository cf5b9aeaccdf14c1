import { statSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { rootNodes, rulesOf, walkNodes } from "../../src/model/fieldTree";
import { terraformPathOf } from "../../src/model/rules/nodeFacts";
import { isKnown } from "../../src/model/rules/rules";
import { typeTable } from "../../src/model/types";
import { shippedTable } from "../../src/read/rules/table/RulesTable";
import { tablePath } from "../../src/read/rules/table/shippedFiles";
import { corpusJson, describeWithCorpus } from "../support/corpus";
import { realPackage } from "../support/real";

let inputs;

beforeAll(async () => {
  const { members, types } = await realPackage("gcp@8.25.0");
  const table = typeTable(types);
  inputs = members
    .filter(({ kind, role }) => kind === "resource" && !role)
    .flatMap((member) =>
      [...walkNodes(rootNodes(member, "input"), table)].map((node) => ({
        token: member.token,
        path: node.path,
        rules: rulesOf(node),
        terraformPath: terraformPathOf(node),
      })),
    );
});

test("the table is under 600 KB, and gives each release the provider that it bridges", () => {
  expect(statSync(tablePath("gcp")).size).toBeLessThan(600_000);
  const origins = ["6.67.0", "7.11.1", "8.25.0", "9.0.0", "9.35.0", "10.1.0"].map(
    (version) => shippedTable("gcp").releaseOf(version).origin,
  );
  expect(origins.map(({ providerVersion, asOf }) => [providerVersion, asOf])).toEqual([
    ["4.84.0", undefined],
    ["5.17.0", undefined],
    ["6.28.0", undefined],
    ["7.2.0", undefined],
    ["7.45.0", undefined],
    ["7.45.0", "9.35.0"],
  ]);
});

test("no revision of the table loses a resource that its neighbours know", () => {
  const table = shippedTable("gcp");
  const tokens = ["storage/bucket:Bucket", "pubsub/topic:Topic", "projects/iAMMember:IAMMember"];
  const holes = table.header.revisions.flatMap(({ versions: [version] }) =>
    tokens
      .map((token) => table.rulesOf("resource", `gcp:${token}`, version, table.releaseOf(version)))
      .flatMap(({ terraformName, attributes }) =>
        attributes.length > 0 ? [] : `${version} ${terraformName}`,
      ),
  );
  expect(holes).toEqual([]);
});

test("the rules of 97% of gcp 8.25.0's resource inputs are known", () => {
  const known = inputs.filter(({ rules }) => isKnown(rules, "replaces"));
  console.log(`Rules known: ${known.length} of ${inputs.length}`);
  expect(known.length / inputs.length).toBeGreaterThan(0.97);
});

const FACTS = `outputOnly replaces providerSets secret integer values default conflictsWith
  exactlyOneOf atLeastOneOf terraformPath`.split(/\s+/);

const comparable = (value) => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);

describeWithCorpus("against the facts that plain literals state", () => {
  test.each(FACTS)("%s agrees for 99.5% of the inputs that have it", (fact) => {
    const key = corpusJson("gcp/provider-rules-8.25.0.json.gz");
    const stated = inputs.filter(({ token, path }) => key[token]?.[path]?.[fact] !== undefined);
    const ours = ({ rules, terraformPath }) => ({ ...rules, terraformPath })[fact];
    const differs = (one) => comparable(ours(one)) !== comparable(key[one.token][one.path][fact]);
    const wrong = stated.filter(differs);
    console.log(`${fact}: ${stated.length - wrong.length} of ${stated.length}`);
    expect(stated.length).toBeGreaterThan(50);
    expect(wrong.length / stated.length).toBeLessThanOrEqual(0.005);
  });
});

test.each([
  ["compute/disk:Disk", "size", "decreased"],
  ["sql/databaseInstance:DatabaseInstance", "settings.diskSize", "decreased"],
  ["sql/databaseInstance:DatabaseInstance", "settings.ipConfiguration.privateNetwork", "removed"],
  ["bigquery/table:Table", "schema", "sometimes"],
  ["dataflow/job:Job", "parameters", "sometimes"],
  ["compute/instance:Instance", "metadataStartupScript", true],
  ["compute/instanceTemplate:InstanceTemplate", "labels", true],
  ["logging/metric:Metric", "metricDescriptor.labels.description", true],
  ["storage/bucket:Bucket", "labels", undefined],
])("what %s's %s replaces on: %s", (token, path, expected) => {
  const { rules } = inputs.find((one) => one.token === `gcp:${token}` && one.path === path);
  expect(rules.replaces ?? rules.replacesWhen).toBe(expected);
});
