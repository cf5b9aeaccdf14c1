import { getOrMake } from "../../model/plainData";
import { foldName } from "../../model/words/nameForms";
import { spell, type Spelling } from "../query/spelling";

/** Keeps recent work, since a keystroke mostly asks again what the one before it did. */
export class Memo<T> {
  private readonly values = new Map<string, T>();

  constructor(private readonly capacity: number) {}

  peek(key: string): T | undefined {
    return this.values.get(key);
  }

  get(key: string, compute: () => T): T {
    const value = this.values.get(key) ?? compute();
    if (this.values.size >= this.capacity) this.values.clear();
    this.values.set(key, value);
    return value;
  }
}

/** A list of names that can be scanned by key. Words are split only when a name first matches. */
export class Dictionary {
  readonly keys: string[];
  private readonly spellings: (Spelling | undefined)[];
  /** All keys, each followed by a space: one long scan is far quicker than many short ones. */
  private readonly text: string;
  private readonly ends: Int32Array;
  private positions: Map<string, number> | undefined;
  private readonly scans = new Memo<number[]>(200);
  private readonly wordScans = new Memo<number[]>(1000);
  private byInitial: Map<string, number[]> | undefined;

  constructor(readonly names: readonly string[]) {
    this.keys = names.map(foldName);
    this.spellings = names.map(() => undefined);
    this.text = `${this.keys.join(" ")} `;
    let end = 0;
    this.ends = Int32Array.from(this.keys, (key) => (end += key.length + 1));
  }

  spelling(at: number): Spelling {
    return (this.spellings[at] ??= spell(this.names[at] ?? ""));
  }

  /** The indexes of the names whose key holds a fragment, in order. */
  containing(fragment: string): readonly number[] {
    if (fragment === "") return [];
    return this.scans.get(fragment, () => {
      const wider = this.scans.peek(fragment.slice(0, -1));
      return wider?.filter((at) => this.keys[at]?.includes(fragment)) ?? this.scan(fragment);
    });
  }

  /** The same for names in which a word starts with it, or runs on into it. Far fewer, for a short one. */
  startingWord(fragment: string): readonly number[] {
    const startsWord = (at: number): boolean => {
      const { key, bounds } = this.spelling(at);
      return bounds.some((bound) => key.startsWith(fragment, bound));
    };
    if (fragment.length > 1)
      return this.wordScans.get(fragment, () =>
        this.startingWord(fragment.slice(0, -1)).filter(startsWord),
      );
    if (!this.byInitial) {
      this.byInitial = new Map();
      for (const at of this.keys.keys()) {
        const { key, bounds } = this.spelling(at);
        for (const initial of new Set(bounds.slice(0, -1).map((bound) => key.charAt(bound))))
          getOrMake(this.byInitial, initial, () => []).push(at);
      }
    }
    return this.byInitial.get(fragment) ?? [];
  }

  private scan(fragment: string): number[] {
    const { text, ends } = this;
    const found: number[] = [];
    let at = 0;
    for (
      let offset = text.indexOf(fragment);
      offset >= 0;
      offset = text.indexOf(fragment, ends[at])
    ) {
      while ((ends[at] ?? Infinity) <= offset) at++;
      found.push(at);
    }
    return found;
  }

  /** -1 where there is no such name. */
  positionOf(name: string): number {
    this.positions ??= new Map(this.names.map((each, at) => [each, at]));
    return this.positions.get(name) ?? -1;
  }

  withKey(key: string): number[] {
    return this.containing(key).filter((at) => this.keys[at] === key);
  }
}
