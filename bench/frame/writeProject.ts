import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder } from "./workspace";

export interface ProjectKind {
  name: string;
  pins: [file: string, text: string];
  ending: string;
  /** A file with three resources, a shared constant and a read. Every tenth has a finding. */
  code: (at: number, retention: string) => string;
}

export const NODE: ProjectKind = {
  name: "nodejs",
  pins: ["package.json", JSON.stringify({ dependencies: { "@pulumi/gcp": "8.41.1" } })],
  ending: "ts",
  code: (at, retention) => `import * as gcp from "@pulumi/gcp";

const labels = { team: "team-${at}" };
const bucket = new gcp.storage.Bucket("bucket-${at}", {
  location: "EU",
  labels,
  versioning: { enabled: true },
  ${retention && `retentionPolicy: { retentionPeriod: ${retention} },`}
});
const topic = new gcp.pubsub.Topic("topic-${at}", { labels });
new gcp.pubsub.Subscription("reader-${at}", { topic: topic.id, ackDeadlineSeconds: 20 });
export const url = bucket.url.apply((text) => text.toUpperCase());
`,
};

export const PYTHON: ProjectKind = {
  name: "python",
  pins: ["requirements.txt", "pulumi-gcp==8.41.1\n"],
  ending: "py",
  code: (at, retention) => `import pulumi_gcp as gcp

labels = {"team": "team-${at}"}
bucket = gcp.storage.Bucket(
    "bucket-${at}",
    location="EU",
    labels=labels,
    versioning={"enabled": True},
    ${retention && `retention_policy={"retention_period": ${retention}},`}
)
topic = gcp.pubsub.Topic("topic-${at}", labels=labels)
gcp.pubsub.Subscription("reader-${at}", topic=topic.id, ack_deadline_seconds=20)
url = bucket.url.apply(lambda text: text.upper())
`,
};

export function writeProject({ name, pins, ending, code }: ProjectKind, files: number): string {
  const dir = newFolder();
  writeFileSync(join(dir, "Pulumi.yaml"), `name: bench\nruntime: ${name}\n`);
  writeFileSync(join(dir, pins[0]), pins[1]);
  for (let at = 0; at < files; at++) {
    const folder = join(dir, `part${Math.floor(at / 100)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `file${at}.${ending}`), code(at, at % 10 === 0 ? "3600" : ""));
  }
  return dir;
}
