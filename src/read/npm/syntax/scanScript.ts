import type { Scalar } from "../../../model/types";
import { Cursor } from "./Cursor";
import { newClassRuntime, type ClassRuntime, type Runtime, type ValueFacts } from "./sdkSyntax";

// Reads a generated script line by line. Every line must be one that some version of the generator
// writes, or the file is declined.

const line = (...options: string[]): RegExp => new RegExp(`(?:${options.join("|")})(?=\\n|$)`, "y");

/** Only the compiler's helpers stand before this line. */
const MODULE_MARK = '\nObject.defineProperty(exports, "__esModule", { value: true });';

const read = (object: string): string =>
  String.raw`(?:${object}\?\.\w+|${object} \? ${object}\.\w+ : undefined|${object} === null \|\| ${object} === void 0 \? void 0 : ${object}\.\w+)`;
const ARGUMENT = read("args");
const LITERAL = String.raw`("[^"\\\n]*"|true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?)`;
const STRINGS = String.raw`\[((?:"[^"\\\n]*"(?:, )?)*)\]`;

/** Lines that say nothing of the member. */
const IDLE = line(
  String.raw`(?:resourceI|i)nputs\["\w+"\] = (?:${ARGUMENT}|${read("state")}|undefined /\*out\*/);`,
  String.raw`\}|else \{|if \((?:(?:opts && )?!?opts(?:\.id|\.version)?|obj === undefined \|\| obj === null)\) \{`,
  String.raw`if \((?:\(?!args \|\| args\.\w+ === undefined\)?|\(?${ARGUMENT}\)? === undefined)(?: && !opts\.urn)?\) \{`,
  String.raw`throw new Error\("[^"\\\n]*"\);|pulumi\.log\.warn\("(?:[^"\\\n]|\\.)*"\);`,
  String.raw`const (?:state|args) = argsOrState;|let (?:resourceI|i)nputs = \{\};|var _\w(?:, _\w+)*;`,
  String.raw`(?:opts|args) = (?:(?:opts|args) \|\| )?\{\};|opts\.version = utilities\.getVersion\(\);`,
  String.raw`opts = pulumi\.mergeOptions\((?:opts, (?:\w+Opts|\{ version: utilities\.getVersion\(\) \})|utilities\.resourceOptsDefaults\(\), opts(?: \|\| \{\})?)\);`,
  String.raw`opts = opts \? pulumi\.mergeOptions\(opts, \w+Opts\) : \w+Opts;`,
  String.raw`super\(\w+\.__pulumiType, name, (?:resourceI|i)nputs, opts(?:, true /\*remote\*/)?\);`,
  String.raw`static (?:get|isInstance)\([\w, ]*\) \{|constructor\([\w, ]*\) \{`,
  String.raw`return (?:false|obj\['__pulumiType'\] === \w+\.__pulumiType);`,
  String.raw`return new \w+\(name, (?:state|undefined), (?:\{ \.\.\.opts, id: id \}|Object\.assign\(Object\.assign\(\{\}, opts\), \{ id: id \}\))\);`,
  String.raw`return pulumi\.output\(args\)\.apply\(\(?a\)? => \w+\(a, opts\)\);|return pulumi\.output\(\w+\(opts\)\);`,
  String.raw`(?:exports\.\w+ = )+(?:void 0|\w+);`,
  String.raw`const \w+ = (?:__importStar\(require\("[^"\\\n]*"\)\)|require\("[^"\\\n]*"\));`,
);
const CLASS = line(String.raw`class (\w+) extends pulumi\.\w+ \{`);
const FUNCTION = line(String.raw`function (\w+)\([\w, ]*\) \{`);
const TOKEN = line(String.raw`(?:static |(\w+)\.)__pulumiType = '([^'\\\n]*)';`);
const VALUE = line(
  String.raw`(?:resourceI|i)nputs\["(\w+)"\] = (?:${LITERAL}|\(${ARGUMENT}\) \?\? ${LITERAL}|\(_\w+ = \(${ARGUMENT}\)\) !== null && _\w+ !== void 0 \? _\w+ : ${LITERAL}|\(?${ARGUMENT}\)? \? pulumi\.secret\(args\.\w+\) : undefined);`,
);
const SECRETS = line(String.raw`const secretOpts = \{ additionalSecretOutputs: ${STRINGS} \};`);
const ALIASES = line(
  String.raw`const aliasOpts = \{ aliases: \[((?:\{ type: "[^"\\\n:]*:[^"\\\n]*" \}(?:, )?)*)\] \};`,
);
const INVOKE = line(
  String.raw`return pulumi\.runtime\.invoke(?:Single)?(?:Output)?\("([^"\\\n:]*:[^"\\\n]*)", \{((?:\s*"\w+": args\.\w+,)*)\s*\}, opts\);`,
);

const stringsIn = (list = ""): string[] => list.split('"').filter((_, at) => at % 2 === 1);

function factsOf([, , constant, fallback, downlevelled]: (string | undefined)[]): ValueFacts {
  if (constant !== undefined) return { constant: JSON.parse(constant) as Scalar };
  const value = fallback ?? downlevelled;
  return value === undefined ? { secret: true } : { default: JSON.parse(value) as Scalar };
}

/** Gives nothing for a script that is not in the generator's layout. */
export function scanScript(text: string): Runtime | undefined {
  const start = text.indexOf(MODULE_MARK);
  if (start < 0) return undefined;
  const cursor = new Cursor(text);
  cursor.at = start + MODULE_MARK.length;
  const runtime: Runtime = { classes: new Map(), functions: new Map() };
  let resource: ClassRuntime | undefined;
  let functionName: string | undefined;

  function takeLineOfClass(own: ClassRuntime): boolean {
    let match: RegExpExecArray | null;
    if ((match = cursor.take(VALUE))) own.values.set(match[1] ?? "", factsOf(match));
    else if ((match = cursor.take(SECRETS))) own.secretOutputs = stringsIn(match[1]);
    else if ((match = cursor.take(ALIASES))) own.aliases = stringsIn(match[1]);
    else if ((match = cursor.take(TOKEN))) {
      if (match[1] !== undefined && runtime.classes.get(match[1]) !== own) return false;
      own.token = match[2];
    }
    return match !== null;
  }

  function takeLine(): boolean {
    let match: RegExpExecArray | null;
    if ((match = cursor.take(CLASS))) {
      [resource, functionName] = [newClassRuntime(), undefined];
      runtime.classes.set(match[1] ?? "", resource);
    } else if ((match = cursor.take(FUNCTION))) {
      [resource, functionName] = [undefined, match[1]];
    } else if (functionName !== undefined && (match = cursor.take(INVOKE))) {
      const [, token = "", names] = match;
      runtime.functions.set(functionName, { token, argumentNames: stringsIn(names) });
    }
    return match !== null || (resource !== undefined && takeLineOfClass(resource));
  }

  // A file that was cut off at the end of a line would otherwise pass.
  let open = 0;
  for (cursor.skipToCode(); !cursor.isAtEnd; cursor.skipToCode()) {
    if (text[cursor.at] === "}") open--;
    if (!cursor.skip(IDLE) && !takeLine()) return undefined;
    if (text[cursor.at - 1] === "{") open++;
  }
  return open === 0 ? runtime : undefined;
}
