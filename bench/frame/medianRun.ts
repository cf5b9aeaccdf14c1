/** Runs something several times, one after another, and gives the run of median duration. */
export async function medianRun<T extends { seconds: number }>(
  count: number,
  run: () => Promise<T>,
): Promise<T> {
  const runs: T[] = [];
  while (runs.length < count) runs.push(await run());
  return runs.sort((a, b) => a.seconds - b.seconds)[Math.floor(count / 2)] as T;
}
