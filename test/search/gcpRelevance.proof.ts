import { beforeAll, describe, expect, test } from "vitest";
import { rootNodes, walkNodes } from "../../src/model/fieldTree";
import { typeTable } from "../../src/model/types";
import { answerFully, loadSearcher } from "../../src/service/search";
import { Service } from "../../src/service/Service";
import { usageOverview } from "../../src/service/usage";
import { corpusTable, describeWithCorpus } from "../support/corpus";
import { missedQueries } from "../support/labelledQueries";
import { realVersion } from "../support/real";

let searcher;
beforeAll(async () => {
  // From the record, whose graph is joined from parts, as every command and site has it.
  searcher = await loadSearcher(await realVersion("gcp@10.1.0"));
});

const label = ({ owner, path }) => `${owner.id} ${path}`.trim();
const ask = (query, limit, rest = {}) => searcher.answer({ query, limit, ...rest }).results;
const top = (query, limit = 5, rest = {}) => ask(query, limit, rest).map(label);

describe("what people type and paste, on gcp 10.1.0", () => {
  test("every spelling of a name gives the same fields", () => {
    const exact = (query) =>
      ask(query, 500).filter(({ match, inContext }) => match === "exact" && !inContext);
    const fields = exact("kmsKeyName");
    const resources = fields.filter(
      ({ owner, found }) => owner.kind === "resource" && found.side === "input",
    );
    expect(new Set(resources.map(({ owner }) => owner.id)).size).toBe(62);
    for (const query of ["kmsKeyName", "kms_key_name", "KMS key name"]) {
      expect(top(query, fields.length)).toEqual(fields.map(label));
    }
  });

  test("a name is found at each of its paths in a member", () => {
    const inCluster = ask("enable_secure_boot", 50).filter(
      ({ owner }) => owner.id === "container.Cluster",
    );
    expect(inCluster.map(({ path, found }) => [path, found.side]).sort()).toEqual([
      [
        "clusterAutoscaling.autoProvisioningDefaults.shieldedInstanceConfig.enableSecureBoot",
        "input",
      ],
      ["nodeConfig.shieldedInstanceConfig.enableSecureBoot", "input"],
      ["nodePools.nodeConfig.shieldedInstanceConfig.enableSecureBoot", "input"],
    ]);
  });

  test("terms match the member and the ancestors", () => {
    expect(top("cluster node_config disk")).toEqual(
      expect.arrayContaining([
        "container.Cluster nodeConfig.diskSizeGb",
        "container.Cluster nodeConfig.diskType",
      ]),
    );
  });

  test.each([
    ["psc conn", /^pscConnection/],
    ["deletionProtction", /^deletionProtection$/],
  ])("%s finds %s", (query, name) => {
    const names = ask(query, 5).map(({ found, owner }) => found?.field.name ?? owner.name);
    expect(names).toEqual(Array(5).fill(expect.stringMatching(name)));
  });

  test.each([
    ["bucket", "storage.Bucket"],
    ["node pool", "container.NodePool"],
    ["gcp.storage.Bucket", "storage.Bucket"],
    ["gcp:storage/bucket:Bucket", "storage.Bucket"],
    ["gcp:storage:Bucket", "storage.Bucket"],
    ["urn:pulumi:dev::site::gcp:storage/bucket:Bucket::assets", "storage.Bucket"],
    ["nodePools[0].nodeConfig.taints", "container.Cluster nodePools.nodeConfig.taints"],
    ["node_pool.0.node_config.0.taint", "container.Cluster nodePools.nodeConfig.taints"],
    ["template.0.containers.0.depends_on", "cloudrunv2.Service template.containers.dependsOns"],
    ["ClusterControlPlaneEncryptionArgsDict", "edgecontainer.Cluster controlPlaneEncryption"],
    ["google_compute_instance", "compute.Instance"],
    ["google_sql_databse_instance.settings.tier", "sql.DatabaseInstance settings.tier"],
    ["google_sql_databse_instance.main.settings.tier", "sql.DatabaseInstance settings.tier"],
  ])("%s puts %s first", (query, expected) => expect(top(query, 1)).toEqual([expected]));

  test("without bridge metadata, a Terraform name of another module is among the first", () => {
    expect(top("google_privateca_certificate")).toContain("certificateauthority.Certificate");
  });

  test("descriptions find a field that is called something else", () => {
    expect(top("cloud run customer managed encryption key", 5, { descriptions: true })).toContain(
      "cloudrunv2.Service template.encryptionKey",
    );
  });

  test("the recipe for KMS keys lists every resource whose SDK names or describes one", async () => {
    const version = await realVersion("gcp@10.1.0");
    searcher.addUsage(await usageOverview(version));
    const filters = { kind: "resource", settable: true };
    const listed = new Set(ask("kms key", Infinity, { filters }).map(({ owner }) => owner.id));
    const { members, types } = await version.excerpt();
    const table = typeTable(types);
    const takesKey = ({ outputOnly, field: { name, type, description } }) =>
      !outputOnly &&
      ["string", "array"].includes(type.kind) &&
      (/kms_?key|crypto_?key|cmek/i.test(name) ||
        /cryptoKeys\/|KMS (crypto ?|encryption )?key|\bCMEK\b|customer.managed (encryption )?key/i.test(
          description?.text ?? "",
        ));
    const takers = members.filter(
      (member) =>
        member.kind === "resource" &&
        [...walkNodes(rootNodes(member, "input"), table)].some(takesKey),
    );
    expect(takers.length).toBeGreaterThan(130);
    expect(takers.map(({ id }) => id).filter((id) => !listed.has(id))).toEqual([]);
  });

  test.each([
    ["10.1.0", "noAge", "storage.Bucket lifecycleRules.condition.noAge", "8.0.0", undefined],
    ["10.1.0", "gameservices.Realm", "gameservices.Realm", "7.0.0", undefined],
    ["7.38.0", "bucket ip_filter", "storage.Bucket ipFilter", "8.33.0", true],
  ])("on %s, a command dates the absent %s", async (own, query, expected, release, isComing) => {
    const version = await realVersion(`gcp@${own}`);
    const { results } = await answerFully(new Service(), version, { query, limit: 5 });
    const { removal } = results.find((result) => label(result) === expected);
    expect([removal.dated, removal.isComing]).toEqual([{ release }, isComing]);
  });

  test("95% of the model-labelled queries have their answer in the first five", () => {
    const { count, missed } = missedQueries(searcher, "gcp");
    expect(count).toBeGreaterThanOrEqual(60);
    expect(missed.length / count, `missed: ${missed.join("; ")}`).toBeLessThanOrEqual(0.05);
  });
});

describeWithCorpus("the labelled phrases and pasted lines", () => {
  test("all have their answer in the first five", () => {
    const misses = corpusTable("gcp/search-cases.tsv").filter(
      ({ query, token, path = "" }) =>
        !ask(query, 5).some((one) => one.owner.token === token && one.path === path),
    );
    expect(misses).toEqual([]);
  });
});
