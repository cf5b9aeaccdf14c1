import { useMemo } from "react";
import { groupBy } from "../../model/plainData";
import { useProject } from "./liveQueries";

/** The input paths that the served projects set, by member. Nothing where they lack the package. */
export function useProjectUse(
  name: string | undefined,
): ReadonlyMap<string, ReadonlySet<string>> | undefined {
  const packages = useProject().data?.packages;
  return useMemo(() => {
    const own = packages?.filter((pkg) => pkg.package === name) ?? [];
    if (own.length === 0) return undefined;
    const uses = groupBy(
      own.flatMap(({ members }) => members),
      ({ member }) => member,
    );
    return new Map([...uses].map(([id, all]) => [id, new Set(all.flatMap(({ paths }) => paths))]));
  }, [packages, name]);
}
