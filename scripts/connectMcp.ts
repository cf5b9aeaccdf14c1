import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BINARY } from "./startFieldguide";

/** Starts `fieldguide mcp` on a folder, and connects the protocol's own client to it. */
export async function connectMcp(dir: string, binary = BINARY): Promise<Client> {
  const client = new Client({ name: "fieldguide-tests", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [binary, "mcp", dir],
      env: process.env as Record<string, string>,
      stderr: "ignore",
    }),
  );
  return client;
}
