import { qualify, splitId } from "../../model/ids";
import { getOrMake } from "../../model/plainData";
import { upperFirst } from "../../model/words/text";
import { typeIdsIn } from "../../model/typeGraph";
import type { TypeRef } from "../../model/types";
import type { PackedHolder, PackedRow } from "./pack";
import {
  entryAt,
  FIRST_USE,
  positionsIn,
  TextColumnWriter,
  textsIn,
  type TextColumn,
} from "./textColumn";
import { DIGEST_LENGTH } from "./textDigest";

// Values of one kind are stored together in a column, since that halves the gzipped size. Holders
// follow each other in every column, and so do their rows.

/** The structure of a version: all that search needs. */
export interface OutlineColumns {
  /** For each holder: its id, or that id's index in `likelyIds` of the first row that names it. */
  ids: (string | number)[];
  heads: TextColumn;
  rowCounts: number[];
  names: TextColumn;
  forms: TextColumn;
  /**
   * For each type that a row names: `FIRST_USE` for the next holder that none has named, else 1
   * more than its position, or the id of a type that the graph lacks.
   */
  targets: (number | string)[];
}

/** The columns that comparing needs besides the outline. */
export interface DetailColumns {
  details: TextColumn;
  /**
   * For each side of each row: `FIRST_USE`, `SAME_NOTE`, or `SAME_NOTE` plus how far back a field
   * of the same name had the note.
   */
  noteUses: number[];
  /** The digest and the rest of each note that no earlier field of the same name had. */
  noteDigests: string;
  noteRests: TextColumn;
}

const SAME_NOTE = 1;

/** Providers name a nested type after its path: `storage.Bucket` and `cors` give `storage.BucketCor`. */
function likelyIds(holderId: string, fieldName: string): string[] {
  const { module, name } = splitId(holderId);
  const id = qualify(module, upperFirst(name) + upperFirst(fieldName));
  return [id, id.slice(0, -1), id.slice(0, -2), `${id.slice(0, -3)}y`];
}

/** A member and a type may share an id, and a row names only types. */
const isTypeHead = (head: string): boolean => /"kind":"(?:object|enum)"/.test(head);

export function writeOutline(holders: readonly PackedHolder[]): OutlineColumns {
  const [heads, names, forms] = [
    new TextColumnWriter(),
    new TextColumnWriter(),
    new TextColumnWriter(),
  ];
  const ids: OutlineColumns["ids"] = holders.map(({ id }) => id);
  const targets: OutlineColumns["targets"] = [];
  const typeAt = new Map<string, number>();
  holders.forEach(({ id, head }, at) => isTypeHead(head) && typeAt.set(id, at));
  let unnamed = 0;

  holders.forEach((holder, at) => {
    unnamed = Math.max(unnamed, at + 1);
    heads.add(holder.head);
    for (const row of holder.rows) {
      names.add(row.name);
      forms.add(row.form);
      for (const id of row.targets) {
        const target = typeAt.get(id);
        if (target !== unnamed) {
          targets.push(target === undefined ? id : target + 1);
          continue;
        }
        targets.push(FIRST_USE);
        const guess = likelyIds(holder.id, row.name).indexOf(id);
        ids[unnamed++] = guess < 0 ? id : guess;
      }
    }
  });
  const rowCounts = holders.map(({ rows }) => rows.length);
  return { ids, heads: heads.column, rowCounts, names: names.column, forms: forms.column, targets };
}

export function writeDetails(holders: readonly PackedHolder[]): DetailColumns {
  const [details, noteRests] = [new TextColumnWriter(), new TextColumnWriter()];
  const notesByName = new Map<string, Map<string, number>>();
  const noteUses: number[] = [];
  const digests: string[] = [];
  let previous: string | undefined;

  function addNote(name: string, note: string | undefined): void {
    if (note === undefined) return;
    if (note === previous) return void noteUses.push(SAME_NOTE);
    previous = note;
    const earlier = getOrMake(notesByName, name, () => new Map<string, number>());
    const position = earlier.get(note);
    noteUses.push(position === undefined ? FIRST_USE : SAME_NOTE + earlier.size - position);
    if (position !== undefined) return;
    earlier.set(note, earlier.size);
    digests.push(note.slice(0, DIGEST_LENGTH));
    noteRests.add(note.slice(DIGEST_LENGTH));
  }

  for (const holder of holders) {
    details.add(holder.details);
    for (const { name, inputNote, outputNote } of holder.rows) {
      addNote(name, inputNote);
      addNote(name, outputNote);
    }
  }
  return {
    details: details.column,
    noteUses,
    noteDigests: digests.join(""),
    noteRests: noteRests.column,
  };
}

/** Gives a function that gives the next side's note. */
function notesIn({ noteUses, noteDigests, noteRests }: DetailColumns): (name: string) => string {
  const nextRest = textsIn(noteRests);
  const notesByName = new Map<string, string[]>();
  let [at, digestAt, note] = [0, 0, ""];
  return (name) => {
    const use = entryAt(noteUses, at++);
    if (use === SAME_NOTE) return note;
    const earlier = getOrMake(notesByName, name, (): string[] => []);
    if (use !== FIRST_USE) return (note = entryAt(earlier, earlier.length + SAME_NOTE - use));
    note = noteDigests.slice(digestAt, (digestAt += DIGEST_LENGTH)) + nextRest();
    earlier.push(note);
    return note;
  };
}

interface FormSummary {
  form: string;
  targetCount: number;
  hasInput: boolean;
  hasOutput: boolean;
}

const summaries = new Map<string, FormSummary>();

function summarise(form: string): FormSummary {
  const [type, input, output] = JSON.parse(form) as [TypeRef, unknown, unknown];
  return { form, targetCount: typeIdsIn(type).length, hasInput: !!input, hasOutput: !!output };
}

const NO_TARGETS: readonly string[] = [];

/** Without the details, holders have none and rows have no notes. */
export function readColumns(outline: OutlineColumns, columns?: DetailColumns): PackedHolder[] {
  const ids = [...outline.ids];
  const [nextHead, nextName] = [textsIn(outline.heads), textsIn(outline.names)];
  const forms = outline.forms.texts.map((form) => getOrMake(summaries, form, summarise));
  const nextForm = positionsIn(outline.forms);
  const nextDetails = columns && textsIn(columns.details);
  const nextNote = columns && notesIn(columns);
  /** A row may name a later holder before the row that spells out that holder's id. */
  const references: [targets: string[], at: number, holder: number][] = [];
  let [targetAt, unnamed] = [0, 0];

  function readTargets(count: number, holderId: string, name: string): string[] {
    const targets: string[] = [];
    while (targets.length < count) {
      const target = entryAt(outline.targets, targetAt++);
      if (target === FIRST_USE) {
        const stored = entryAt(ids, unnamed);
        const id = typeof stored === "string" ? stored : entryAt(likelyIds(holderId, name), stored);
        targets.push((ids[unnamed++] = id));
      } else if (typeof target === "string") targets.push(target);
      else references.push([targets, targets.push("") - 1, target - 1]);
    }
    return targets;
  }

  const holders = outline.rowCounts.map((rowCount, at): PackedHolder => {
    unnamed = Math.max(unnamed, at + 1);
    const id = String(entryAt(ids, at));
    const rows: PackedRow[] = [];
    while (rows.length < rowCount) {
      const name = nextName();
      const { form, targetCount, hasInput, hasOutput } = entryAt(forms, nextForm());
      rows.push({
        name,
        form,
        targets: targetCount === 0 ? NO_TARGETS : readTargets(targetCount, id, name),
        inputNote: hasInput ? nextNote?.(name) : undefined,
        outputNote: hasOutput ? nextNote?.(name) : undefined,
      });
    }
    return { id, head: nextHead(), details: nextDetails?.() ?? "{}", rows };
  });
  for (const [targets, at, holder] of references) targets[at] = entryAt(holders, holder).id;
  return holders;
}
