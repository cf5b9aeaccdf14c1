import { membersOf, type ListedMember } from "../../data/release";
import type { Manifest, ModuleEntry } from "../../format/manifest";
import { foldSpelling } from "../../parts/foldSpelling";

export type SidebarRow =
  | { module: ModuleEntry; isOpen: boolean; member?: undefined }
  | { module: ModuleEntry; member: ListedMember };

/** Each word of the filter must be in the module's name or the member's. */
export function listSidebarRows(
  manifest: Manifest,
  filter: string,
  isOpen: (module: string) => boolean,
): SidebarRow[] {
  const words = filter
    .split(/[\s.]+/)
    .map(foldSpelling)
    .filter(Boolean);
  const matching = new Map(manifest.modules.map((module) => [module, [] as ListedMember[]]));
  for (const member of membersOf(manifest).values()) {
    if (words.every((word) => foldSpelling(member.id).includes(word)))
      matching.get(member.module)?.push(member);
  }
  const isExact = (name: string): boolean =>
    words.includes(foldSpelling(name)) || foldSpelling(name) === words.join("");
  const rank = ([module, members]: [ModuleEntry, ListedMember[]]): number =>
    words.length > 0 && (isExact(module.name) || members.some(({ name }) => isExact(name))) ? 0 : 1;
  return [...matching]
    .filter(([, members]) => words.length === 0 || members.length > 0)
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(([module, members]): SidebarRow[] => {
      const open = words.length > 0 || isOpen(module.name);
      return [
        { module, isOpen: open },
        ...(open ? members.map((member) => ({ module, member })) : []),
      ];
    });
}
