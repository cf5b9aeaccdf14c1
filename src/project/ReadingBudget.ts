import { MB } from "../acquire/files/limits";

const FIRST_SECONDS = 20;
/** The budget for each megabyte: about five times what ordinary code takes. */
const SECONDS_FOR_A_MEGABYTE = 10;

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** How long a whole run may spend on reading code. It counts processor time, so a busy machine changes little. */
export class ReadingBudget {
  private left: number;
  private since: number | undefined;

  constructor(seconds = FIRST_SECONDS) {
    this.left = seconds;
  }

  /** Counts the time that `read` takes. */
  spend<Result>(read: () => Result): Result {
    const since = (this.since = processorSeconds());
    try {
      return read();
    } finally {
      this.left -= processorSeconds() - since;
      this.since = undefined;
    }
  }

  allowFor(bytes: number): void {
    this.left += (bytes / MB) * SECONDS_FOR_A_MEGABYTE;
  }

  readonly isSpent = (): boolean =>
    this.left <= processorSeconds() - (this.since ?? processorSeconds());
}
