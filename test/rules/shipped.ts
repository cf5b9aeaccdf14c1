import { shippedTable } from "../../src/read/rules/table/RulesTable";

/** What the table that ships holds for one version, in Terraform's names. */
export function shippedMembers(name, version) {
  const table = shippedTable(name);
  const release = table.releaseOf(version);
  return table.members().flatMap(({ kind, token }) => {
    const { terraformName, attributes } = table.rulesOf(kind, token, version, release);
    return attributes?.length ? { kind, name: terraformName, attributes } : [];
  });
}
