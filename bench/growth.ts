import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { measureFieldguide, usageText, type Usage } from "./frame/measureProcess";
import { times, type Row } from "./frame/Row";
import { newFolder } from "./frame/workspace";

const GCP_MEMBERS = 2000;
const MEMBERS_PER_MODULE = 14;
const DEPTH = 3;

function properties(member: number, nestedToken?: string): object {
  const scalars = Array.from({ length: 6 }, (_, at): [string, object] => [
    // Half of the names are shared by all members, and the others keep the vocabulary growing.
    at % 2 === 0 ? `setting${at}` : `option${member}Part${at}`,
    { type: "string", description: `Sets part ${at} of thing ${member}. It is optional.` },
  ]);
  return {
    ...Object.fromEntries(scalars),
    nested: nestedToken && { $ref: `#/types/${nestedToken}` },
  };
}

function generateSchema(memberCount: number): string {
  const resources: Record<string, object> = {};
  const types: Record<string, object> = {};
  for (let member = 0; member < memberCount; member++) {
    const token = `big:area${Math.floor(member / MEMBERS_PER_MODULE)}:Thing${member}`;
    const nested = (level: number): string | undefined =>
      level <= DEPTH ? `${token}Level${level}` : undefined;
    const own = properties(member, nested(1));
    resources[token] = {
      description: `Manages thing ${member}.`,
      inputProperties: own,
      properties: own,
    };
    for (let level = 1; level <= DEPTH; level++) {
      types[`${token}Level${level}`] = {
        type: "object",
        properties: properties(member, nested(level + 1)),
      };
    }
  }
  return JSON.stringify({ name: "big", version: "1.0.0", resources, types });
}

function measureBuild(memberCount: number): Promise<Usage> {
  const schema = join(newFolder(), "big.json");
  writeFileSync(schema, generateSchema(memberCount));
  return measureFieldguide(["build", schema, "--out", newFolder()], newFolder());
}

export async function* rows(): AsyncGenerator<Row> {
  const small = await measureBuild(GCP_MEMBERS);
  const large = await measureBuild(10 * GCP_MEMBERS);
  const time = large.seconds / small.seconds;
  const memory = large.peakBytes / small.peakBytes;
  yield {
    work: "Build a generated schema of 20,000 resources, cold",
    measured: `${usageText(large)}: ${times(time)} the time, ${times(memory)} the memory`,
    baseline: `2,000 resources, as many members as gcp: ${usageText(small)}`,
    reach: { goal: "linear: at most 12× of each", holds: time <= 12 && memory <= 12 },
  };
}
