import type { Program, SdkPackage, Statement } from "../tree";
import { markOf, type Layout } from "./layout";
import type { Lexicon } from "./Lexicon";
import { Names } from "./Names";
import { printLayout, type PageStyle, type PrintedLayout } from "./printLayout";
import type { PrintedProgram } from "./Writer";

/** The state of the program that a writer is writing. */
export interface Writing {
  package: SdkPackage;
  names: Names;
  /** Whether the reader asked for classes, where the language has those besides plain objects. */
  usesClasses: boolean;
  /** Says why the code is not as its reader would expect. */
  note: (text: string) => void;
}

/** A statement, or something that it needs before it. */
export interface Chunk {
  layout: Layout;
  /** The least number of blank lines around the chunk. */
  margin?: number;
}

/** The syntax of a language whose programs are imports and then statements. */
export interface StatementSyntax {
  style: PageStyle;
  lexicon: Lexicon;
  /** Imports an SDK, and gives its alias. */
  importSdk: (sdk: SdkPackage, names: Names) => string;
  /** The lines that import what `names` has met, in groups. */
  importLines: (names: Names) => string[][];
  /** Gives the function that writes each statement of one program, in turn. */
  start: (writing: Writing) => (statement: Statement) => Chunk[];
}

/** Lines with the blank lines that they want before and after them. */
interface Paragraph extends PrintedLayout {
  margin: number;
  isApart?: boolean;
}

function joinParagraphs(paragraphs: readonly Paragraph[]): Omit<PrintedProgram, "undeclared"> {
  const output: string[] = [];
  const lines = new Map<number, number>();
  for (const [at, paragraph] of paragraphs.entries()) {
    const previous = paragraphs[at - 1];
    if (previous) {
      const isApart =
        paragraph.isApart ?? (paragraph.lines.length > 1 || previous.lines.length > 1);
      const gap = Math.max(paragraph.margin, previous.margin, Number(isApart));
      output.push(...Array<string>(gap).fill(""));
    }
    const starts = paragraph.lines.map((line) => {
      const start = output.length + 1;
      output.push(...line.split("\n"));
      return start;
    });
    // Where one line has several keys, as in `a: {b: 1}`, the last wins, since it has the value.
    for (const [sourceLine, line] of paragraph.marks) lines.set(sourceLine, starts[line] ?? 1);
  }
  return { code: `${output.join("\n")}\n`, lines };
}

/** Writes a program in a language, laid out as that language's formatter would leave it. */
export function printProgram(
  program: Program,
  writer: StatementSyntax,
  usesClasses: boolean,
): PrintedProgram {
  const { lexicon, style } = writer;
  const names = new Names(lexicon);
  const notes = new Set<string>();
  const note = (text: string): void => void notes.add(text);
  const write = writer.start({ package: program.package, names, usesClasses, note });
  for (const sdk of program.imports) writer.importSdk(sdk, names);
  for (const one of program.statements)
    if (one.isSubject && one.kind === "declare") names.of(one.variable);

  const body = program.statements.flatMap((statement) => {
    const chunks = write(statement);
    const comments = [...(statement.comments ?? []), ...(statement.isSubject ? notes : [])];
    return chunks.map(({ layout, margin = 0 }, at): Paragraph => {
      const head = at === 0 ? [lexicon.commentsOf({ comments }), markOf(statement)] : [];
      return {
        ...printLayout([head, layout], style),
        margin,
        isApart: at === 0 && statement.isApart,
      };
    });
  });
  const plain = (lines: string[], margin: number): Paragraph[] =>
    lines.length > 0 ? [{ lines, marks: [], margin, isApart: false }] : [];
  const paragraphs = [
    ...writer.importLines(names).flatMap((lines) => plain(lines, 1)),
    ...body,
    ...plain(program.closingComments?.map((text) => lexicon.comment(text)) ?? [], 0),
  ];
  const undeclared = new Map(program.undeclared?.map((one) => [one.name, names.of(one)]));
  return { ...joinParagraphs(paragraphs), undeclared };
}
