import { describe, expect, test } from "vitest";
import { Service } from "../src/service/Service";
import { succeed } from "./cli/support";

// `.ci/run` sets this variable once it has installed from PyPI, which shows that PyPI can be reached.
const hasPypi = Boolean(process.env.FIELDGUIDE_TEST_PYTHON);
if (!hasPypi) console.warn("Skipped, because FIELDGUIDE_TEST_PYTHON is not set: real wheels");

const SAMPLE = ["random@4.21.2", "docker@5.0.0", "command@1.2.1", "eks@4.3.0", "gcp@8.25.0"];
const LARGE = [
  "gcp@5.0.0",
  "gcp@6.67.1",
  "gcp@10.1.0",
  "aws@7.48.0",
  "kubernetes@4.34.2",
  "cloudflare@6.22.1",
];

/** Where the two SDKs of one version really differ. */
const REMAINING = {
  // Its Python generator marks no resource as deprecated, and has `CustomResource` written by hand.
  "kubernetes@4.34.2": ({ kind, path }) =>
    path === "" && ["undeprecated", "not-compared"].includes(kind),
};

const service = new Service();
const compare = async (from, to) =>
  service.comparison(await service.version(from), await service.version(to));
const lineOf = ({ kind, member, side, path }) => `${kind} ${member} ${side} ${path}`;

describe.skipIf(!hasPypi)("real wheels", { timeout: 600_000 }, () => {
  test.each(process.env.FIELDGUIDE_TEST_ALL_WHEELS ? [...SAMPLE, ...LARGE] : SAMPLE)(
    "the npm package and the Python package of %s compare as equal",
    async (spec) => {
      const python = `pypi:pulumi-${spec.replace("@", "==")}`;
      const [npm, wheel] = [await service.version(spec), await service.version(python)];
      expect([npm.info.origin, wheel.info.origin]).toEqual(["npm", "pypi"]);
      const { changes } = await compare(spec, python);
      expect(changes.filter((change) => !REMAINING[spec]?.(change)).map(lineOf)).toEqual([]);
      const { warnings } = (await wheel.record()).result;
      expect(warnings.filter(({ message }) => !message.startsWith("Hand-written code"))).toEqual(
        [],
      );
    },
  );

  test("gcp 7.21.0 adds a resource, and 5.24.0 is read from its sdist", async () => {
    const { changes } = await compare("pulumi-gcp==7.20.0", "pulumi-gcp==7.21.0");
    expect(changes).toContainEqual(
      expect.objectContaining({
        kind: "added",
        member: "applicationintegration.AuthConfig",
        path: "",
      }),
    );
    const { info } = await service.version("pulumi-gcp==5.24.0");
    expect(info).toMatchObject({ origin: "pypi", version: "5.24.0" });
  });

  test("gcp 8.25.0 adds cross-instance replication, with its output-only fields", async () => {
    const { changes } = await compare("pulumi-gcp==8.24.0", "pulumi-gcp==8.25.0");
    const path = "crossInstanceReplicationConfig";
    expect(changes.map(lineOf)).toContain(`added memorystore.Instance input ${path}`);
    const { stdout } = await succeed([
      "show",
      "pypi:pulumi-gcp==8.25.0",
      "memorystore.Instance",
      `${path}.updateTime`,
    ]);
    expect(stdout).toMatch(/output.only/i);
  });
});
