import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client, credentials, status } from "@grpc/grpc-js";
import which from "which";
import { type Call, methodOf, type Protocol } from "./protocol";

/** Nothing listens on this port in the provider's network namespace. */
const CLOSED_PORT = "http://127.0.0.1:1";

/** The whole of a provider's environment. Nothing is inherited. */
const environment = (home: string): NodeJS.ProcessEnv => ({
  HOME: home,
  TMPDIR: home,
  HTTPS_PROXY: CLOSED_PORT,
  AWS_EC2_METADATA_DISABLED: "true",
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "5,6",
});

/** A command line that runs a program in a network namespace of its own, with loopback alone. */
export function isolated(...program: string[]): [command: string, args: string[]] {
  const script = '"$0" link set lo up && exec "$@"';
  return [which.sync("unshare"), ["-n", "/bin/sh", "-c", script, which.sync("ip"), ...program]];
}

/** It takes Linux, `unshare`, `ip` and the right to make a namespace. */
export function canIsolate(): boolean {
  const hasTools = ["unshare", "ip"].every((tool) => which.sync(tool, { nothrow: true }));
  return hasTools && spawnSync(...isolated("/bin/true")).status === 0;
}

const MOST_MILLISECONDS = 90_000;

const same = (bytes: Buffer): Buffer => bytes;

/** A running provider, which can reach no network. */
export class IsolatedProcess {
  private constructor(
    private readonly child: ChildProcess,
    private readonly client: Client,
    readonly protocol: Protocol,
  ) {}

  static async start(binary: string): Promise<IsolatedProcess> {
    const home = mkdtempSync(join(tmpdir(), "fieldguide-provider-"));
    const child = spawn(...isolated(binary), {
      cwd: home,
      env: environment(home),
      stdio: ["ignore", "pipe", "ignore"],
    });
    const kill = (): boolean => child.kill("SIGKILL");
    process.once("exit", kill);
    child.once("exit", () => {
      process.off("exit", kill);
      rmSync(home, { recursive: true, force: true });
    });
    // The handshake is one line: 1|5|unix|/tmp/plugin123|grpc|
    for await (const line of createInterface(child.stdout)) {
      const [, protocol, socket] = /^1\|([56])\|unix\|([^|]+)\|grpc/.exec(line) ?? [];
      if (!socket) continue;
      const client = new Client(`unix:${socket}`, credentials.createInsecure(), {
        "grpc.max_receive_message_length": -1,
        "grpc.enable_retries": 0,
        "grpc.enable_channelz": 0,
      });
      return new IsolatedProcess(child, client, protocol === "5" ? 5 : 6);
    }
    throw new Error(
      `${binary} did not start under \`unshare -n\`. A provider is never run without that isolation.`,
    );
  }

  /** Gives nothing if the provider takes too long, and rejects if it dies. */
  send(call: Call, request: Buffer): Promise<Buffer | undefined> {
    const [method, deadline] = [methodOf(call, this.protocol), Date.now() + MOST_MILLISECONDS];
    return new Promise((resolve, reject) => {
      this.client.makeUnaryRequest(method, same, same, request, { deadline }, (error, reply) => {
        if (error && error.code !== status.DEADLINE_EXCEEDED) reject(error);
        else resolve(reply);
      });
    });
  }

  stop(): void {
    this.client.close();
    this.child.kill("SIGKILL");
  }
}
