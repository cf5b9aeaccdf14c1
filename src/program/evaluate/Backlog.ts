import type { Span } from "../span";

/** Code that is still to be read, and the way to read it. */
export type LeftOver = [at: Span, run: () => void];

/** A map that is also a queue. */
export class Backlog<Key, Held> extends Map<Key, Held> {
  /** One iterator is kept, since a new one would pass over every deleted entry again. */
  private cursor: Iterator<[Key, Held], undefined> | undefined;

  /** Removes the oldest entry, and gives it. */
  take(): [Key, Held] | undefined {
    if (this.size === 0) return undefined;
    const { value: entry } = (this.cursor ??= this.entries()).next();
    if (entry) this.delete(entry[0]);
    return entry;
  }
}
