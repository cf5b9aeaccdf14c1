import { CatchBoundary, type ErrorComponentProps } from "@tanstack/react-router";
import { Suspense, useDeferredValue, type ReactNode } from "react";
import { Notice } from "../../ui/messages";
import { useRetry } from "./useRetry";

function PartFailure({ error, reset }: ErrorComponentProps): ReactNode {
  const retry = useRetry(reset);
  return (
    <Notice tone="warning">
      This part did not load. {error instanceof Error && error.message}{" "}
      <button type="button" className="underline" onClick={retry}>
        Try again
      </button>
    </Notice>
  );
}

/** Lets a part fail by itself, and yet arrive with its neighbours, so that nothing shifts. */
export function Fallible({ children }: { children: ReactNode }): ReactNode {
  return (
    <CatchBoundary getResetKey={() => location.hash} errorComponent={PartFailure}>
      {children}
    </CatchBoundary>
  );
}

/** Lets a part of a page load late, or fail, without holding up the rest. */
export function Deferred({
  fallback,
  children,
}: {
  fallback?: ReactNode;
  children: ReactNode;
}): ReactNode {
  // The rest of the page is on screen before this part asks for its code.
  const hasTurn = useDeferredValue(true, false);
  return (
    <Fallible>
      <Suspense fallback={fallback}>{hasTurn ? children : fallback}</Suspense>
    </Fallible>
  );
}
