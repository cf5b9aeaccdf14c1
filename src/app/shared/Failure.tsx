import { useRouter } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { IndexError } from "../data/indexFiles";
import { queryClient } from "../data/objects";
import { Message } from "../ui/messages";

interface FailureProps {
  error: unknown;
  reset?: () => void;
}

export function Failure({ error, reset }: FailureProps): ReactNode {
  const router = useRouter();
  const retry = async (): Promise<void> => {
    await queryClient.resetQueries({ predicate: (query) => query.state.status === "error" });
    await router.invalidate();
    reset?.();
  };
  const isKnown = error instanceof IndexError;
  return (
    <Message
      title={isKnown ? error.title : "This page did not load"}
      actions={
        <>
          <button
            type="button"
            className="control control-primary"
            onClick={() => location.reload()}
          >
            Reload
          </button>
          <button type="button" className="control" onClick={() => void retry()}>
            Try again
          </button>
        </>
      }
    >
      <p>{error instanceof Error ? error.message : String(error)}</p>
      {!isKnown && (
        <p>If the site was rebuilt since this tab was opened, reloading fetches the new one.</p>
      )}
    </Message>
  );
}
