import { FIRST_USE } from "./storedIndex";

/** Collects distinct texts, and gives the stored reference for each use of one. */
export class FirstUseList {
  private readonly references = new Map<string, number>();

  refer(text: string): number {
    const known = this.references.get(text);
    if (known !== undefined) return known;
    this.references.set(text, this.references.size + 1);
    return FIRST_USE;
  }

  texts(): string[] {
    return [...this.references.keys()];
  }
}

/** Turns stored references back into indexes of the list. */
export function resolveFirstUses(references: readonly number[]): Int32Array {
  let next = 0;
  return Int32Array.from(references, (each) => (each === FIRST_USE ? next++ : each - 1));
}
