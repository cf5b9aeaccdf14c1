import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { decode, encode, ExtData } from "@msgpack/msgpack";
import { replaceFile } from "../../../src/acquire/files/folders";
import type { TerraformKind } from "../../../src/read/rules/terraform/declared";
import { type Argument, argumentsOf } from "./arguments";
import { IsolatedProcess } from "./IsolatedProcess";
import {
  type Call,
  decodeReply,
  encodeRequest,
  type Protocol,
  type Replies,
  type Verdict,
  type WireBlock,
  type WirePath,
} from "./protocol";

/** A value that is known only once the plan is applied. */
export const UNKNOWN = new ExtData(0, new Uint8Array(1));

/** A member's arguments by name, each of which must be present. */
export type Values = Record<string, unknown>;

export interface Complaint {
  /** The summary and the detail, on a line each. */
  text: string;
  /** Without indexes. Beneath the top level, the Plugin SDK may give a sibling's. */
  path: string;
}

export interface Plan {
  complaints: Complaint[];
  state: Values | null;
  /** Without indexes. Beneath a set, only the set is named. */
  replacing: string[];
}

export interface MemberSchema {
  kind: TerraformKind;
  name: string;
  block: WireBlock;
}

/** The questions that one member answers. There is no answer where the provider died or hung. */
export interface Conversation {
  validate: (config: Values | string) => Promise<Complaint[] | undefined>;
  plan: (prior: Values | null, proposed: Values, config: Values) => Promise<Plan | undefined>;
}

const ERROR = 1;

const packed = (values: unknown): object => ({ msgpack: encode(values, { maxDepth: 500 }) });

const pathText = (path: WirePath | null): string =>
  (path?.steps ?? []).flatMap(({ name }) => name || []).join(".");

function complaintsOf({ diagnostics }: Verdict): Complaint[] {
  return diagnostics
    .filter(({ severity }) => severity === ERROR)
    .map(({ summary, detail, path }) => ({ text: `${summary}\n${detail}`, path: pathText(path) }));
}

/** Gives every argument that `given` leaves out its empty value. */
export function completed(all: readonly Argument[], given: Values): Values {
  const entries = all.map(({ name, isBlock, collections: [collection] }) => {
    const empty = isBlock && collection ? (collection === "map" ? {} : []) : null;
    return [name, given[name] ?? empty];
  });
  return Object.fromEntries(entries) as Values;
}

/** Null stands for a provider that died or hung. */
type Reply = [Protocol, Uint8Array] | null;

/** By the digest of their request. */
type Recording = Record<string, Reply>;

/**
 * One release of a provider. Its replies are recorded in `folder`, a file for each member, and it
 * is started only for a question that is not there. Without `settings`, it is never configured.
 */
export class Provider {
  /** A restart is slow, so a member whose plans or validations keep ending the provider is left unknown. */
  mostRestarts = 10;
  private running?: Promise<IsolatedProcess>;
  private configuration?: Buffer;
  private readonly underWay = new Set<Promise<unknown>>();
  /** A question that is being asked again with no other beside it. */
  private alone?: Promise<unknown>;

  constructor(
    private readonly binary: string,
    private readonly folder: string,
    private readonly settings?: Values,
  ) {}

  private async start(): Promise<IsolatedProcess> {
    const started = await IsolatedProcess.start(this.binary);
    if (this.configuration) {
      const reply = await started.send("configure", this.configuration);
      const [complaint] = reply
        ? complaintsOf(decodeReply("configure", started.protocol, reply))
        : [{ text: "It gave no answer." }];
      if (complaint) throw new Error(`${this.binary} refused its settings: ${complaint.text}`);
    }
    return started;
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    (await running)?.stop();
  }

  /** Undefined where the provider died. */
  private async attempt(call: Call, request: Buffer): Promise<Reply | undefined> {
    const starting = (this.running ??= this.start());
    const running = await starting;
    try {
      const reply = await running.send(call, request);
      return reply ? [running.protocol, reply] : null;
    } catch {
      if (this.running === starting) await this.stop();
      return undefined;
    }
  }

  private async sendAlone(call: Call, request: Buffer): Promise<Reply> {
    while (this.alone) await this.alone;
    const reply = Promise.all(this.underWay).then(() => this.attempt(call, request));
    this.alone = reply.finally(() => (this.alone = undefined));
    return (await reply) ?? null;
  }

  /** A provider that dies fails every question under way, so each is asked again alone. */
  private async send(call: Call, request: Buffer): Promise<Reply> {
    while (this.alone) await this.alone;
    const first = this.attempt(call, request);
    this.underWay.add(first);
    const reply = await first.finally(() => this.underWay.delete(first));
    return reply === undefined ? this.sendAlone(call, request) : reply;
  }

  private async recorded<Result>(
    file: string,
    use: (
      ask: <Name extends Call>(call: Name, request: object) => Promise<Replies[Name] | undefined>,
    ) => Promise<Result>,
  ): Promise<Result> {
    const path = join(this.folder, `${file}.gz`);
    const recording = existsSync(path) ? (decode(gunzipSync(readFileSync(path))) as Recording) : {};
    const recordedBefore = Object.keys(recording).length;
    const fatal = new Map<Call, number>();
    const result = await use(async (call, request) => {
      const bytes = encodeRequest(call, request);
      const key = call + hash("sha1", bytes, "base64");
      const deaths = fatal.get(call) ?? 0;
      if (!(key in recording) && deaths < this.mostRestarts) {
        recording[key] = await (deaths > 0 ? this.sendAlone(call, bytes) : this.send(call, bytes));
      }
      const reply = recording[key];
      if (reply === null) fatal.set(call, deaths + 1);
      return reply ? decodeReply(call, ...reply) : undefined;
    });
    if (Object.keys(recording).length > recordedBefore)
      replaceFile(path, gzipSync(encode(recording), { level: 1 }));
    return result;
  }

  /** Must be called before any conversation, since the provider's own schema shapes its settings. */
  async members(): Promise<MemberSchema[]> {
    const { provider, resources, dataSources } = await this.recorded("schemas", async (ask) => {
      const reply = await ask("schemas", {});
      if (!reply) throw new Error(`${this.binary} gave no schema.`);
      return reply;
    });
    await this.stop();
    if (this.settings) {
      const config = packed(completed(argumentsOf(provider.block), this.settings));
      this.configuration = encodeRequest("configure", { terraformVersion: "1.11.0", config });
    }
    const named = (kind: TerraformKind, schemas: typeof resources): MemberSchema[] =>
      schemas.map(({ name, schema }) => ({ kind, name, block: schema.block }));
    return [...named("resource", resources), ...named("function", dataSources)];
  }

  talkAbout<Result>(
    { kind, name }: MemberSchema,
    use: (conversation: Conversation) => Promise<Result>,
  ): Promise<Result> {
    return this.recorded(`${kind}-${name}`, (ask) =>
      use({
        async validate(config) {
          const call = kind === "resource" ? "validateResource" : "validateDataSource";
          const capabilities = kind === "resource" ? { writeOnly: true } : undefined;
          const reply = await ask(call, { name, config: packed(config), capabilities });
          return reply && complaintsOf(reply);
        },
        async plan(prior, proposed, config) {
          const states = { prior: packed(prior), proposed: packed(proposed) };
          const reply = await ask("plan", { name, ...states, config: packed(config) });
          return (
            reply && {
              complaints: complaintsOf(reply),
              state: reply.state && (decode(reply.state.msgpack) as Values | null),
              replacing: reply.replacing.map(pathText),
            }
          );
        },
      }),
    );
  }
}
