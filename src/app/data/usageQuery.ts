import { usageFileOf, type ModuleUsage, type UsageFile } from "../../format/usage";
import type { MemberUsage } from "../../model/exampleUsage";
import { objectQuery, queryClient } from "./objects";
import type { Release } from "./release";

interface UsageQuery {
  queryKey: readonly ["usage", string | undefined, string];
  queryFn: () => Promise<MemberUsage | null>;
}

/** Gives null where no example uses the member, or `serve` has yet to read the examples. */
export function usageQuery({ entry: { usage } }: Release, memberId: string): UsageQuery {
  return {
    queryKey: ["usage", usage?.file, memberId],
    async queryFn() {
      if (!usage) return null;
      const modules = await queryClient.ensureQueryData(objectQuery<UsageFile>(usage.file));
      const file = usageFileOf(modules, memberId);
      if (file === undefined) return null;
      const members = await queryClient.ensureQueryData(objectQuery<ModuleUsage>(file));
      return members.find(([id]) => id === memberId)?.[1] ?? null;
    },
  };
}
