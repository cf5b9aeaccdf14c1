import { useSuspenseQueries, useSuspenseQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { MemberFile } from "../../../format/manifest";
import type { MemberUsage } from "../../../model/exampleUsage";
import { resourceOfMethod } from "../../../model/member";
import { leavesOf } from "../../../model/typeGraph";
import { typeTable } from "../../../model/types";
import type { SnippetRequest } from "../../../snippets/snippetRequest";
import { writeSnippet } from "../../../snippets/writeSnippet";
import { objectQuery } from "../../data/objects";
import { membersOf } from "../../data/release";
import { usageQuery } from "../../data/usageQuery";
import type { MemberSubject } from "../../shared/subject";

export type SnippetChoice = Pick<SnippetRequest, "form" | "fields" | "typical" | "read">;

/** The files of the resources that inputs refer to, and of a method's own. Most have none. */
function referredFiles({ member, types, manifest }: Omit<MemberSubject, "release">): string[] {
  const nested = [...types.values()].flatMap(
    (type) => (type.kind === "object" && type.input) || [],
  );
  const ids = [...member.inputs, ...nested]
    .flatMap((field) => leavesOf(field.type))
    .flatMap((leaf) => (leaf.kind === "resource" ? [leaf.id] : []));
  if (member.kind === "method") ids.push(resourceOfMethod(member));
  return [...new Set(ids)].flatMap((id) => membersOf(manifest).get(id)?.file ?? []);
}

const filesOf = (results: { data: MemberFile }[]): MemberFile[] => results.map(({ data }) => data);

export function useUsage({ release, member }: MemberSubject): MemberUsage | undefined {
  return useSuspenseQuery(usageQuery(release, member.id)).data ?? undefined;
}

/** The member's program. `choice` should keep its identity between renders. */
export function useSnippet(subject: MemberSubject, choice: SnippetChoice): string {
  const { member, types, manifest } = subject;
  const usage = useUsage(subject);
  const files = useMemo(
    () => referredFiles({ member, types, manifest }),
    [member, types, manifest],
  );
  const referred = useSuspenseQueries({
    queries: files.map((file) => objectQuery<MemberFile>(file)),
    combine: filesOf,
  });
  return useMemo(() => {
    const findMember: SnippetRequest["findMember"] = (id) => {
      const file = referred.find((candidate) => candidate.member.id === id);
      return file && { member: file.member, types: typeTable(file.types) };
    };
    return writeSnippet({ member, types, info: manifest.info, findMember, usage, ...choice }).code;
  }, [member, types, manifest, referred, usage, choice]);
}
