import { lastName, shortToken } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import { STEPS, type Mention, type Paste } from "../mention";
import { readComplaint } from "./complaints";
import {
  diagnosticsHeadingIn,
  headingIn,
  providerChange,
  resourceOfUrn,
  rowIn,
  stepOfOperation,
  summaryIn,
  type ResourceLine,
} from "./displayLines";
import { classesIn, fieldIn, MESSAGE, pathsIn, resourceIn, type FieldLine } from "./freeText";
import { logLines, shortened } from "./logLines";
import { PropertyTree } from "./PropertyTree";
import { readJsonPreview } from "./readJsonPreview";

/** Says what a name from code is in the package, if it is anything. */
export type ClassKind = (name: string) => "member" | "type" | undefined;

const NOTE = /^[\s+~-]*\[(id|urn|provider)(?:=(.*)|: (.*) => (.*))\]$/;
/** These sections list outputs, settings and totals, and no resource's inputs. */
const OTHER_SECTION =
  /^[\s+~<>=-]*--outputs:--$|^\s*(?:(?:Outputs|Resources|Configuration|Policies|Policy \w+):$|Duration: )/;
const OPERATION = /^\s*(?:Previewing (\w+)|(Updat|Destroy|Refresh)ing) \(/;
const TOTAL = /^\s*[-+~]+\s*(\d+) (?:to )?(replace|delete)d?$/;
/** `"a": conflicts with b` goes on in words, where other lines have a value. */
const SENTENCE = /^[A-Za-z]+:? \w/;

/**
 * Reads the engine's display section by section. A line outside any section is free text: a
 * message, a traceback, or code.
 */
class PasteReader {
  readonly paste: Paste = { mentions: [], totals: {} };
  private current: Mention | undefined;
  /** Present beneath a heading of `--diff`. */
  private properties: PropertyTree | undefined;
  /** Whether the lines until the next resource or message say nothing of its inputs. */
  private isSkipping = false;
  /** The fields of free text that later lines may be nested in. */
  private open: FieldLine[] = [];
  private readonly byName = new Map<string, Mention[]>();

  constructor(
    private readonly kindOf: ClassKind,
    private readonly isIndented: boolean,
  ) {}

  read(line: string, next = ""): void {
    const heading = headingIn(line);
    const isWithinValue = this.properties?.isWithinValue(line) === true;
    if (heading && (!isWithinValue || heading.urn || NOTE.test(next)))
      return this.readHeading(heading);
    if (isWithinValue || this.readNote(line) || this.readSection(line)) return;
    const field = this.properties?.read(line);
    if (field) {
      const isChanged = this.current?.step === "replace" || this.current?.step === "update";
      // Without a detailed diff, the engine prints the unchanged inputs too.
      if (!this.isSkipping && (field.step || !isChanged)) this.mention.fields.push(field);
      return;
    }
    const resource = diagnosticsHeadingIn(line) ?? rowIn(line);
    if (resource) return this.readRow(resource);
    if (MESSAGE.test(line)) {
      // With --diff, a message stands between resources, and is not about the one above it.
      if (this.properties) this.leave();
      this.isSkipping = false;
    }
    if (!this.properties && !this.isSkipping) this.readFreeText(line);
  }

  private get mention(): Mention {
    return this.current ?? this.begin({});
  }

  private leave(): void {
    [this.current, this.properties, this.open, this.isSkipping] = [undefined, undefined, [], false];
  }

  private begin(start: Partial<Mention>): Mention {
    this.leave();
    this.current = { fields: [], complaints: [], ...start };
    this.paste.mentions.push(this.current);
    return this.current;
  }

  /** One resource has a line for each of its steps and errors. A namesake has another parent. */
  private enter(line: ResourceLine): Mention {
    const { token, name, urn, operation = "" } = line;
    const step = stepOfOperation(operation);
    const namesakes = getOrMake(this.byName, `${shortToken(token)} ${name}`, () => []);
    const isSame = (other: Mention): boolean =>
      urn !== undefined && other.urn !== undefined
        ? urn === other.urn
        : [step, other.step].sort().join() !== "create,delete";
    const known = name === undefined ? undefined : namesakes.findLast(isSame);
    this.leave();
    const mention = (this.current = known ?? this.begin({ token, name }));
    if (!known && name !== undefined) namesakes.push(mention);
    mention.urn ??= urn;
    if (mention.step !== "replace") mention.step = step ?? mention.step;
    mention.isRetained ||= line.isRetained === true || operation === "discard-replaced";
    mention.isProtected ||= line.isProtected;
    mention.isAdopting ||= /^(?:read|import)-replacement/.test(operation);
    return mention;
  }

  /** The heading that the next `[urn=…]` names. */
  private unnamed: ResourceLine | undefined;

  private readHeading(heading: ResourceLine): void {
    this.enter(heading);
    this.unnamed = heading.name === undefined ? heading : undefined;
    this.properties = new PropertyTree(this.isIndented);
    this.isSkipping = /^(?:refresh|same)$|-replaced$/.test(heading.operation ?? "");
  }

  private readNote(line: string): boolean {
    const [, key, value, before, after] = NOTE.exec(line) ?? [];
    const { current, unnamed, properties, isSkipping } = this;
    if (key === "id" && current) current.id = value;
    if (key === "provider" && current && before && after)
      current.provider = providerChange(before, after);
    if (key !== "urn" || value === undefined) return key !== undefined;
    const isNaming = unnamed !== undefined && properties !== undefined;
    if (isNaming) this.paste.mentions.pop();
    const mention = this.enter({ ...(isNaming && unnamed), ...resourceOfUrn(value) });
    this.unnamed = undefined;
    this.properties = new PropertyTree(this.isIndented);
    if (isNaming) [mention.id, this.isSkipping] = [current?.id ?? mention.id, isSkipping];
    return true;
  }

  private readSection(line: string): boolean {
    const [, count, counted] = TOTAL.exec(line) ?? [];
    const step = STEPS.find((each) => each === counted);
    if (step) this.paste.totals[step] = Number(count);
    const operation = OPERATION.exec(line)?.slice(1).find(Boolean)?.toLowerCase();
    if (operation)
      this.paste.operation = (["destroy", "refresh"] as const).find((each) => each === operation);
    const isOther = OTHER_SECTION.test(line);
    if (!isOther && !operation && !/^\s*(?:Diagnostics|Changes):$/.test(line)) return !!step;
    this.leave();
    this.isSkipping = isOther;
    return true;
  }

  private readRow(row: ResourceLine): void {
    const mention = this.enter(row);
    // A refresh's changes are the cloud's, and no cause of what follows.
    for (const field of row.operation === "refresh" ? [] : summaryIn(row.rest)) {
      if (field.path === "provider") mention.provider ??= { how: "changed" };
      else if (field.path === "taint") mention.isTainted = true;
      else if (field.path !== "protect") mention.fields.push(field);
    }
    this.readMessage(row.rest.replace(/\[diff: [^\]]*/, "").replace(`'${row.name}'`, ""));
  }

  private readFreeText(line: string): void {
    const field = fieldIn(line);
    const parent = this.open.at(-1);
    // A text of several lines stands beneath its field, without quotes.
    const isInText = parent?.text === "" && line.search(/[^\s+~-]/) > parent.column;
    const resource = field || isInText ? undefined : resourceIn(line, this.current?.name);
    if (resource) {
      const isCurrent = shortToken(this.current?.token ?? "") === shortToken(resource.token);
      if (!isCurrent || resource.name !== undefined) this.enter(resource);
      return this.readMessage(resource.rest);
    }
    const classes = classesIn(line).filter(({ name }) => this.kindOf(name));
    const call = classes.find(({ name, isCalled }) => isCalled && this.kindOf(name) === "member");
    if (call && !isInText && !this.current?.step) {
      this.begin({ className: call.name });
      this.guess(line.slice(line.indexOf(call.name)), true);
    } else if (field && !(classes.length > 0 && field.text === "")) this.readField(field, line);
    else if (!isInText) this.readMessage(line, classes.at(-1)?.name);
  }

  private readField(field: FieldLine, line: string): void {
    const { fields } = this.mention;
    this.open = [...this.open.filter(({ column }) => column < field.column), field];
    const path = this.open.map(({ path }, at) =>
      at === 0 || path.startsWith("[") ? path : `.${path}`,
    );
    const { step, trend, value } = field;
    fields.push({ path: path.join(""), step, trend, value });
    if (this.open.length > 1 || step || !SENTENCE.test(field.text)) return;
    readComplaint(line, this.mention.name, this.mention.complaints);
    this.guess(field.text, false);
  }

  private readMessage(line: string, className?: string): void {
    const isNamed = this.current?.token !== undefined && !this.current.token.startsWith("pulumi:");
    if (
      className !== undefined &&
      !isNamed &&
      lastName(className) !== lastName(this.current?.className ?? "")
    ) {
      this.begin({ className });
    }
    const summary = summaryIn(line);
    for (const field of summary) this.mention.fields.push(field);
    if (summary.length > 0) return;
    const complaints = this.current?.complaints ?? [];
    readComplaint(line, this.current?.name, complaints);
    if (!this.current && complaints.some(({ path }) => path !== undefined))
      this.begin({ complaints });
    this.guess(line, false);
  }

  private guess(text: string, isCode: boolean): void {
    for (const path of pathsIn(text, isCode)) this.mention.fields.push({ path, isGuess: true });
  }
}

/** The resources and fields that a preview, an error or a piece of code names, in order. */
export function readPaste(text: string, kindOf: ClassKind = () => undefined): Paste {
  const whole = logLines(text);
  const fromJson = readJsonPreview(whole);
  if (fromJson) return fromJson;
  const lines = whole.map(shortened);
  const reader = new PasteReader(
    kindOf,
    lines.some((line) => /^\S{0,2} {3}|^ {2}\S/.test(line)),
  );
  lines.forEach((line, at) => reader.read(line, lines[at + 1]));
  return reader.paste;
}
