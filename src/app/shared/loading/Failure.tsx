import type { ReactNode } from "react";
import { IndexError } from "../../data/indexFiles";
import { Message } from "../../ui/messages";
import { useRetry } from "./useRetry";

interface FailureProps {
  error: unknown;
  reset?: () => void;
}

export function Failure({ error, reset }: FailureProps): ReactNode {
  const retry = useRetry(reset);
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
          <button type="button" className="control" onClick={retry}>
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
