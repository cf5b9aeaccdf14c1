import { readEntry, writeEntry } from "../cache/entries";
import { DownloadError } from "./DownloadError";

/** What a URL holds now, or what it held last time if its server cannot be reached. */
export async function fetchUrl(url: string): Promise<Buffer> {
  const { download, WITHOUT_WAITING } = await import("./download");
  const key = ["url", url];
  const earlier = await readEntry("downloads", key);
  try {
    const bytes = await download(url, earlier && WITHOUT_WAITING);
    if (!earlier?.equals(bytes)) await writeEntry("downloads", key, bytes);
    return bytes;
  } catch (error) {
    if (!(earlier && error instanceof DownloadError && error.isOutage)) throw error;
    process.emitWarning(`${error.message} Using the cached copy.`, "FieldguideWarning");
    return earlier;
  }
}
