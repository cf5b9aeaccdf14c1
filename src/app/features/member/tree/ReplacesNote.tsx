import type { ReactNode } from "react";
import type { Member } from "../../../../model/member";
import type { Replacement } from "../../../../model/rules/nodeFacts";
import {
  ALL_UNKNOWN_NOTE,
  CUSTOM_DIFF_CAVEAT,
  lacksAllRules,
} from "../../../../model/rules/replacementWords";
import type { PackageInfo } from "../../../../model/package";
import { Segmented } from "../../../ui/choices";

type Answer = Exclude<Replacement["answer"], "conditional">;

/** An input that replaces on a condition is listed with those that always do. Its badge says when. */
export function filterAnswer({ answer }: Replacement): Answer {
  return answer === "conditional" ? "yes" : answer;
}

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

/** The Replaces filter's three answers and its caveats, so that the inputs known to replace are not taken for all that could. */
export function ReplacesNote({ answer, owner, info, onChange }: ReplacesNoteProps): ReactNode {
  const caveats = [
    info.rules?.asOf && `Rules as of ${info.rules.asOf}.`,
    owner.hasCustomDiff && CUSTOM_DIFF_CAVEAT,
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

/** Above a tree whose missing badges mean "unknown", and not "no". */
export function UnknownNote({ owner, info }: Pick<ReplacesNoteProps, "owner" | "info">): ReactNode {
  return (
    lacksAllRules(owner, info.knows) && (
      <p className="shrink-0 border-b bg-panel px-3 py-1 text-xs text-muted sm:px-4">
        {ALL_UNKNOWN_NOTE}
      </p>
    )
  );
}
