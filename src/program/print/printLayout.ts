import { isSequence, type Candidate, type Layout } from "./layout";

export interface PageStyle {
  width: number;
  /** One level of indentation. */
  tab: string;
}

export interface PrintedLayout {
  /** A string literal of several lines stays within one item. */
  lines: string[];
  /** Each mark's source line, with the position in `lines` that it has reached. */
  marks: [sourceLine: number, at: number][];
}

/** The remaining work is a linked stack of these, so that looking ahead copies nothing. */
interface Work {
  layout: Layout;
  margin: string;
  isFlat: boolean;
  next: Work | undefined;
}

function pushAll(parts: readonly Layout[], { margin, isFlat, next }: Work): Work | undefined {
  return parts.reduceRight((rest, layout) => ({ layout, margin, isFlat, next: rest }), next);
}

/** Whether the text up to the next break that is taken stays within some room. */
function fitsIn(room: number, start: Work): boolean {
  for (let work: Work | undefined = start; work && room >= 0;) {
    const { layout, isFlat }: Work = work;
    let inner: readonly Layout[] = [];
    if (typeof layout === "string") room -= layout.length;
    else if (isSequence(layout)) inner = layout;
    else if (layout.kind === "group" || layout.kind === "indent") inner = [layout.body];
    else if (layout.kind === "choice") inner = [layout.candidates[0]?.layout ?? layout.otherwise];
    else if (layout.kind === "ifBroken") room -= isFlat ? 0 : layout.text.length;
    else if (layout.kind === "break" && isFlat) room -= layout.flat.length;
    else if (layout.kind === "break") return true;
    work = pushAll(inner, work);
  }
  return room >= 0;
}

class LayoutPrinter {
  readonly marks: PrintedLayout["marks"] = [];
  private count = 0;

  constructor(private readonly style: PageStyle) {}

  /** Prints a candidate to the end of its last line, and no further than its test looks. */
  private passes({ layout, lines, test }: Candidate, work: Work, line: string): boolean {
    const trial = new LayoutPrinter(this.style);
    for (const printed of trial.lines({ ...work, layout }, line, work.next)) {
      if (!test(printed, this.style.width)) return false;
      if (trial.count >= lines) break;
    }
    return true;
  }

  /** Continues `line`. Once `stopAt` is reached, it ends with the line that it is on. */
  *lines(start: Work, line = "", stopAt?: Work): Generator<string> {
    const { width, tab } = this.style;
    let isLast = false;
    for (let work: Work | undefined = start; work;) {
      const { layout, margin, isFlat }: Work = work;
      isLast ||= work === stopAt;
      let next: Work | undefined = work.next;
      if (typeof layout === "string") line += layout;
      else if (isSequence(layout)) next = pushAll(layout, work);
      else if (layout.kind === "indent")
        next = { ...work, layout: layout.body, margin: margin + tab };
      else if (layout.kind === "ifBroken") line += isFlat ? "" : layout.text;
      else if (layout.kind === "mark") this.marks.push([layout.sourceLine, this.count]);
      else if (layout.kind === "group") {
        const flat: Work = { ...work, layout: layout.body, isFlat: true };
        // After a string of several lines, no formatter keeps brackets closed.
        const room = layout.isTall || line.includes("\n") ? -1 : width - line.length;
        next = isFlat || fitsIn(room, flat) ? flat : { ...flat, isFlat: false };
      } else if (layout.kind === "choice") {
        const here: Work = work;
        const chosen = layout.candidates.find((one) => isFlat || this.passes(one, here, line));
        next = { ...work, layout: chosen?.layout ?? layout.otherwise };
      } else if (layout.kind === "break") {
        if (isFlat) line += layout.flat;
        else if (isLast) break;
        else {
          this.count++;
          yield line;
          line = margin;
        }
      }
      work = next;
    }
    this.count++;
    yield line;
  }
}

/** Prettier's own printer would do, but for choices that look at every line, which Black's rules need. */
export function printLayout(layout: Layout, style: PageStyle): PrintedLayout {
  const printer = new LayoutPrinter(style);
  const lines = [...printer.lines({ layout, margin: "", isFlat: false, next: undefined })];
  return { lines, marks: printer.marks };
}
