import type { Release } from "./fetch/registry";

/** The bytes that a reader needs. Plain data, so that it can be sent to a worker. */
export type Content =
  | { kind: "tarball"; bytes: Uint8Array }
  | { kind: "folder"; files: Map<string, Uint8Array> }
  | { kind: "schema"; bytes: Uint8Array }
  /** Not downloaded until a reader needs it. */
  | { kind: "release"; release: Release };

/** One version of a package, located but not yet read. */
export interface Input {
  /** Names it in messages. It never holds a credential. */
  label: string;
  /** Changes with anything that could change what is read, the reader's code included. */
  key: string;
  /** The version given after `#`. */
  version?: string;
  content: Content;
}
