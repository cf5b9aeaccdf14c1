import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { agreementOf } from "../../scripts/rules/agreement";
import { askProvider, binaryIn } from "../../scripts/rules/asking/askProvider";
import { canIsolate, isolated } from "../../scripts/rules/plugin/IsolatedProcess";
import { Provider } from "../../scripts/rules/plugin/Provider";
import { readRecipe } from "../../scripts/rules/recipe";
import { attributeAt } from "../../src/read/rules/terraform/declared";
import { shippedMembers } from "./shipped";

// `.ci/run` installs conda-forge's tls 4.3.0 and docker 4.2.0 there.
const prefix = process.env.FIELDGUIDE_TEST_PROVIDERS;
const obstacle =
  (!prefix && "FIELDGUIDE_TEST_PROVIDERS is not set") ||
  (!canIsolate() && "this machine gives no network namespace");
if (obstacle) console.warn(`Skipped, because ${obstacle}: asking a released provider`);

describe.skipIf(obstacle)("asking a released provider", () => {
  let folder, tls, docker;
  const ask = (name, binary = binaryIn(prefix, name)) =>
    askProvider(new Provider(binary, join(folder, name)), readRecipe(name).asking ?? {});
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "fieldguide-answers-"));
    tls = await ask("tls");
    docker = await ask("docker");
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  const rulesAt = (members, member, path) =>
    attributeAt(
      members.find(({ kind, name }) => kind === "resource" && name === member).attributes,
      path,
    ).rules;

  test("happens where loopback is the only network", () => {
    const devices = execFileSync(...isolated("/bin/cat", "/proc/net/dev")).toString();
    expect(devices.match(/\w+(?=:)/g)).toEqual(["lo"]);
  });

  test.each([
    ["tls_private_key", "algorithm", { replaces: true, values: ["RSA", "ECDSA", "ED25519"] }],
    ["tls_private_key", "rsa_bits", { replaces: true, integer: true, default: 2048 }],
    ["tls_private_key", "private_key_pem", { outputOnly: true, secret: true }],
    ["tls_self_signed_cert", "early_renewal_hours", { integer: true, default: 0, min: 0 }],
    ["tls_self_signed_cert", "subject", { replaces: true, maxItems: 1 }],
    ["tls_self_signed_cert", "subject.common_name", { replaces: true }],
  ])("finds the Framework's rules of %s %s", (member, path, rules) => {
    expect(rulesAt(tls, member, path)).toEqual(rules);
  });

  test("gives the rules that ship for tls", () => {
    const shipped = shippedMembers("tls", "5.5.1");
    expect(shipped.length).toBe(6);
    for (const { kind, name, attributes } of shipped) {
      expect(tls.find((one) => one.kind === kind && one.name === name).attributes).toEqual(
        attributes,
      );
    }
  });

  test("agrees with what is read from docker's source, in the Plugin SDK", () => {
    const agreement = agreementOf(docker, shippedMembers("docker", "5.0.0"));
    for (const rule of ["replaces", "default", "providerSets", "conflictsWith", "integer"]) {
      expect(agreement.get(rule).stated, rule).toBeGreaterThan(5);
    }
    const differences = [...agreement.values()].flatMap((one) => one.differences);
    // All concern sets or empty blocks, of which one way says "sometimes" and the other does not.
    expect(differences.filter((line) => !/ replaces(When)?:/.test(line))).toEqual([]);
    expect([...new Set(differences.map((line) => line.split(" ", 2).join(" ")))].sort()).toEqual([
      "docker_container capabilities",
      "docker_container mounts.tmpfs_options.mode",
      "docker_container mounts.tmpfs_options.size_bytes",
      "docker_container volumes",
      "docker_service task_spec.container_spec.mounts",
      "docker_service task_spec.networks_advanced",
      "docker_volume cluster",
    ]);
  });

  test("is not done twice: a second run needs only the recorded answers", async () => {
    expect(await ask("tls", join(folder, "no-such-provider"))).toEqual(tls);
  });
});
