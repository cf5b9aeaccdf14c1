import { resolve } from "node:path";
import { nameFrom } from "../acquire/files/projectFiles";
import { Upgrade } from "../check/Upgrade";
import { checkPackage } from "../check/checkPackage";
import type { PlacedResource } from "../check/fillFromStack";
import type { ProjectCheck } from "../format/checkReport";
import { providerVersions } from "../model/changes/stack";
import { codeSpan } from "../model/words/quote";
import { byPosition, lineStart } from "../program/span";
import { findProject } from "../project/findProject";
import { loadStack } from "../project/loadStack";
import { readProject } from "../project/readProject";
import { Service } from "./Service";
import { excerptsOfBoth, idsInStack } from "./compareVersions";
import { planUpgrades } from "./planUpgrades";

export interface CheckRequest {
  /** SOURCEs, at most one of each for a package. */
  from?: string[];
  to?: string[];
  /** A git ref. */
  base?: string;
  /** The file of a stack export. */
  stack?: string;
  /** Reads no file of the project outside its folder. */
  isFenced?: boolean;
  service?: Service;
}

/** Checks a project's code against its providers. It prints nothing, and runs nothing of the project. */
export async function checkProject(
  label: string,
  request: CheckRequest = {},
): Promise<ProjectCheck> {
  const { base, isFenced, service = new Service() } = request;
  // First, so that a wrong folder or file is refused before anything is downloaded.
  const project = findProject(label, { base, isFenced });
  const { dir, name, language, pins } = project;
  const stack = request.stack === undefined ? undefined : await loadStack(request.stack);
  const at = lineStart(nameFrom(dir, resolve(request.stack ?? "")));
  const resources = stack?.resources.map((resource): PlacedResource => ({ ...resource, at }));

  const { planned, unread: unplanned } = await planUpgrades(project, { ...request, service });
  const imports = [
    ...pins.map(({ name, importName }): [string, string] => [name, importName]),
    ...planned.map(({ after, importName }): [string, string] => [after.info.name, importName]),
  ];
  const reading = await readProject(project, { imports, isFenced });
  const notes = [...reading.notes];
  if (imports.length === 0) notes.push("The project depends on no provider.");

  const results = [];
  for (const { importName, before, after, assumed } of planned) {
    const pair = [before, after] as const;
    const comparison =
      before.key === after.key ? { changes: [] } : await service.comparison(before, after);
    const named = [...reading.uses, ...reading.mentions].filter(
      (one) => one.package === importName,
    );
    const names = [
      "Provider",
      ...named.map((one) => one.name),
      ...(stack ? idsInStack(stack, pair) : []),
    ];
    const [old, next] = await excerptsOfBoth(pair, comparison, names);
    const upgrade = new Upgrade(old, before.key === after.key ? old : next, comparison);
    const result = checkPackage(reading, { upgrade, importName, language, stack: resources });
    const { package: pkg, from, to, members } = result.checked;
    results.push({ ...result, checked: { ...result.checked, assumed } });
    if (members.length > 0 && !upgrade.after.pkg.rules) {
      notes.push(
        `The provider's own rules are not known for ${codeSpan(`${pkg} ${to}`)}, so conflicts and allowed values are not checked.`,
      );
    }
    const deployed = stack ? providerVersions(stack, pkg) : [];
    if (deployed.length > 0 && !deployed.includes(from)) {
      notes.push(
        `The stack was deployed with ${codeSpan(`${pkg} ${deployed.join(", ")}`)}, and not with ${codeSpan(from)}.`,
      );
    }
  }
  const unreadCode = new Map(
    [...reading.unread, ...unplanned].map((one) => [
      JSON.stringify(one),
      { ...one, mightApply: [] },
    ]),
  );
  return {
    name,
    language,
    files: reading.files,
    packages: results.map(({ checked }) => checked),
    findings: results.flatMap(({ findings }) => findings).sort(byPosition),
    unread: [...unreadCode.values(), ...results.flatMap(({ unread }) => unread)].sort(byPosition),
    notes,
  };
}
