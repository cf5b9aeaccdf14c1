import clsx from "clsx";
import { FileUp } from "lucide-react";
import { useState, type DragEvent, type FormEvent, type ReactNode } from "react";
import { isUpgrade } from "../../compare/outlineReport";
import { providerVersions, readStack } from "../../compare/readStack";
import type { LoadedStack, VersionPair } from "../../data/compareQuery";
import { readDroppedText } from "../../data/compareStackFile";
import { InputError } from "../../model/InputError";
import { AppLink } from "../../parts/AppLink";
import { comparePlace } from "../../parts/places";
import { useUrlState } from "../../parts/useUrlState";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Section";
import { setLoadedStack, useLoadedStack } from "./loadedStack";

function VersionOffer({ pair, version }: { pair: VersionPair; version: string }): ReactNode {
  const [params] = useUrlState();
  const { pkg, from, to } = pair;
  // Failing the version itself, the nearest earlier one, from which no change can be missed.
  const versions = pkg.versions.map((entry) => entry.version);
  const offered = versions.includes(version)
    ? version
    : versions.find((each) => isUpgrade(each, version));
  return (
    <p>
      It uses {pkg.name} {version}
      {offered === version ? "." : ", which is not on this site."}{" "}
      {offered !== undefined && offered !== from.version && (
        <AppLink
          to={comparePlace(pkg.name, offered, to.version, undefined, params)}
          className="link"
        >
          Compare from {offered}
        </AppLink>
      )}
    </p>
  );
}

function StackSummary({ pair, loaded }: { pair: VersionPair; loaded: LoadedStack }): ReactNode {
  return (
    <div className="space-y-1 rounded-lg border border-accent/40 bg-accent-soft p-3 text-sm">
      <div className="flex items-center justify-between gap-2">
        <span className="truncate font-medium">{loaded.label}</span>
        <button type="button" className="control" onClick={() => setLoadedStack(undefined)}>
          Forget
        </button>
      </div>
      {providerVersions(loaded.stack, pair.pkg.name).map((version) => (
        <VersionOffer key={version} pair={pair} version={version} />
      ))}
    </div>
  );
}

function PasteForm({ onPaste }: { onPaste: (text: string) => void }): ReactNode {
  const [text, setText] = useState("");
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onPaste(text);
  };
  return (
    <form onSubmit={submit} className="mt-2 grid justify-items-start gap-1.5">
      <textarea
        aria-label="Tokens or URNs"
        autoFocus
        rows={4}
        spellCheck={false}
        autoComplete="off"
        placeholder="One to a line"
        value={text}
        onChange={(event) => setText(event.target.value)}
        // A whole export holds values, so it is read at once and never shown.
        onPaste={(event) => {
          const pasted = event.clipboardData.getData("text");
          if (!pasted.trimStart().startsWith("{")) return;
          event.preventDefault();
          onPaste(pasted);
        }}
        className="w-full rounded-md border bg-page p-2 font-mono text-xs"
      />
      <button type="submit" className="control control-primary">
        Show what affects these
      </button>
    </form>
  );
}

function StackPicker(): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [isPasting, setIsPasting] = useState(false);
  const [isOver, setIsOver] = useState(false);

  async function load(label: string, text: string | Promise<string>): Promise<void> {
    try {
      setLoadedStack({ label, stack: readStack(await text, label) });
    } catch (error) {
      setProblem(error instanceof InputError ? error.message : `${label} could not be read.`);
    }
  }
  const loadFile = (file: File | undefined): void =>
    void (file && load(file.name, readDroppedText(file)));
  // Elsewhere on the page, a dropped file is taken for a schema.
  const keep = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setIsOver(event.type === "dragenter" || event.type === "dragover");
    if (event.type === "drop") loadFile(event.dataTransfer.files[0]);
  };

  return (
    <>
      <label
        onDragEnter={keep}
        onDragOver={keep}
        onDragLeave={keep}
        onDrop={keep}
        className={clsx(
          "relative flex cursor-pointer items-center gap-3 rounded-lg border border-dashed p-3 text-sm outline-accent hover:bg-hover has-focus-visible:outline-2",
          isOver ? "border-accent bg-accent-soft" : "border-line-strong",
        )}
      >
        <FileUp size={18} className="shrink-0 text-muted" />
        <span>
          Drop or choose a{" "}
          <code className="font-mono text-xs whitespace-nowrap">pulumi stack export</code> to see
          only what affects it
        </span>
        <input
          type="file"
          className="sr-only"
          onChange={({ target }) => {
            loadFile(target.files?.[0]);
            // So that the same file can be chosen again once it is mended.
            target.value = "";
          }}
        />
      </label>
      <p className="mt-1.5 text-xs text-muted">
        It stays in this tab, and its values are never shown.{" "}
        <button
          type="button"
          className="link"
          aria-expanded={isPasting}
          onClick={() => setIsPasting(!isPasting)}
        >
          Paste tokens or URNs
        </button>
      </p>
      {isPasting && <PasteForm onPaste={(text) => void load("The pasted text", text)} />}
      {problem && (
        <Notice tone="danger" className="mt-2">
          {problem}
        </Notice>
      )}
    </>
  );
}

export function StackPanel({
  pair,
  className,
}: {
  pair: VersionPair;
  className?: string;
}): ReactNode {
  const loaded = useLoadedStack();
  return (
    <Section title="My stack" className={className}>
      {loaded ? <StackSummary pair={pair} loaded={loaded} /> : <StackPicker />}
    </Section>
  );
}
