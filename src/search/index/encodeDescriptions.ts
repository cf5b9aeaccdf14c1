import { descriptionWords } from "./descriptionWords";
import { FirstUseList } from "./FirstUseList";
import type { LaidOutHolder } from "./layOutHolders";
import type { StoredDescriptions } from "./storedIndex";

export function encodeDescriptions(holders: readonly LaidOutHolder[]): StoredDescriptions {
  const list = new FirstUseList();
  const uses: number[] = [];
  for (const { source, slots } of holders) {
    uses.push(list.refer(source.description?.text ?? ""));
    for (const { field } of slots) uses.push(list.refer(field.description?.text ?? ""));
  }
  return { texts: list.texts().map(descriptionWords), uses };
}
