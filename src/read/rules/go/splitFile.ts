// A provider is tens of megabytes of Go, and its schemas are a small part of that. So a file is
// only cut into its top-level declarations here, and each is parsed when it is first needed.

export type Keyword = "package" | "import" | "func" | "var" | "const" | "type";

export interface Chunk {
  keyword: Keyword;
  text: string;
  /** Where it starts in its file. */
  offset: number;
}

export interface SplitFile {
  chunks: Chunk[];
  /** Where a bracket, string or comment is left open, or closed once too often. */
  damagedAt?: number;
}

const TOKEN =
  /[{}()]|`[^`]*`|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.[^'\n]*|[^'\\\n]+)'|\/\/.*|\/\*[^]*?\*\/|[`"\0]|\/\*|[\n;][ \t]*(package|import|func|var|const|type)\b/g;

const LEFT_OPEN = new Set(["`", '"', "/*", "\0"]);

/** Nothing is given from a damaged declaration on, since what follows may be part of it. */
export function splitFile(source: string): SplitFile {
  const text = `\n${source}`;
  const chunks: Chunk[] = [];
  let open: Omit<Chunk, "text"> | undefined;
  let depth = 0;
  const close = (end: number): void => {
    if (open) chunks.push({ ...open, text: source.slice(open.offset, end) });
  };
  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token, keyword] = match;
    if (token === "{" || token === "(") depth++;
    else if (token === "}" || token === ")") depth--;
    else if (keyword !== undefined && depth === 0) {
      const offset = tokens.lastIndex - keyword.length - 1;
      close(offset);
      open = { keyword: keyword as Keyword, offset };
    }
    if (depth < 0 || (token.length < 3 && LEFT_OPEN.has(token))) {
      return { chunks, damagedAt: match.index - 1 };
    }
  }
  if (depth > 0) return { chunks, damagedAt: open?.offset ?? 0 };
  close(source.length);
  return { chunks };
}
