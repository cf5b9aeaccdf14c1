import { useMutation } from "@tanstack/react-query";
import { useState, type FormEvent, type ReactNode } from "react";
import { addVersionQuery } from "../../data/liveQueries";
import { queryClient } from "../../data/objects";
import { placeAt } from "../../shared/navigation/places";
import { useGo } from "../../shared/navigation/useUrlState";
import { Section } from "../../ui/layout";
import { Notice } from "../../ui/messages";
import { IndexingProgress } from "./Arrivals";

/** Under `serve`, fetches any provider from npm or PyPI by its name. */
export function AddProvider(): ReactNode {
  const go = useGo();
  const [text, setText] = useState("");
  const { mutate, error, isPending } = useMutation({
    networkMode: "always",
    mutationFn: () => {
      const [, name = "", version] = /^(.[^@=]*?) *(?:(?:@|==) *(.*))?$/.exec(text.trim()) ?? [];
      return queryClient.fetchQuery(addVersionQuery(name, version || "latest"));
    },
  });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    mutate(undefined, { onSuccess: ({ name, version }) => go(placeAt([name, version])) });
  };
  return (
    <Section title="Add a provider" className="mb-10 max-w-md space-y-2">
      <form onSubmit={submit} className="flex gap-2">
        <input
          aria-label="Provider's package"
          placeholder="aws, pulumi_tls or kubernetes@4.20.0"
          required
          spellCheck={false}
          autoCapitalize="none"
          value={text}
          onChange={(event) => setText(event.target.value)}
          className="h-7 min-w-0 flex-1 rounded-md border bg-page px-2 text-sm"
        />
        <button type="submit" disabled={isPending} className="control control-primary">
          Add
        </button>
      </form>
      {isPending && <IndexingProgress />}
      {error && <Notice tone="danger">{error.message}</Notice>}
    </Section>
  );
}
