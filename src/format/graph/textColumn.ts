/** Stands for the next entry of a list that has not been referred to yet. */
export const FIRST_USE = 0;

/** Distinct texts in order of first use. A use is `FIRST_USE`, or 1 more than a text's position. */
export interface TextColumn {
  texts: string[];
  uses: number[];
}

export class TextColumnWriter {
  private readonly references = new Map<string, number>();
  readonly column: TextColumn = { texts: [], uses: [] };

  add(text: string): void {
    const known = this.references.get(text);
    this.column.uses.push(known ?? FIRST_USE);
    if (known === undefined) this.references.set(text, this.column.texts.push(text));
  }
}

export function entryAt<T>(values: readonly T[], position: number): T {
  const value = values[position];
  if (value === undefined) throw new Error("A file of the index is damaged.");
  return value;
}

/** Gives a function that gives the position of each use's text in turn. */
export function positionsIn({ uses }: TextColumn): () => number {
  let at = 0;
  let unused = 0;
  return () => {
    const use = entryAt(uses, at++);
    return use === FIRST_USE ? unused++ : use - 1;
  };
}

export function textsIn(column: TextColumn): () => string {
  const nextPosition = positionsIn(column);
  return () => entryAt(column.texts, nextPosition());
}
