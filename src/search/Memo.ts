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
