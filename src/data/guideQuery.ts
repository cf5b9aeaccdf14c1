import type { GuideFile, ModuleFile } from "../format/manifest";
import { fetchObject } from "./fetchObject";
import { objectQuery } from "./objectQuery";
import { queryClient } from "./queryClient";
import type { ListedMember } from "./release";

interface GuideQuery {
  queryKey: readonly ["guide", string | undefined, string | undefined];
  queryFn: () => Promise<GuideFile>;
}

async function fetchGuide({ module, id }: ListedMember): Promise<GuideFile> {
  const { members } = await queryClient.ensureQueryData(objectQuery<ModuleFile>(module.file));
  const guide = members.find((member) => member.id === id)?.guide;
  return guide === undefined ? {} : fetchObject<GuideFile>(guide);
}

/** A member's examples and import docs. Empty where it has none, or where there is no member. */
export function guideQuery(listed: ListedMember | undefined): GuideQuery {
  return {
    queryKey: ["guide", listed?.module.file, listed?.id],
    queryFn: () => (listed ? fetchGuide(listed) : Promise.resolve({})),
  };
}
