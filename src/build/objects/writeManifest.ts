import type { GuideFile, Manifest, MemberEntry, MemberFile, ModuleFile, TypeFile } from "../../format/manifest";
import type { ObjectId, PutObject } from "../../format/siteIndex";
import { shortToken } from "../../model/ids";
import type { Member } from "../../model/member";
import { qualify } from "../../model/names";
import type { Package } from "../../model/package";
import { firstSentence } from "../../model/prose";
import { compareText } from "../../model/text";
import { reachableTypes, typeRefsOf } from "../../model/typeGraph";
import { typeTable } from "../../model/types";

interface ModuleDraft extends ModuleFile {
  entries: MemberEntry[];
}

function idOfToken(token: string): string {
  const [, module = "", name = ""] = shortToken(token).split(":");
  return qualify(module === "index" ? "" : module.toLowerCase().replaceAll("/", "."), name);
}

/** Only within one module depth: an alias per API version would swamp the manifest. */
function formerIds(member: Member, currentIds: ReadonlySet<string>): string[] | undefined {
  const depth = member.id.split(".").length;
  const ids = new Set(member.aliases?.map(idOfToken));
  const former = [...ids].filter((id) => !currentIds.has(id) && id.split(".").length <= depth);
  return former.length > 0 ? former : undefined;
}

/** Stores a file for each member and module, and the manifest that lists them. */
export function writeManifest(pkg: Package, put: PutObject): ObjectId {
  const { members, types, warnings, ...info } = pkg;
  const table = typeTable(types);
  const memberIds = new Set(members.map((member) => member.id));
  const usedBy = new Map(types.map((type) => [type.id, [] as string[]]));
  const drafts = new Map<string, ModuleDraft>();
  const draftOf = (module: string): ModuleDraft => {
    const draft = drafts.get(module) ?? { entries: [], members: [], types: [] };
    drafts.set(module, draft);
    return draft;
  };

  for (const { examples, importDocs, ...member } of members) {
    const reached = reachableTypes(typeRefsOf(member), table);
    for (const type of reached) usedBy.get(type.id)?.push(member.id);
    const draft = draftOf(member.module);
    const guide = { examples: examples?.length ?? 0, hasImport: importDocs !== undefined };
    draft.members.push({
      id: member.id,
      summary: firstSentence(member.description?.text ?? ""),
      guide: (examples ?? importDocs) && put({ examples, importDocs } satisfies GuideFile),
    });
    draft.entries.push({
      name: member.name,
      kind: member.kind === "function" ? "function" : undefined,
      id: member.id === qualify(member.module, member.name) ? undefined : member.id,
      file: put({ member, types: reached, guide } satisfies MemberFile),
      deprecated: member.deprecated === undefined ? undefined : true,
      formerIds: formerIds(member, memberIds),
    });
  }

  for (const { id, name, kind, module } of types) {
    const users = usedBy.get(id) ?? [];
    const file =
      users.length > 0
        ? undefined
        : put({ types: reachableTypes([{ kind: "named", id }], table) } satisfies TypeFile);
    draftOf(module).types.push({ id, name, kind, usedBy: users, file });
  }

  const modules = [...drafts]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, { entries, ...file }]) => ({
      name,
      file: put(file satisfies ModuleFile),
      members: entries,
      typeCount: file.types.length,
    }));
  return put({ info, modules, warnings } satisfies Manifest);
}
