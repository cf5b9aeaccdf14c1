import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { editParams, NO_EDITS } from "../../shared/programEdits";
import type { MemberSubject } from "../../shared/subject";

/** Starts the Code panel's program from an example. `code` is as the source has it. */
export function EditButton({ subject, code }: { subject: MemberSubject; code: string }): ReactNode {
  const [, update] = useUrlState();
  const { mutate, isPending, isError, data } = useMutation({
    async mutationFn() {
      const { fieldsOfExample } = await import("../../data/translatedExamples");
      return fieldsOfExample(code, subject.member, subject.manifest);
    },
    onSuccess({ paths: ticked, values }) {
      if (ticked.length === 0) return;
      const edits = editParams({ ticked, values, created: [] }, NO_EDITS, "required");
      const place = {
        tab: undefined,
        side: undefined,
        field: undefined,
        example: undefined,
        line: undefined,
      };
      update({ ...edits, ...place });
    },
  });
  return (
    <span className="ml-auto flex shrink-0 items-center gap-2">
      {(isError || data?.paths.length === 0) && (
        <span role="status" className="text-xs text-muted">
          {isError ? "That did not load. Try again." : "No field of this example could be read."}
        </span>
      )}
      <button type="button" className="control" aria-busy={isPending} onClick={() => mutate()}>
        Edit this
      </button>
    </span>
  );
}
