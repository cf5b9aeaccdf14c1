import type { Member } from "../model/member";
import type { Package } from "../model/package";
import { typeTable } from "../model/types";
import type { SnippetForm, SnippetRequest, SnippetSubject } from "./snippetRequest";
import { writeSnippet } from "./writeSnippet";

type WriteMember = (member: Member, form: SnippetForm, fields: SnippetRequest["fields"]) => string;

/** Writes snippets for the members of a package that is loaded whole. */
export function snippetWriter(pkg: Package): WriteMember {
  const types = typeTable(pkg.types);
  const members = new Map(pkg.members.map((member) => [member.id, member]));
  const findResource = (id: string): SnippetSubject | undefined => {
    const member = members.get(id);
    return member && { member, types };
  };
  return (member, form, fields) =>
    writeSnippet({ member, types, info: pkg, form, fields, findResource });
}
