import { useMemo, type ReactNode } from "react";
import {
  FORMS,
  lacksTypes,
  languageOf,
  SNIPPET_FORMS,
  takesDicts,
  type SnippetForm,
} from "../../../languages/forms";
import { spellPath } from "../../../languages/names";
import { nearestNode, rootNodes, type FieldNode } from "../../../model/fieldTree";
import { brokenRuleMessage, tickedConflicts } from "../../../model/rules/brokenRules";
import { SIDES } from "../../../model/types";
import { CodeBlock } from "../../shared/CodeBlock";
import { Markdown } from "../../shared/Markdown";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { useSnippetForm } from "../../shared/snippetForm";
import type { MemberSubject } from "../../shared/subject";
import { Segmented, Select } from "../../ui/choices";
import { Section } from "../../ui/layout";
import { Notice } from "../../ui/messages";
import { FieldDeclaration } from "./Declarations";
import { useFieldChoice, type FieldChoice } from "./snippetChoices";
import { useSnippet, useUsage, type SnippetChoice } from "./useSnippet";

const FORM_OPTIONS = SNIPPET_FORMS.map((value) => ({ value, label: FORMS[value].label }));

const LABELS: Record<FieldChoice, string> = {
  required: "Required",
  typical: "Typical",
  selected: "Selected",
  ticked: "Ticked",
  all: "All",
};

function fieldsFor(
  choice: FieldChoice,
  node: FieldNode | undefined,
  ticked: string[],
): Omit<SnippetChoice, "form"> {
  if (choice === "ticked") return { fields: ticked };
  if (choice === "typical") return { fields: ticked, typical: true };
  if (choice !== "selected") return { fields: choice };
  const paths = node ? [node.path] : [];
  return node?.side === "output" ? { fields: [], read: paths } : { fields: paths };
}

function explain(choice: FieldChoice, node: FieldNode | undefined, hasTicks: boolean): string {
  switch (choice) {
    case "required":
      return "Select a field to see how to set it, or tick several to combine them.";
    case "typical":
      return hasTicks
        ? "The ticked fields, with what most examples that set them also set."
        : "What most of the provider's examples set. Select or tick a field to see how to set it.";
    case "selected":
      if (node?.outputOnly) return "This field is output-only, so the program reads it.";
      return node?.side === "output"
        ? "Reads this output."
        : "The smallest program that sets this field.";
    case "ticked":
      return "The ticked fields, with what each level requires.";
    case "all":
      return "A reference to copy from: providers refuse many fields in combination.";
  }
}

export function SnippetPanel({ pick, ...subject }: MemberSubject & { pick: string[] }): ReactNode {
  const { member, types, node, manifest } = subject;
  const { info } = manifest;
  const [, update] = useUrlState();
  const [form, chooseForm] = useSnippetForm(info.sdk);
  const hasExamples = Boolean(useUsage(subject)?.instances);
  const { available, choice, choose } = useFieldChoice(node, pick, hasExamples);

  // A link can carry ticks from another version.
  const ticked = useMemo(() => {
    const roots = SIDES.map((side) => rootNodes(member, side));
    return pick.filter((path) =>
      roots.some((side) => nearestNode(side, path, types)?.path === path),
    );
  }, [member, types, pick]);
  const missing = pick.filter((path) => !ticked.includes(path));
  const conflicts = tickedConflicts(member, types, ticked).map((conflict) =>
    brokenRuleMessage(conflict, (path) => spellPath(path, languageOf(form))),
  );
  const code = useSnippet(
    subject,
    useMemo(() => ({ form, ...fieldsFor(choice, node, ticked) }), [form, choice, node, ticked]),
  );

  const hasTicks = pick.length > 0 && (choice === "ticked" || choice === "typical");
  const choices = available.map((value) => ({
    value,
    label: value === "ticked" ? `${LABELS[value]} (${ticked.length})` : LABELS[value],
  }));
  return (
    <>
      <Section
        title="Code"
        aside={
          <Select
            label="Form of the code"
            options={FORM_OPTIONS}
            value={form}
            onChange={(value) => chooseForm(value as SnippetForm)}
          />
        }
      >
        <div className="flex flex-col gap-2">
          <div>
            <Segmented
              label="Fields in the code"
              options={choices}
              value={choice}
              onChange={choose}
            />
          </div>
          {hasTicks && missing.length > 0 && (
            <Notice tone="warning">
              Left out, as {info.version} has no such field: {missing.join(", ")}
            </Notice>
          )}
          {conflicts.length > 0 && (
            <Notice tone="warning">
              <Markdown text={conflicts.join(" ")} />
            </Notice>
          )}
          {lacksTypes(form, info.sdk) && takesDicts(member) && (
            <Notice>This version has no TypedDicts, so a type checker will want classes.</Notice>
          )}
          <CodeBlock code={code} grammar={languageOf(form)} className="max-h-[60vh]" />
          <p className="text-xs text-muted">
            {explain(choice, node, hasTicks)}{" "}
            {hasTicks && (
              <button type="button" className="link" onClick={() => update({ pick: undefined })}>
                Clear ticks
              </button>
            )}
          </p>
        </div>
      </Section>
      {node && <FieldDeclaration {...subject} node={node} />}
    </>
  );
}
