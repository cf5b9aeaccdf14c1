/** "1,200". Not by `toLocaleString`, whose first call is slow enough to show in a short command. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** "1 field", "1,200 fields". For nouns whose plural adds an s. */
export function plural(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}
