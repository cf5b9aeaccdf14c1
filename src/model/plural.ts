/** "1 field", "1,200 fields". For nouns whose plural adds an s. */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
