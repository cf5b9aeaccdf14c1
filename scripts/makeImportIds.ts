import { writeFileSync } from "node:fs";
import { join } from "node:path";
import KNOWN from "../schema-data/import-ids.json";
import { PACKAGE_ROOT } from "../src/acquire/packageRoot";
import { Service } from "../src/service/Service";
import { firstCommand, type FormerImport } from "../src/snippets/importGuide";

// Finds the import ids that a provider's docs have lost. Give its releases, the newest first:
//
//   npm run import-ids -- gcp@10.1.0 gcp@9.0.0 gcp@8.41.1

const rows: FormerImport[] = [];
let lacking: Set<string> | undefined;
let packageName = "";
for (const source of process.argv.slice(2)) {
  const { name, version, members } = await (await new Service().version(source)).excerpt();
  const commands = members
    .filter(({ kind, role }) => kind === "resource" && !role)
    .map(({ token, importDocs }) => ({
      token,
      command: firstCommand(importDocs?.text ?? "", token),
    }));
  packageName = name;
  lacking ??= new Set(commands.flatMap(({ token, command }) => (command ? [] : token)));
  for (const { token, command } of commands)
    if (command && lacking.delete(token)) rows.push({ package: name, token, version, ...command });
}

const others = KNOWN.filter((row) => row.package !== packageName);
writeFileSync(
  join(PACKAGE_ROOT, "schema-data/import-ids.json"),
  `${JSON.stringify([...others, ...rows], null, 2)}\n`,
);
console.log(`Found ${rows.length} import ids. ${lacking?.size} resources had none in any release.`);
