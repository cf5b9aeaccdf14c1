import { styleText } from "node:util";
import type { Paint } from "../../compare/report/textReport";

const STYLES = {
  direct: "magenta",
  breaking: "red",
  risky: "yellow",
  ifRead: "red",
  safe: "green",
  docs: "blue",
  name: "bold",
  aside: "dim",
} as const;

/** Colours for a report, where stdout is a terminal that has them. */
export function terminalPaint(): Paint | undefined {
  const inColour = process.stdout.isTTY && process.stdout.hasColors();
  return inColour ? (role, text) => styleText(STYLES[role], text) : undefined;
}
