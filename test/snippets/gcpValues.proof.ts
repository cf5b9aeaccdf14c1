import { beforeAll, describe, expect, test } from "vitest";
import { brokenRuleMessage, brokenRules } from "../../src/model/rules/brokenRules";
import { rootNodes, walkNodes } from "../../src/model/fieldTree";
import { typeTable } from "../../src/model/types";
import { codeWriter, everyNth, lastArguments, programsOf, withUsage } from "./programs";

/** What a printed program sets, read back from its text. */
function settingsOf(value, path = "") {
  if (Array.isArray(value)) {
    return [{ path, items: value.length }, ...value.flatMap((item) => settingsOf(item, path))];
  }
  // A setting, or a placeholder for a choice.
  if (typeof value === "function" || /^<[^<>]*>$/.test(typeof value === "string" && value))
    return [{ path }];
  if (typeof value !== "object") return [{ path, value }];
  const beneath = Object.entries(value).flatMap(([key, inner]) =>
    settingsOf(inner, path === "" ? key : `${path}.${key}`),
  );
  return [{ path }, ...beneath];
}

describe.each(["gcp@8.25.0", "gcp@10.1.0"])("the provider's rules for %s", (spec) => {
  let pkg, types, members;
  beforeAll(async () => {
    pkg = await withUsage(spec);
    types = typeTable(pkg.types);
    members = pkg.members.filter(({ positional }) => !positional);
  });

  const faultsOf = ({ name, code, member }, matters = () => true) =>
    brokenRules(member, types, settingsOf(lastArguments(code).at(-1) ?? {}))
      .filter(matters)
      .map((fault) => `${name}: ${brokenRuleMessage(fault, String)}`);

  test("are kept by the required and the typical program of every member", () => {
    const programs = programsOf(pkg, "typescript", members, ["required", "typical"]);
    expect(programs.flatMap((program) => faultsOf(program))).toEqual([]);
  });

  test("are kept by all, but for conflicts, and it sets nothing output-only", () => {
    const programs = programsOf(pkg, "typescript", members, ["all"]);
    const matters = ({ rule }) => rule !== "conflict";
    expect(programs.flatMap((program) => faultsOf(program, matters))).toEqual([]);
    const set = programs.flatMap(({ name, code, member }) => {
      const paths = new Set(settingsOf(lastArguments(code).at(-1) ?? {}).map(({ path }) => path));
      return [...walkNodes(rootNodes(member, "input"), types)]
        .filter(({ path, outputOnly }) => outputOnly && paths.has(path))
        .map(({ path }) => `${name} ${path}`);
    });
    expect(set).toEqual([]);
  });

  test("are kept when one field is picked", () => {
    const write = codeWriter(pkg);
    const picks = members.flatMap((member) =>
      [...walkNodes(rootNodes(member, "input"), types)]
        .filter(({ outputOnly }) => !outputOnly)
        .map(({ path, field }) => ({ member, path, rules: field.rules })),
    );
    const needy = picks.filter(({ rules }) => rules?.requiredWith);
    const faults = [...needy, ...everyNth(picks, 11)].flatMap(({ member, path }) => {
      const code = write(member, "typescript", [path]);
      return faultsOf({ name: `${member.id} ${path}`, code, member });
    });
    expect(faults).toEqual([]);
  });

  test("are seen to be broken by a firewall that neither allows nor denies", () => {
    const member = members.find(({ id }) => id === "compute.Firewall");
    const code = 'new gcp.compute.Firewall("it", { network: "default" });';
    expect(faultsOf({ name: "planted", code, member })).toEqual([
      expect.stringMatching(/Exactly one of `allows`, `denies`/),
    ]);
  });
});

describe("the values for gcp 10.1.0", () => {
  let pkg;
  beforeAll(async () => {
    pkg = await withUsage("gcp@10.1.0");
  });

  function inputsOf(id, ...fields) {
    const member = pkg.members.find((candidate) => candidate.id === id);
    return lastArguments(codeWriter(pkg)(member, "typescript", fields)).at(-1);
  }

  test("never delete, open up, or name somebody", () => {
    const unwanted =
      /forceDestroy: true|deletionProtection\w*: false|(?:type|deletionPolicy): "delete"|"0\.0\.0\.0\/0"|"all(?:Authenticated)?Users"|"roles\/\w|\w@\w|"my-|example\.com/gi;
    const found = programsOf(pkg, "typescript", pkg.members, ["typical", "all"]).flatMap(
      ({ name, code }) => code.match(unwanted)?.map((text) => `${name}: ${text}`) ?? [],
    );
    expect(found).toEqual([]);
  });

  test("turn nothing on or off, open nothing, and commit to nothing unasked", () => {
    expect(inputsOf("compute.Instance", "typical").networkInterfaces).toEqual([
      { network: "default" },
    ]);
    expect(inputsOf("compute.RegionCommitment", "typical").plan).toBe(
      "<TWELVE_MONTH | THIRTY_SIX_MONTH>",
    );
    expect(Object.keys(inputsOf("compute.RouterNat", "typical"))).not.toContain("rules");
    const disabled = programsOf(pkg, "typescript", pkg.members, ["typical"]).filter(({ code }) =>
      /\bdisabled: true/.test(code),
    );
    expect(disabled.map(({ name }) => name)).toEqual([]);
  });

  test("give a ticked block its fields, and a ticked choice no weak value", () => {
    expect(inputsOf("compute.Instance", "shieldedInstanceConfig").shieldedInstanceConfig).toEqual({
      enableIntegrityMonitoring: true,
      enableSecureBoot: true,
      enableVtpm: true,
    });
    expect(Object.keys(inputsOf("container.NodePool", "autoscaling").autoscaling)).toEqual([
      "maxNodeCount",
      "minNodeCount",
    ]);
    expect(
      inputsOf("pubsub.Subscription", "deadLetterPolicy").deadLetterPolicy.deadLetterTopic,
    ).toBe("<pubsub.Topic.id>");
    const { settings } = inputsOf("sql.DatabaseInstance", "settings.ipConfiguration.sslMode");
    expect(settings.ipConfiguration).toEqual({ sslMode: "<sslMode>" });
  });

  test("make a Cloud Run service", () => {
    expect(inputsOf("cloudrunv2.Service", "typical", "template.containers.ports")).toMatchObject({
      location: "us-central1",
      template: {
        containers: [{ image: expect.stringMatching(/hello$/), ports: { containerPort: 8080 } }],
      },
    });
  });

  test("make a private Postgres", () => {
    const picks = ["settings.ipConfiguration.privateNetwork", "settings.diskSize"];
    const database = inputsOf(
      "sql.DatabaseInstance",
      "typical",
      "databaseVersion=POSTGRES_15",
      ...picks,
    );
    expect(database.settings).toEqual({
      tier: expect.stringMatching(/^db-/),
      diskSize: 10,
      ipConfiguration: { ipv4Enabled: false, privateNetwork: "<compute.Network.selfLink>" },
    });
  });

  test("give Postgres's backups nothing of MySQL's", () => {
    const backups = (...words) =>
      inputsOf("sql.DatabaseInstance", ...words).settings.backupConfiguration;
    const path = "settings.backupConfiguration";
    expect(backups("databaseVersion=POSTGRES_15", `${path}.enabled=true`)).toEqual({
      enabled: true,
    });
    expect(backups("typical", path)).toEqual({ enabled: true });
  });

  test("make a private GKE cluster", () => {
    const picks = ["privateClusterConfig", "workloadIdentityConfig"];
    expect(inputsOf("container.Cluster", "typical", ...picks)).toMatchObject({
      privateClusterConfig: { enablePrivateNodes: true, masterIpv4CidrBlock: "10.42.0.0/28" },
      workloadIdentityConfig: { workloadPool: "<project>.svc.id.goog" },
    });
    expect(inputsOf("container.Cluster", "enableAutopilot")).toEqual({ enableAutopilot: true });
  });
});
