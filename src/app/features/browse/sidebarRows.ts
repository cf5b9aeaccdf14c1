import type { Manifest, ModuleEntry } from "../../../format/manifest";
import { resolveMember } from "../../../languages/spellings";
import { foldName } from "../../../model/words/nameForms";
import { filterWith, type NameFilter } from "../../../search/query/filterWith";
import type { MemberNames } from "../../data/memberQueries";
import { membersOf, type ListedMember } from "../../data/release";

export type SidebarRow =
  | { module: ModuleEntry; isOpen: boolean; member?: undefined }
  | { module: ModuleEntry; member: ListedMember };

export interface SidebarRows {
  rows: SidebarRow[];
  /** Where Enter goes. */
  best?: SidebarRow;
}

function toRows(members: Iterable<ListedMember>): Map<ModuleEntry, SidebarRow[]> {
  const rows = new Map<ModuleEntry, SidebarRow[]>();
  for (const member of members) {
    const { module } = member;
    const own = rows.get(module) ?? [{ module, isOpen: true }];
    own.push({ module, member });
    rows.set(module, own);
  }
  return rows;
}

export function unfilteredRows(
  manifest: Manifest,
  isOpen: (module: string) => boolean,
): SidebarRows {
  const open = toRows(
    [...membersOf(manifest).values()].filter(({ module }) => isOpen(module.name)),
  );
  return {
    rows: manifest.modules.flatMap(
      (module) => open.get(module) ?? { module, isOpen: isOpen(module.name) },
    ),
  };
}

/** Whether the text may be a Terraform name, which the manifest alone cannot tell. */
export function mayBeTerraformName(manifest: Manifest, text: string): boolean {
  if (!/^(data\.)?[a-z\d]+_\w+$/.test(text.trim())) return false;
  return ![...membersOf(manifest).keys()].some((id) => foldName(id).includes(foldName(text)));
}

/** The members that the text names, with the modules of exact names first. */
export function filteredRows(
  manifest: Manifest,
  text: string,
  names: readonly MemberNames[] = [],
): SidebarRows {
  const members = [...membersOf(manifest).values()];
  const terraformNames = new Map(names.map(({ id, terraformName }) => [id, terraformName]));
  const spelled = resolveMember(names, text.trim())?.id;
  const words = text.split(/[\s.:/]+/).map(foldName);
  // A member's whole id scores highest, then a module's whole name, then a member's own name.
  const score = ({ module, member }: SidebarRow, filter: NameFilter): number => {
    const isInModule =
      words.includes(foldName(module.name)) || filter.isExactly(module.product ?? "");
    if (!member) return foldName(text) === foldName(module.name) ? 4 : isInModule ? 0.5 : -1;
    if (member.id === spelled || foldName(text) === foldName(member.id)) return 5;
    return (filter.isExactly(member.name) ? 2 : 0) + (isInModule ? 1 : 0);
  };
  const [found] = filterWith(text, (filter) => {
    const kept = members.filter(
      ({ id, module }) => id === spelled || filter.isIn(id, module.product, terraformNames.get(id)),
    );
    const groups = [...toRows(kept).values()].map((rows) => {
      const scores = rows.map((row) => score(row, filter));
      const top = Math.max(...scores);
      return { rows, top, best: rows[scores.indexOf(top)] };
    });
    groups.sort((a, b) => b.top - a.top);
    return groups[0] ? [{ rows: groups.flatMap(({ rows }) => rows), best: groups[0].best }] : [];
  });
  return found ?? { rows: [] };
}
