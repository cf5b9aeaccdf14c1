import { useSuspenseQuery } from "@tanstack/react-query";
import { guideQuery } from "../../data/guideQuery";
import { membersOf } from "../../data/release";
import type { GuideFile } from "../../format/manifest";
import type { MemberSubject } from "../../parts/subject";

export function useGuide({ manifest, member }: MemberSubject): GuideFile {
  return useSuspenseQuery(guideQuery(membersOf(manifest).get(member.id))).data;
}
