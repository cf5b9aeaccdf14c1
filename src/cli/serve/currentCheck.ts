import type { ProjectCheck } from "../../format/checkReport";
import { projectStamp } from "../../project/readProject";
import { checkProject } from "../run/checkProject";
import { versionLoader } from "../run/planUpgrades";

/** Gives a project's check, which is made again only once a file has changed or it has failed. */
export function currentCheck(dir: string): () => Promise<ProjectCheck> {
  const versions = versionLoader();
  let last: { stamp: string; check: Promise<ProjectCheck> } | undefined;
  return () => {
    const stamp = projectStamp(dir);
    if (last?.stamp === stamp) return last.check;
    const check = checkProject(dir, { versions });
    last = { stamp, check };
    check.catch(() => (last = undefined));
    return check;
  };
}
