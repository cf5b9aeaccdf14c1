import { useRouter } from "@tanstack/react-router";
import { queryClient } from "../../data/objects";

let hasLostCode = false;
window.addEventListener("vite:preloadError", () => (hasLostCode = true));

/** What "Try again" does. `reset` is the error boundary's own. */
export function useRetry(reset: (() => void) | undefined): () => void {
  const router = useRouter();
  const retry = async (): Promise<void> => {
    // A browser remembers a failed import for as long as the page lives.
    if (hasLostCode) return location.reload();
    await queryClient.resetQueries({ predicate: (query) => query.state.status === "error" });
    await router.invalidate();
    reset?.();
  };
  return () => void retry();
}
