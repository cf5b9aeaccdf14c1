import type { ReactNode } from "react";
import type { Member } from "../../../../model/member";
import type { Replacement } from "../../../../model/rules/nodeFacts";
import type { PackageInfo } from "../../../../model/package";
import { Segmented } from "../../../ui/choices";

type Answer = Replacement["answer"];

const OPTIONS: { value: string; answer: Answer; label: string }[] = [
  { value: "1", answer: "yes", label: "Yes" },
  { value: "undeclared", answer: "not declared", label: "Not declared" },
  { value: "unknown", answer: "unknown", label: "Unknown" },
];

/** The answer that the URL's `replaces` asks for. */
export function answerInUrl(value: string | undefined): Answer | undefined {
  return value ? (OPTIONS.find((option) => option.value === value)?.answer ?? "yes") : undefined;
}

interface ReplacesNoteProps {
  answer: Answer;
  owner: Member;
  info: PackageInfo;
  onChange: (value: string) => void;
}

/** Beneath the filter, so that a list of what replaces is never taken for all that could. */
export function ReplacesNote({ answer, owner, info, onChange }: ReplacesNoteProps): ReactNode {
  const caveats = [
    info.rules?.asOf && `Rules as of ${info.rules.asOf}.`,
    owner.hasCustomDiff && "The provider's code may replace it for other reasons too.",
  ];
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-x-3 border-b bg-panel px-3 py-1 text-xs text-muted sm:px-4">
      <Segmented
        label="Whether a change replaces the resource"
        options={OPTIONS}
        value={OPTIONS.find((option) => option.answer === answer)?.value ?? ""}
        onChange={onChange}
      />
      {caveats.filter(Boolean).join(" ")}
    </div>
  );
}
