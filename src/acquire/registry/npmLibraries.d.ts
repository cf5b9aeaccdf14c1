declare module "@npmcli/config/lib/definitions/index.js" {
  import type Config from "@npmcli/config";

  const npmDefinitions: Pick<Config.Options, "definitions" | "shorthands" | "flatten">;
  export default npmDefinitions;
}

declare module "npm-pick-manifest" {
  interface Packument<Manifest> {
    name: string;
    "dist-tags": Record<string, string>;
    versions: Record<string, Manifest>;
  }
  /** Throws where no version fits. */
  export default function pickManifest<Manifest>(of: Packument<Manifest>, wanted: string): Manifest;
}
