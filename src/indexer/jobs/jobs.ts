import { storeBatch } from "./OpenedSource";
import { comparisonJob, descriptionsJob, examplesJob, historyJob, usageJob } from "./siteJobs";
import { linkJob, recentParts, versionJob } from "./versionJobs";

/** The work that may be given to a worker. Parameters and results are plain data. */
const JOBS = {
  parts: storeBatch,
  version: versionJob,
  link: linkJob,
  comparison: comparisonJob,
  history: historyJob,
  descriptions: descriptionsJob,
  examples: examplesJob,
  usage: usageJob,
};

export type Jobs = typeof JOBS;

export interface JobMessage {
  kind: keyof Jobs;
  parameters: unknown[];
}

export function doJob({ kind, parameters }: JobMessage): unknown {
  // Linking is over by then, and the later jobs need the room.
  if (kind === "comparison" || kind === "examples") recentParts.clear();
  return (JOBS[kind] as (...parameters: unknown[]) => unknown)(...parameters);
}
