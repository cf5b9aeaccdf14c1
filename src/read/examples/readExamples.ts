import { memberName, moduleName } from "../../languages/names";
import { NAMING } from "../../languages/naming";
import { CODE_READERS } from "../../languages/readers";
import { memberNamed, passagesOf } from "../../model/exampleCode";
import { HOLE, IMPLICIT_OUTPUTS, type UsedValue } from "../../model/exampleUsage";
import { joinPath, qualify } from "../../model/ids";
import { SDK_LANGUAGES, type SdkLanguage } from "../../model/language";
import type { Member } from "../../model/member";
import type { Package, PackageInfo } from "../../model/package";
import { proseIn } from "../../model/prose";
import { enumsIn, objectsIn } from "../../model/typeGraph";
import { type Field, typeTable, type TypeTable } from "../../model/types";
import { readProgram } from "../../program/evaluate/readProgram";
import { fieldSpelled, programInputs } from "../../program/programInputs";
import type { OutputValue, ProgramEntry, ProgramValue, SdkName, Use } from "../../program/reading";
import type { Given, Places, Sighting } from "./tallyUsage";

/** Longer texts are scripts, keys and documents, which suit no other program. */
const MAX_VALUE_LENGTH = 160;

/** The language in which a package's examples are read. A wheel has only Python's. */
const examplesLanguage = ({ knows }: PackageInfo): SdkLanguage =>
  SDK_LANGUAGES.find((each) => knows.languages.includes(each)) ?? SDK_LANGUAGES[0];

/** Each distinct program, with its places. IAM resources, for one, share their examples. */
export function programsOf(
  members: readonly Pick<Member, "id" | "examples">[],
  info: PackageInfo,
): { code: string; places: Places }[] {
  const language = examplesLanguage(info);
  const programs = new Map<string, Places>();
  for (const { id, examples = [] } of members) {
    examples.forEach(({ body }, example) => {
      for (const { code, linesBefore } of passagesOf(proseIn(body, language), language)) {
        if (code === undefined) continue;
        const place = { member: id, example, line: linesBefore };
        if (!programs.get(code)?.push(place)) programs.set(code, [place]);
      }
    });
  }
  return Array.from(programs, ([code, places]) => ({ code, places }));
}

/** A call, with the names that its program takes from SDKs. Enum members are among those. */
type ExampleUse = Use & { mentions: readonly SdkName[] };

/** Gives a function that finds the calls in one of a package's examples. */
export async function usesReader(info: PackageInfo): Promise<(code: string) => ExampleUse[]> {
  const language = examplesLanguage(info);
  const [reader, { extension, packageName }] = [await CODE_READERS[language](), NAMING[language]];
  const isProvider = (name: string): boolean =>
    name === packageName(info) || /^(?:@pulumi\/(?!pulumi$)|pulumi_)/.test(name);
  return (code) => {
    const { uses, mentions } = readProgram(
      { files: [`index.${extension}`], read: () => code, isProvider },
      reader,
    );
    return uses.map((use) => ({ ...use, mentions }));
  };
}

type ItemPlace = Required<Pick<Sighting["inputs"][number], "isMain" | "items">>;

/** Where each entry beneath a value stands among the items of lists. Of a condition, only the fullest branch. */
function placesIn(
  value: ProgramValue,
  place: ItemPlace = { isMain: true, items: [] },
  found = new Map<ProgramEntry, ItemPlace>(),
): Map<ProgramEntry, ItemPlace> {
  if (value.kind === "object") {
    for (const entry of value.entries.filter((one) => !found.has(one)))
      placesIn(entry.value, { ...place, items: [...place.items, 0] }, found.set(entry, place));
  }
  const items = value.kind === "list" ? value.items : value.kind === "either" ? value.options : [];
  const size = (item: ProgramValue): number => (item.kind === "object" ? item.entries.length : 0);
  const [fullest, ...others] = [...items.entries()].sort(([, a], [, b]) => size(b) - size(a));
  if (!fullest) return found;
  if (value.kind === "either") return placesIn(fullest[1], place, found);
  for (const [at, item] of [fullest, ...others]) {
    const isMain = place.isMain && at === fullest[0];
    placesIn(item, { isMain, items: [...place.items.slice(0, -1), at] }, found);
  }
  return found;
}

/** An empty list sets nothing. */
const isUnset = (value: ProgramValue): boolean =>
  value.kind === "absent" || (value.kind === "list" && value.isExact && value.items.length === 0);

interface Leaf {
  value: ProgramValue;
  key?: string;
}

/**
 * The values that a field is given, through its lists and maps. Objects are blocks of their own.
 */
function leavesGiven(value: ProgramValue, isMap: boolean, key?: string): Leaf[] {
  switch (value.kind) {
    case "either":
      return value.options.flatMap((option) => leavesGiven(option, isMap, key));
    case "list":
      return value.items.flatMap((item) => leavesGiven(item, isMap, key));
    case "object":
      return isMap && key === undefined
        ? value.entries.flatMap((entry) => leavesGiven(entry.value, isMap, entry.key))
        : [];
    default:
      return [{ value, key }];
  }
}

function shownValue(value: ProgramValue): Pick<UsedValue, "value" | "isTemplate"> | undefined {
  if (value.kind === "literal") return { value: value.value };
  if (value.kind !== "unknown" || !value.parts) return undefined;
  const text = value.parts.map((part) => (typeof part === "string" ? part : HOLE)).join("");
  return text.replaceAll(HOLE, "") === "" ? undefined : { value: text, isTemplate: true };
}

/** The path of an output, as far as its steps name fields. */
function outputPath(member: Member, { steps, use }: OutputValue, types: TypeTable): string {
  const [first] = steps;
  if (member.kind === "resource" && IMPLICIT_OUTPUTS.some((name) => name === first))
    return String(first);
  let [path, fields] = ["", member.outputs];
  for (const step of steps) {
    const field = typeof step === "string" ? fieldSpelled(fields, step, use.spell) : undefined;
    if (!field) continue;
    path = joinPath(path, field.name);
    fields = objectsIn(field.type, types).flatMap(({ output = [] }) => output);
  }
  return path;
}

/** Gives a function that lays an example's calls over the package's fields. */
export function sightingsIn(pkg: Package): (uses: readonly ExampleUse[]) => Sighting[] {
  const language = examplesLanguage(pkg);
  const { packageName, outputSuffix, enumMember } = NAMING[language];
  const members = new Map(
    pkg.members.flatMap((member) => [
      [qualify(moduleName(member, language), memberName(member, language)), member],
      [member.id, member],
    ]),
  );
  const types = typeTable(pkg.types);
  const memberOf = (use: Use): Member | undefined =>
    use.package === packageName(pkg)
      ? memberNamed(use.name.replace(new RegExp(`${outputSuffix}$`), "Output"), (id) =>
          members.get(id),
        )?.member
      : undefined;

  function referenceIn(value: ProgramValue): Given["reference"] {
    if (value.kind !== "output") return undefined;
    const target = memberOf(value.use);
    const output = target && outputPath(target, value, types);
    return target && output ? { member: target.id, output } : undefined;
  }

  /** The evaluator has no schema, so `Runtime.NodeJS20dX` reaches here as a name on some line. */
  function enumValueIn(
    value: ProgramValue,
    field: Field,
    { mentions }: ExampleUse,
  ): Given["shown"] {
    if (value.kind !== "unknown") return undefined;
    const onLine = mentions.filter(({ at }) => at.line === value.at.line);
    const member = enumsIn(field.type, types)
      .flatMap((type) =>
        onLine
          .map(({ name }) => name.split(`${type.name}.`).at(-1))
          .flatMap((last) => type.values.filter((each) => enumMember(each) === last)),
      )
      .at(0);
    return member && { value: member.value };
  }

  function givenTo(field: Field, entry: ProgramEntry, use: ExampleUse): Given[] {
    return leavesGiven(entry.value, field.type.kind === "map").map(({ value, key }) => {
      // An item has a line of its own, unless it comes from a variable that is declared above.
      const line =
        value !== entry.value && "at" in value
          ? Math.max(value.at.line, entry.at.line)
          : entry.at.line;
      const shown = shownValue(value) ?? enumValueIn(value, field, use);
      const text = String(shown?.value);
      const fits = text.length <= MAX_VALUE_LENGTH && !text.includes("\n");
      return { line, key, reference: referenceIn(value), shown: fits ? shown : undefined };
    });
  }

  return (uses) =>
    uses.flatMap((use) => {
      const member = memberOf(use);
      if (!member || (use.form !== "create" && use.form !== "call")) return [];
      const places = placesIn(use.inputs);
      const inputs = programInputs(use, member, types).blocks.flatMap(({ path, fields, set }) =>
        fields.flatMap((field) => {
          const entry = set.get(field.name);
          if (!entry || isUnset(entry.value)) return [];
          const place = places.get(entry) ?? { isMain: member.positional !== undefined };
          return { path: joinPath(path, field.name), given: givenTo(field, entry, use), ...place };
        }),
      );
      return { member: member.id, inputs };
    });
}
