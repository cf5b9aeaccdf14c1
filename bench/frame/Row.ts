/** One line of the benchmark's table. Each file in bench/ exports `rows`, which yields them. */
export interface Row {
  work: string;
  measured: string;
  /** What it is compared with, measured in the same run. */
  baseline?: string;
  reach?: { goal: string; holds: boolean };
}

export const seconds = (value: number): string => `${value.toFixed(2)} s`;
export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;
export const times = (ratio: number): string => `${ratio.toFixed(1)}×`;
