import { useEffect, useMemo, useState, type ReactNode } from "react";
import {
  FORMS,
  lacksTypes,
  languageOf,
  SNIPPET_FORMS,
  takesDicts,
  type SnippetForm,
} from "../../../languages/forms";
import { spellPath } from "../../../languages/names";
import { rootNodes, type FieldNode } from "../../../model/fieldTree";
import { quote, quoteList } from "../../../model/words/quote";
import { controlsOf, type Control } from "../../../snippets/controls";
import type { Shortfall } from "../../../snippets/writeSnippet";
import { CodeBlock } from "../../shared/CodeBlock";
import { Markdown } from "../../shared/markdown/Markdown";
import { useUrlState } from "../../shared/navigation/useUrlState";
import {
  editParams,
  NO_EDITS,
  useProgramEdits,
  type ProgramEdits,
} from "../../shared/programEdits";
import { useSnippetForm } from "../../shared/snippetForm";
import type { MemberSubject } from "../../shared/subject";
import { Segmented, Select } from "../../ui/choices";
import { Notice } from "../../ui/messages";
import { FieldDeclaration } from "./Declarations";
import { useFieldChoice, type FieldChoice } from "./snippetChoices";
import { usableEdits, type UsableEdits } from "./usableEdits";
import { useSnippet, useUsage, type SnippetChoice } from "./useSnippet";
import { ValueList } from "./ValueList";

const FORM_OPTIONS = SNIPPET_FORMS.map((value) => ({ value, label: FORMS[value].label }));

const LABELS: Record<FieldChoice, string> = {
  required: "Required",
  typical: "Typical",
  selected: "Selected",
  all: "All",
};

function fieldsFor(
  choice: FieldChoice,
  node: FieldNode | undefined,
  { fields, create }: UsableEdits,
): Omit<SnippetChoice, "form"> {
  if (choice === "all") return { fields: choice };
  if (choice !== "selected") return { fields, create, typical: choice === "typical" };
  const paths = node ? [node.path] : [];
  return node?.side === "output" ? { fields: [], read: paths } : { fields: paths };
}

function explain(choice: FieldChoice, node: FieldNode | undefined, hasTicks: boolean): string {
  switch (choice) {
    case "required":
      return hasTicks ? "With your ticks." : "Select a field to see how to set it, or tick it.";
    case "typical":
      return hasTicks ? "With your ticks." : "What a working one needs. Tick to add more.";
    case "selected":
      if (node?.outputOnly) return "This field is output-only, so the program reads it.";
      return node?.side === "output"
        ? "Reads this output."
        : "The smallest program that sets this field.";
    case "all":
      return "A reference to copy from: providers refuse many fields in combination.";
  }
}

export function SnippetPanel(subject: MemberSubject): ReactNode {
  const { member, types, node, manifest } = subject;
  const { info } = manifest;
  const [{ fields }, update] = useUrlState();
  const [form, chooseForm] = useSnippetForm(info.sdk);
  const usage = useUsage(subject);
  const linked = useProgramEdits(
    useMemo(() => rootNodes(member, "input"), [member]),
    types,
  );
  // A method shares its resource's page, whose ticks are the resource's.
  const isEditable = member.kind !== "method";
  const edits = isEditable ? linked : NO_EDITS;
  const hasTicks = edits.ticked.length > 0;
  const { available, choice, choose } = useFieldChoice(node, hasTicks, Boolean(usage?.instances));
  const usable = useMemo(
    () => usableEdits(edits, { member, types, manifest }),
    [edits, member, types, manifest],
  );
  const [snippet, write] = useSnippet(
    subject,
    useMemo(() => ({ form, ...fieldsFor(choice, node, usable) }), [form, choice, node, usable]),
  );
  const controls = useMemo(
    () =>
      isEditable && choice !== "all"
        ? controlsOf(snippet.inputs, { member, types, usage, info })
        : [],
    [isEditable, choice, snippet, member, types, usage, info],
  );
  const [showsAll, setShowsAll] = useState(false);
  /** What the last change of a choice unticked. */
  const [removed, setRemoved] = useState<string[]>([]);

  useEffect(() => {
    if (usable.safe !== edits)
      update({ ...editParams(usable.safe, edits), fields }, { replace: true });
  }, [usable, edits, fields, update]);

  const edit = (next: ProgramEdits, changed?: Control): void => {
    const trial =
      changed?.kind === "choice" && write({ form, fields: usableEdits(next, subject).fields });
    const misfits = trial
      ? trial.shortfalls.flatMap(({ isMisfit, paths }) => (isMisfit ? paths : []))
      : [];
    setRemoved(misfits);
    const ticked = next.ticked.filter((path) => !misfits.includes(path));
    // The program on screen keeps its selected field when one of its values changes.
    if (changed && choice === "selected" && node?.side === "input" && !ticked.includes(node.path))
      ticked.push(node.path);
    update(editParams({ ...next, ticked }, edits, choice === "selected" ? fields : choice), {
      replace: true,
    });
  };

  const isBuilding = choice === "required" || choice === "typical";
  const opened = isBuilding ? edits.ticked : [node?.path];
  const isOwn = ({ lineage }: Control): boolean => lineage.some((path) => opened.includes(path));
  const shown = controls.filter((control) => showsAll || isOwn(control));
  const others = controls.filter((control) => !isOwn(control)).length;
  const language = languageOf(form);
  const refused = usable.refused.map(({ message, paths, paths: [path = ""] }) => ({
    paths,
    message: message.replace(path, quote(spellPath(path, language))),
  }));
  const faults = [...(isBuilding ? refused : []), ...snippet.shortfalls];
  const hasRow = ({ paths }: Shortfall): boolean =>
    paths.length === 1 && shown.some((control) => control.address === paths[0]);
  const warnings = faults.filter((fault) => !hasRow(fault)).map(({ message }) => message);
  return (
    <>
      <section className="flex flex-col gap-2">
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="caption">Code</h2>
          <Segmented
            label="Fields in the code"
            options={available.map((value) => ({ value, label: LABELS[value] }))}
            value={choice}
            onChange={choose}
          />
          <Select
            label="Form of the code"
            options={FORM_OPTIONS}
            value={form}
            onChange={(value) => chooseForm(value as SnippetForm)}
            className="ml-auto"
          />
        </div>
        {shown.length > 0 && (
          <ValueList controls={shown} edits={edits} faults={faults.filter(hasRow)} onEdit={edit} />
        )}
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          <span className="mr-auto">{explain(choice, node, hasTicks)}</span>
          {others > 0 && (
            <button
              type="button"
              className="link"
              aria-expanded={showsAll}
              onClick={() => setShowsAll(!showsAll)}
            >
              {showsAll ? "Fewer values" : others < controls.length ? "More values" : "Edit values"}
            </button>
          )}
          {hasTicks && (
            <button type="button" className="link" onClick={() => edit(NO_EDITS)}>
              Clear ticks
            </button>
          )}
        </p>
        {isBuilding && usable.missing.length > 0 && (
          <Notice tone="warning">
            Left out, as {info.version} has no such field: {usable.missing.join(", ")}
          </Notice>
        )}
        {warnings.length > 0 && (
          <Notice tone="warning">
            <Markdown text={warnings.join(" ")} />
          </Notice>
        )}
        {removed.length > 0 && (
          <Notice>
            <Markdown
              text={`Unticked ${quoteList(removed.map((path) => spellPath(path, language)))}, which does not go with that choice.`}
            />
          </Notice>
        )}
        {lacksTypes(form, info.sdk) && takesDicts(member) && (
          <Notice>This version has no TypedDicts, so a type checker will want classes.</Notice>
        )}
        <CodeBlock code={snippet.code} grammar={language} className="max-h-[60vh]" />
      </section>
      {node && <FieldDeclaration {...subject} node={node} />}
    </>
  );
}
