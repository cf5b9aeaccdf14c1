import { descriptionWords } from "./descriptionWords";
import { FirstUseList } from "./FirstUseList";
import { topicOf, type LaidOutHolder } from "./layOutHolders";
import type { StoredDescriptions } from "./storedIndex";

/** Shorter runs are shared by more versions, but compress less well and take more requests. */
const TOPICS_PER_RUN = Number(globalThis.process?.env.RUN ?? 12);

/** Depends on the topic alone, so that a new member does not move the ends of other runs. */
function startsRun(topic: string): boolean {
  let hash = 0;
  for (let at = 0; at < topic.length; at++) hash = (hash * 31 + topic.charCodeAt(at)) % 65_521;
  return hash % TOPICS_PER_RUN === 0;
}

export function encodeDescriptions(holders: readonly LaidOutHolder[]): StoredDescriptions[] {
  let run = { list: new FirstUseList(), uses: [] as number[] };
  const runs = [run];
  let lastTopic = "";
  for (const { source, slots, expectedId } of holders) {
    const topic = expectedId === undefined ? topicOf(source) : lastTopic;
    if (topic !== lastTopic && startsRun(topic)) {
      run = { list: new FirstUseList(), uses: [] };
      runs.push(run);
    }
    lastTopic = topic;
    run.uses.push(run.list.refer(source.description?.text ?? ""));
    for (const { field } of slots) run.uses.push(run.list.refer(field.description?.text ?? ""));
  }
  return runs.map(({ list, uses }) => ({ texts: list.texts().map(descriptionWords), uses }));
}
