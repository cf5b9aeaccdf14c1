import { useSuspenseQueries, useSuspenseQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import type { MemberFile } from "../../../format/manifest";
import type { MemberUsage } from "../../../model/exampleUsage";
import { resourceOfMethod } from "../../../model/member";
import { leavesOf } from "../../../model/typeGraph";
import { typeTable } from "../../../model/types";
import type { SnippetRequest } from "../../../snippets/snippetRequest";
import { writeSnippet, type Snippet } from "../../../snippets/writeSnippet";
import { objectQuery } from "../../data/objects";
import { membersOf } from "../../data/release";
import { usageQuery } from "../../data/usageQuery";
import type { MemberSubject } from "../../shared/subject";

export type SnippetChoice = Pick<SnippetRequest, "form" | "fields" | "typical" | "read" | "create">;

/** The ids of the resources that inputs refer to, and of a method's own. Most have none. */
function requiredResources({ member, types }: Pick<MemberSubject, "member" | "types">): string[] {
  const nested = [...types.values()].flatMap(
    (type) => (type.kind === "object" && type.input) || [],
  );
  const ids = [...member.inputs, ...nested]
    .flatMap((field) => leavesOf(field.type))
    .flatMap((leaf) => (leaf.kind === "resource" ? [leaf.id] : []));
  if (member.kind === "method") ids.push(resourceOfMethod(member));
  return ids;
}

const dataOf = <Data>(results: { data: Data }[]): Data[] => results.map(({ data }) => data);

export function useUsage({ release, member }: MemberSubject): MemberUsage | undefined {
  return useSuspenseQuery(usageQuery(release, member.id)).data ?? undefined;
}

/** Gives a function that writes the member's programs, in which some other members can be found. */
function useWriter(
  subject: MemberSubject,
  ids: readonly string[],
): (choice: SnippetChoice) => Snippet {
  const { member, types, manifest, release } = subject;
  const usage = useUsage(subject);
  const listed = [...new Set(ids)].flatMap((id) => membersOf(manifest).get(id) ?? []);
  const files = useSuspenseQueries({
    queries: listed.map(({ file }) => objectQuery<MemberFile>(file)),
    combine: dataOf<MemberFile>,
  });
  const usages = useSuspenseQueries({
    queries: listed.map(({ id }) => usageQuery(release, id)),
    combine: dataOf<MemberUsage | null>,
  });
  return useMemo(() => {
    const findMember: SnippetRequest["findMember"] = (id) => {
      const at = files.findIndex((file) => file.member.id === id);
      const file = files[at];
      return (
        file && {
          member: file.member,
          types: typeTable(file.types),
          usage: usages[at] ?? undefined,
        }
      );
    };
    return (choice) =>
      writeSnippet({ member, types, info: manifest.info, findMember, usage, ...choice });
  }, [member, types, manifest, files, usages, usage]);
}

/** The member's program, and a way to try another choice. `choice` should keep its identity between renders. */
export function useSnippet(
  subject: MemberSubject,
  choice: SnippetChoice,
): [Snippet, (other: SnippetChoice) => Snippet] {
  const { member, types } = subject;
  const required = useMemo(() => requiredResources({ member, types }), [member, types]);
  // A draft tells which members `create` asks for. They are then fetched.
  const writeDraft = useWriter(subject, required);
  const draft = useMemo(() => writeDraft(choice), [writeDraft, choice]);
  const write = useWriter(subject, [...required, ...draft.referred]);
  const snippet = useMemo(
    () => (draft.referred.length > 0 ? write(choice) : draft),
    [draft, write, choice],
  );
  return [snippet, write];
}
