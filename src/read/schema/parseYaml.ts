import {
  Composer,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type Document,
} from "yaml";
import { SCHEMA_LIMITS } from "./limits";

const TOO_DEEP = `it nests more than ${SCHEMA_LIMITS.depth} levels deep`;

/** Stops at the first bracket that is too deep, before the parser has built the rest. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (++count > SCHEMA_LIMITS.yamlTokens) {
      throw new RangeError("it is YAML of more than a million tokens; convert it to JSON");
    }
    yield* parser.next(lexeme);
    if (parser.stack.length > SCHEMA_LIMITS.depth + 2) throw new RangeError(TOO_DEEP);
  }
  yield* parser.end();
}

interface Extent {
  size: number;
  depth: number;
}

/** Measures what the aliases stand for without writing them out. Merge keys count too. */
function checkAliases(document: Document): void {
  const anchored = new Map<string, Extent>();
  let aliases = 0;

  function measure(node: unknown): Extent {
    if (isAlias(node)) {
      if (++aliases > SCHEMA_LIMITS.yamlAliases) {
        throw new RangeError(`it has more than ${SCHEMA_LIMITS.yamlAliases} YAML aliases`);
      }
      const target = anchored.get(node.source);
      if (target) return target;
      throw new SyntaxError(`its alias *${node.source} does not follow a finished anchor`);
    }
    const anchor = isNode(node) ? node.anchor : undefined;
    if (anchor !== undefined) anchored.delete(anchor);
    const extent = { size: 1 + (isScalar(node) ? String(node.value).length : 0), depth: 0 };
    const items: unknown[] = isCollection(node) ? node.items : [];
    for (const child of items.flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]))) {
      const { size, depth } = measure(child);
      extent.size += size;
      extent.depth = Math.max(extent.depth, depth + 1);
    }
    if (anchor !== undefined) anchored.set(anchor, extent);
    return extent;
  }

  const { size, depth } = measure(document.contents);
  if (depth > SCHEMA_LIMITS.depth) throw new RangeError(TOO_DEEP);
  if (size > SCHEMA_LIMITS.expandedYamlCharacters) {
    const limit = SCHEMA_LIMITS.expandedYamlCharacters / 1e6;
    throw new RangeError(`its YAML aliases expand to more than ${limit} MB`);
  }
}

/** Throws an error whose message is the cause, in words that follow the file's name. */
export function parseYaml(text: string): unknown {
  if (text.length > SCHEMA_LIMITS.yamlCharacters) {
    const limit = SCHEMA_LIMITS.yamlCharacters / 1e6;
    throw new RangeError(`it is YAML and larger than ${limit} MB; convert it to JSON`);
  }
  const lines = new LineCounter();
  // The check for repeated keys takes quadratic time. As in JSON, the last one counts.
  const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: "silent" });
  const [document, second] = composer.compose(tokensOf(text, lines), true, text.length);
  if (!document) return null;
  const [error] = document.errors;
  if (error) {
    const { line } = lines.linePos(error.pos[0]);
    throw new SyntaxError(`it is not valid YAML: ${error.message} at line ${line}`);
  }
  if (second) throw new SyntaxError("it holds more than one YAML document");
  checkAliases(document);
  return document.toJS({ maxAliasCount: -1 });
}
