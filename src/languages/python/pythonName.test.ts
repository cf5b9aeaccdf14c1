import { expect, test } from "vitest";
import { corpusTable, describeWithCorpus } from "../../../test/support/corpus";
import { pythonConstructorKeyword, pythonName } from "./pythonName";

test.each([
  ["kmsKeyName", "kms_key_name"],
  ["podCIDRs", "pod_cidrs"],
  ["enableK8sBetaApis", "enable_k8s_beta_apis"],
  ["openAPIV3Schema", "open_apiv3_schema"],
  ["$ref", "_ref"],
  ["2faCode", "_2fa_code"],
  ["from", "from_"],
  ["type", "type"],
  ["getUptimeCheckIPs", "get_uptime_check_i_ps"],
])("%s is %s in Python", (name, python) => {
  expect(pythonName(name)).toBe(python);
});

test("a constructor's own parameter names are avoided only in the constructor", () => {
  expect(pythonConstructorKeyword("resourceName")).toBe("resource_name_");
  expect(pythonName("resourceName")).toBe("resource_name");
});

describeWithCorpus("names of real Python SDKs", () => {
  test("all hold", () => {
    const rows = corpusTable("python-names.tsv");
    expect(rows.length).toBeGreaterThan(10_000);
    expect(rows.filter((row) => pythonName(row.schema_name) !== row.python_name)).toEqual([]);
  });
});
