import { languageOf, type SnippetForm } from "../languages/forms";
import { NAMING } from "../languages/naming";

/** File systems allow 255 bytes. */
const MAX_STEM = 200;
const WINDOWS_DEVICE = /^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/i;

/**
 * Gives each member id a file name of its own that stays in its folder: `storage.Bucket.ts`. Ids
 * that would collide, even by case alone, get `~2` and so on.
 */
export function snippetFileNames(ids: readonly string[], form: SnippetForm): string[] {
  const { extension } = NAMING[languageOf(form)];
  const counts = new Map<string, number>();
  return ids.map((id) => {
    const safe = id.replace(/[^\w.$-]|^[.-]|^$/g, "_").replace(WINDOWS_DEVICE, "_");
    const stem = safe.slice(0, MAX_STEM);
    const count = (counts.get(stem.toLowerCase()) ?? 0) + 1;
    counts.set(stem.toLowerCase(), count);
    return `${stem}${count > 1 ? `~${count}` : ""}.${extension}`;
  });
}
