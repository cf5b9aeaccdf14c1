import { McpServer, type CallToolResult } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";
import { version } from "../../../package.json";
import { SNIPPET_FORMS } from "../../languages/forms";
import { InputError } from "../../model/InputError";
import { Workspace } from "../mcp/Workspace";
import type { Answer } from "../mcp/answer";
import { showTool, snippetTool } from "../mcp/memberTools";
import { checkTool, diffTool, searchTool } from "../mcp/packageTools";
import { printNotice, terminalText } from "../terminal/output";

const INSTRUCTIONS =
  "Fieldguide knows the Pulumi providers of this project at the versions that it pins. " +
  "Look a field up before you write it, since names differ between versions, and run check after an edit.";

const name = z.string().max(1000);
const names = z.array(name).max(200);
const member = name.describe(
  "A resource or function: storage.Bucket, its token, or its Terraform name",
);
const asked = {
  source: name
    .optional()
    .describe("Such as gcp@9.0.0. Leave it out for the project's pinned version"),
  lang: z.enum(SNIPPET_FORMS).optional().describe("Leave it out for the project's language"),
};

async function resultOf(answer: Promise<Answer>): Promise<CallToolResult> {
  try {
    const { markdown, data } = await answer;
    return { content: [{ type: "text", text: terminalText(markdown) }], structuredContent: data };
  } catch (error) {
    // The SDK tells the caller the message, and the log gets the rest.
    if (!(error instanceof InputError)) printNotice(String((error as Error).stack));
    throw error;
  }
}

function createServer(workspace: Workspace): McpServer {
  const server = new McpServer({ name: "fieldguide", version }, { instructions: INSTRUCTIONS });
  const annotations = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };
  server.registerTool(
    "search",
    {
      description:
        "Find a resource, function or field from plain words, a name in any spelling, or a pasted error or preview.",
      inputSchema: z.object({ query: z.string(), ...asked }),
      annotations,
    },
    (request) => resultOf(searchTool(workspace, request)),
  );
  server.registerTool(
    "show",
    {
      description:
        "The docs, fields, rules, an example and the import command of a resource or function. With a path, one field: its type, allowed values, default, conflicts, and whether changing it replaces the resource.",
      inputSchema: z.object({
        member,
        path: name.optional().describe("A field, such as versioning.enabled"),
        example: name.optional().describe("The title of an example, to get that alone"),
        ...asked,
      }),
      annotations,
    },
    (request) => resultOf(showTool(workspace, request)),
  );
  server.registerTool(
    "snippet",
    {
      description:
        "A program that creates a resource or calls a function, within the provider's rules.",
      inputSchema: z.object({
        member,
        fields: names
          .optional()
          .describe(
            'PATH or PATH=VALUE, to set besides the required ones. "typical" adds what a working resource needs',
          ),
        create: names.optional().describe("Paths whose referenced resources to create too"),
        ...asked,
      }),
      annotations,
    },
    (request) => resultOf(snippetTool(workspace, request)),
  );
  server.registerTool(
    "diff",
    {
      description: "What changes between two versions of a provider, breaking changes first.",
      inputSchema: z.object({
        old: name
          .optional()
          .describe("Such as gcp@8.41.1. Leave it out for the project's pinned version"),
        new: name.optional().describe("Such as gcp@9.0.0. Leave it out for the latest"),
        only: names.optional().describe("Resources and functions to limit it to"),
        ...asked,
      }),
      annotations,
    },
    (request) => resultOf(diffTool(workspace, request)),
  );
  server.registerTool(
    "check",
    {
      description:
        "The lines of the project's code that an upgrade breaks, or that the provider's rules refuse. Give the pinned version as `to` to check the code with no upgrade.",
      inputSchema: z.object({
        to: names
          .optional()
          .describe("One for each package, such as gcp@9.0.0. Leave it out for the latest"),
        source: asked.source,
      }),
      annotations,
    },
    (request) => resultOf(checkTool(workspace, request)),
  );
  return server;
}

export function runMcp(dir: string): void {
  const workspace = new Workspace(dir);
  // A client starts its servers anywhere, and npm's settings are those of the current folder.
  process.chdir(workspace.dir);
  serveStdio(() => createServer(workspace));
}
