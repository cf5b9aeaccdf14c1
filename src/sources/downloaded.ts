import { loadTarball } from "./fetch/loadTarball";
import type { Input } from "./Input";

/** An input with its bytes in hand, so that a worker given it needs no registry of its own. */
export async function downloaded(input: Input): Promise<Input> {
  if (input.content.kind !== "release") return input;
  return {
    ...input,
    content: { kind: "tarball", bytes: await loadTarball(input.content.release) },
  };
}
