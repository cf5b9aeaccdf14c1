import { createContext } from "react";

export const NO_PATHS: ReadonlySet<string> = new Set();

/** The input paths that the user's project sets on a member, by its id, in the schema's spelling. */
export const ProjectPaths = createContext<(memberId: string) => ReadonlySet<string>>(
  () => NO_PATHS,
);
