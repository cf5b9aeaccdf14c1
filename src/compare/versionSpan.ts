/** A schema that states no version is 0.0.0, which is neither before nor after any other. */
export function isUpgrade(from: string, to: string): boolean {
  const [a = [], b = []] = [from, to].map((version) => version.split(/[-+.]/, 3).map(Number));
  const gap = a.map((number, at) => (b[at] ?? 0) - number).find((each) => each !== 0) ?? 0;
  return a.some((number) => number !== 0) && gap > 0;
}

/** A bound that no real provider reaches, since a source may state any version. */
const MAX_MAJORS = 50;

/** The majors that an upgrade enters: 8, 9 and 10 from 7.30.2 to 10.1.0. */
export function majorsCrossed(from: string, to: string): number[] {
  if (!isUpgrade(from, to)) return [];
  const [first, last] = [parseInt(from) + 1, parseInt(to)];
  return Array.from({ length: Math.min(last - first + 1, MAX_MAJORS) }, (_, at) => first + at);
}
