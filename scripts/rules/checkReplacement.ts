// Compares the ForceNew that is read from a provider's source with a schema's own flags:
//   npx tsx scripts/rules/checkReplacement.ts SCHEMA PROVIDER-SOURCE
import { rootNodes, walkNodes } from "../../src/model/fieldTree";
import { isKnown } from "../../src/model/rules/rules";
import { typeTable } from "../../src/model/types";
import { Service } from "../../src/service/Service";

const [schema = "", providerSource] = process.argv.slice(2);
const pkg = await (await new Service().version(schema, { providerSource })).excerpt();
const types = typeTable(pkg.types);
const tally = { "both replace": 0, "neither replaces": 0, differ: 0, unknown: 0 };
for (const member of pkg.members.filter(({ kind, role }) => kind === "resource" && !role)) {
  const unknown: string[] = [];
  for (const { field, path } of walkNodes(rootNodes(member, "input"), types)) {
    const [declared, flagged] = [field.rules?.replaces === true, field.replaces === "provider"];
    if (!isKnown(field.rules, "replaces")) unknown.push(path);
    else if (declared === flagged) tally[declared ? "both replace" : "neither replaces"]++;
    else {
      tally.differ++;
      console.log(`${member.id} ${path}: only the ${declared ? "source" : "schema"} replaces`);
    }
  }
  tally.unknown += unknown.length;
  if (unknown.length > 0) console.log(`${member.id}: unknown: ${unknown.join(", ")}`);
}
console.log(tally, pkg.warnings);
