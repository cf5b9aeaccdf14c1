import { keyOf, spell, type Spelling } from "./spelling";

/** A list of names that can be scanned by key. Words are split only when a name first matches. */
export class Dictionary {
  readonly keys: string[];
  private readonly spellings: (Spelling | undefined)[];

  constructor(readonly names: readonly string[]) {
    this.keys = names.map(keyOf);
    this.spellings = names.map(() => undefined);
  }

  spelling(at: number): Spelling {
    return (this.spellings[at] ??= spell(this.names[at] ?? ""));
  }

  /** The indexes of the names whose key holds any of the fragments. */
  containing(fragments: readonly string[]): number[] {
    const found: number[] = [];
    this.keys.forEach((key, at) => {
      for (const fragment of fragments) {
        if (!key.includes(fragment)) continue;
        found.push(at);
        return;
      }
    });
    return found;
  }
}
