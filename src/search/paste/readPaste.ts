import { lastName, shortToken } from "../../model/ids";
import {
  classesIn,
  fieldIn,
  linesOf,
  pathsIn,
  resourceIn,
  summaryIn,
  type FieldLine,
  type NamedPath,
  type ResourceLine,
  type Step,
} from "./lines";
import { readJsonPreview } from "./readJsonPreview";

//   +-gcp:storage/bucket:Bucket: (replace)      a mention, with its token and step
//       [urn=urn:pulumi:…::assets]              its name, by which later lines join it
//     ~ lifecycleRules: [                       the field lifecycleRules
//         ~ [0]: {
//               ~ age: 30 => 60                 lifecycleRules[0].age, by its indent
// No value is kept.

export interface MentionedField extends NamedPath {
  /** Picked out of a message: it may be no path at all, or start with the resource's own name. */
  isGuess?: true;
}

/** One resource of a pasted text. With neither a token nor a class, the text does not say which. */
export interface Mention {
  token?: string;
  className?: string;
  name?: string;
  step?: Step;
  fields: MentionedField[];
}

/** Says what a name from code is in the package, if it is anything. */
export type ClassKind = (name: string) => "member" | "type" | undefined;

const ENGINE_NOTE = /^\s*\[(?:id|provider)=|^\s*--outputs:--/;
const DIFF_HEADER = /: \([a-z-]+\)/;
const FOOTER = /^(?:Resources|Outputs|Diagnostics|Duration):/;
/** `"a": conflicts with b` goes on in words, where other lines have a value. */
const SENTENCE = /^[A-Za-z]+:? \w/;

class PasteReader {
  readonly mentions: Mention[] = [];
  private current: Mention | undefined;
  private open: FieldLine[] = [];
  private readonly byName = new Map<string, Mention>();

  constructor(private readonly kindOf: ClassKind) {}

  read(line: string): void {
    if (ENGINE_NOTE.test(line)) return;
    if (FOOTER.test(line)) return void this.begin({ token: "pulumi:pulumi:Stack", fields: [] });
    const field = fieldIn(line);
    const resource = resourceIn(line);
    const parent = this.open.at(-1);
    // A text of several lines is printed beneath its field, without quotes.
    const isInText = parent?.value === "" && line.search(/[^\s+~-]/) > parent.column;
    if (resource && (DIFF_HEADER.test(resource.rest) || (!field && !isInText))) {
      return this.readResource(resource);
    }
    const classes = classesIn(line).filter(({ name }) => this.kindOf(name));
    const call = classes.find(({ name, isCalled }) => isCalled && this.kindOf(name) === "member");
    if (call && !isInText && !this.current?.step) {
      this.begin({ className: call.name, fields: [] });
      this.guess(line.slice(line.indexOf(call.name)), true);
    } else if (field && !(classes.length > 0 && field.value === "")) this.readField(field);
    else if (!isInText) this.readMessage(line, classes.at(-1)?.name);
  }

  private begin(mention: Mention): Mention {
    this.open = [];
    this.mentions.push(mention);
    return (this.current = mention);
  }

  private get fields(): MentionedField[] {
    return (this.current ?? this.begin({ fields: [] })).fields;
  }

  private readResource({ token, name, step, rest }: ResourceLine): void {
    const { current } = this;
    // A header is followed by its URN; and one resource has a line for each of its steps and errors.
    const isNaming =
      current?.token === token && current.name === undefined && current.fields.length === 0;
    const identity = `${shortToken(token)} ${name}`;
    const earlier = name === undefined ? undefined : this.byName.get(identity);
    const header = isNaming && name !== undefined ? current : undefined;
    if (header && earlier) this.mentions.pop();
    const mention = earlier ?? header ?? this.begin({ token, fields: [] });
    mention.name = name;
    if (mention.step !== "replace") mention.step = step ?? header?.step ?? mention.step;
    if (name !== undefined) this.byName.set(identity, mention);
    [this.current, this.open] = [mention, []];
    this.readMessage(rest.replace(`'${name}'`, ""), undefined);
  }

  private readField(field: FieldLine): void {
    const { fields } = this;
    this.open = [...this.open.filter(({ column }) => column < field.column), field];
    const path = this.open.map(({ path }, at) =>
      at === 0 || path.startsWith("[") ? path : `.${path}`,
    );
    fields.push({ path: path.join(""), step: field.step });
    if (this.open.length === 1 && !field.step && SENTENCE.test(field.value))
      this.guess(field.value, false);
  }

  private readMessage(line: string, className: string | undefined): void {
    const summary = summaryIn(line);
    if (summary) return void this.fields.push(...summary);
    const isNamed = this.current?.token !== undefined && !this.current.token.startsWith("pulumi:");
    if (
      className !== undefined &&
      !isNamed &&
      lastName(className) !== lastName(this.current?.className ?? "")
    ) {
      this.begin({ className, fields: [] });
    }
    this.guess(line, false);
  }

  private guess(text: string, isCode: boolean): void {
    for (const field of pathsIn(text, isCode)) this.fields.push({ ...field, isGuess: true });
  }
}

/** The resources and fields that a preview, an error or a piece of code names, in order. */
export function readPaste(text: string, kindOf: ClassKind = () => undefined): Mention[] {
  const fromJson = readJsonPreview(text);
  if (fromJson) return fromJson;
  const reader = new PasteReader(kindOf);
  for (const line of linesOf(text)) reader.read(line);
  return reader.mentions;
}
