/** Orders by code unit, so that the index is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return compareText(a.name, b.name);
}

export function byId(a: { id: string }, b: { id: string }): number {
  return compareText(a.id, b.id);
}
