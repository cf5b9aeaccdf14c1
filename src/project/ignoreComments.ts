const MARK = "fieldguide-ignore";
const STRING_OR_COMMENT =
  /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|(?:#|\/\/|\/\*|^\s*\*).*/g;
const ONLY_A_COMMENT = /^\s*(?:#|\/\/|\*|\/\*(?!.*\*\/\s*\S))/;

/** A comment `fieldguide-ignore: REASON`. */
export interface IgnoreComment {
  file: string;
  line: number;
  /** The lines whose findings and unread places it accepts. One without a reason accepts none. */
  accepts: number[];
}

/** A comment on a line of its own speaks of the next line of code too. */
export function ignoreComments(text: string, file: string): IgnoreComment[] {
  if (!text.includes(MARK)) return [];
  const lines = text.split(/\r?\n/);
  return lines.flatMap((code, at) => {
    if (!code.includes(MARK)) return [];
    const comment = code.match(STRING_OR_COMMENT)?.find((part) => !/^["'`]/.test(part));
    const rest = comment?.split(MARK)[1];
    if (rest === undefined) return [];
    let target = at;
    while (ONLY_A_COMMENT.test(lines[target] ?? "")) target++;
    const hasReason = /^:\s*(?!\*\/)\S/.test(rest);
    return { file, line: at + 1, accepts: hasReason ? [...new Set([at + 1, target + 1])] : [] };
  });
}
