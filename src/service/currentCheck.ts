import type { ProjectCheck } from "../format/checkReport";
import { projectStamp } from "../project/readProject";
import { Service } from "./Service";
import { checkProject } from "./checkProject";

/** Gives a project's check, which is made again only once a file has changed or it has failed. */
export function currentCheck(dir: string): () => Promise<ProjectCheck> {
  const service = new Service();
  let last: { stamp: string; check: Promise<ProjectCheck> } | undefined;
  return () => {
    const stamp = projectStamp(dir);
    if (last?.stamp === stamp) return last.check;
    const check = checkProject(dir, { service });
    last = { stamp, check };
    check.catch(() => (last = undefined));
    return check;
  };
}
