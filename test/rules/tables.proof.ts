import { beforeAll, describe, expect, test } from "vitest";
import { matchMembers } from "../../scripts/rules/matchMembers";
import { rootNodes, rulesOf, walkNodes } from "../../src/model/fieldTree";
import { replacementOf } from "../../src/model/rules/nodeFacts";
import { isKnown } from "../../src/model/rules/rules";
import { typeTable } from "../../src/model/types";
import { corpusPath, describeWithCorpus } from "../support/corpus";
import { realPackage, realVersion } from "../support/real";
import { shippedMembers } from "./shipped";

/** Each input of a resource that a program can set, down to five levels. */
function inputsOf({ members, types, knows }) {
  const table = typeTable(types);
  return members
    .filter(({ kind, role }) => kind === "resource" && !role)
    .flatMap((member) =>
      [...walkNodes(rootNodes(member, "input"), table, 5)]
        .filter(({ outputOnly }) => !outputOnly)
        .map((node) => ({
          member: member.id,
          path: node.path,
          field: node.field,
          rules: rulesOf(node),
          replacement: replacementOf(node, "resource", knows),
        })),
    );
}

const isAnswered = ({ replacement }) => replacement.from === "provider";
const nameOf = ({ member, path }) => `${member} ${path}`;

describe("aws 7.31.0", () => {
  let inputs;
  beforeAll(async () => {
    inputs = inputsOf(await realPackage("aws@7.31.0"));
  });

  test("has replacement known for 95% of its resources' inputs", () => {
    const known = inputs.filter(isAnswered);
    console.log(`Replacement known: ${known.length} of ${inputs.length}`);
    expect(known.length / inputs.length).toBeGreaterThan(0.95);
  });

  test("and for every input of its leading resources that needs no cloud", () => {
    const leading = ["rds.Instance", "ec2.Instance", "s3.Bucket", "lambda.Function", "eks.Cluster"];
    const own = inputs.filter(({ member }) => leading.includes(member));
    expect(own.length).toBeGreaterThan(400);
    expect(own.filter((one) => !isAnswered(one)).map(nameOf)).toEqual([
      "ec2.Instance launchTemplate.version",
      // Pulumi's patches add these two, so the released provider does not have them.
      "eks.Cluster defaultAddonsToRemoves",
      "s3.Bucket serverSideEncryptionConfiguration.rule.blockedEncryptionTypes",
    ]);
  });
});

test("a version of aws that was not asked borrows for the fields that are unchanged", async () => {
  const pkg = await (await realVersion("aws@7.32.0")).excerpt(["rds.Instance", "lambda.Function"]);
  expect(pkg.rules).toMatchObject({ providerVersion: "6.46.0", asOf: "7.31.0" });
  const inputs = inputsOf(pkg);
  expect(inputs.filter(isAnswered).length / inputs.length).toBeGreaterThan(0.9);
});

test("names and fields alone find the Terraform names that gcp's own metadata gives", async () => {
  const members = (await realPackage("gcp@8.25.0")).members.filter((one) => one.terraformName);
  const declared = new Map(
    shippedMembers("gcp", "8.25.0").map((one) => [`${one.kind} ${one.name}`, one]),
  );
  const matched = matchMembers(members, [...declared.values()]);
  const wrong = [...matched].filter(([member, own]) => own.name !== member.terraformName);
  console.log(`Matched ${matched.size} of ${members.length}, ${wrong.length} wrongly`);
  expect(matched.size / members.length).toBeGreaterThan(0.99);
  expect(wrong.map(([{ id }, { name }]) => `${id} ${name}`)).toEqual([]);
});

describeWithCorpus("against a schema's own `willReplaceOnChanges`", () => {
  const schemas = ["docker/4.11.2", "docker/5.0.0", "postgresql/3.18.0", "tls/4.11.1"];
  test.each(schemas)("the table agrees for %s", async (schema) => {
    const inputs = inputsOf(await realPackage(corpusPath("schemas", `${schema}.json`)));
    const known = inputs.filter(({ rules }) => isKnown(rules, "replaces"));
    const differing = known.filter(
      ({ field, rules }) => (field.replaces === "provider") !== !!rules.replaces,
    );
    console.log(
      `${schema}: ${known.length - differing.length} of ${known.length} agree, of ${inputs.length}`,
    );
    expect(known.length / inputs.length).toBeGreaterThan(0.9);
    // The flags know only `ForceNew`, and not that a change to an item of a set can replace too.
    const IN_SETS = /^(Re\w+Image build|Container mounts|Service taskSpec)/;
    const unexplained = differing.filter(
      (one) => !one.rules.replaces || !IN_SETS.test(nameOf(one)),
    );
    expect(unexplained.map(nameOf)).toEqual([]);
  });
});
