import { useState, type FormEvent, type ReactNode } from "react";
import { isUpgrade } from "../../../../compare/versionSpan";
import { providerVersions } from "../../../../model/changes/stack";
import { holdsValues } from "../../../../project/stacks/readStack";
import type { LoadedStack, VersionPair } from "../../../data/compareQuery";
import { readDroppedText } from "../../../data/dropped/droppedFiles";
import { latestVersion } from "../../../data/release";
import { useStackState, StackProblem, loadStack, forgetStack } from "../../../shared/loadedStack";
import { AppLink } from "../../../shared/navigation/AppLink";
import { comparePlace } from "../../../shared/navigation/places";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { FilePicker } from "../../../ui/FilePicker";
import { Section } from "../../../ui/layout";

function VersionOffer({ pair, version }: { pair: VersionPair; version: string }): ReactNode {
  const [params] = useUrlState();
  const { pkg, from, to } = pair;
  // If the site lacks the stack's version, the nearest earlier one is offered, so that no change is missed.
  const versions = pkg.versions.map((entry) => entry.version);
  const offered = versions.includes(version)
    ? version
    : versions.find((each) => isUpgrade(each, version));
  // A stack that has reached the target already is offered the way on, never a way back.
  const target = isUpgrade(version, to.version) ? to.version : latestVersion(pkg)?.version;
  const hasWayOn = offered !== undefined && target !== undefined && isUpgrade(version, target);
  return (
    <p>
      It uses {pkg.name} {version}
      {offered === version ? "." : ", which is not on this site."}{" "}
      {!hasWayOn && offered !== undefined && "This site has nothing newer."}
      {hasWayOn && (offered !== from.version || target !== to.version) && (
        <AppLink to={comparePlace(pkg.name, offered, target, undefined, params)} className="link">
          Compare from {offered}
          {target !== to.version && ` to ${target}`}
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
        <button type="button" className="control" onClick={forgetStack}>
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
          if (!holdsValues(pasted)) return;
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
  const [isPasting, setIsPasting] = useState(false);

  return (
    <>
      <FilePicker onFiles={([file]) => void (file && loadStack(file.name, readDroppedText(file)))}>
        Drop or choose a{" "}
        <code className="font-mono text-xs whitespace-nowrap">pulumi stack export</code> to see only
        what affects it
      </FilePicker>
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
      {isPasting && <PasteForm onPaste={(text) => void loadStack("The pasted text", text)} />}
      <StackProblem />
    </>
  );
}

export function StackPanel({ pair }: { pair: VersionPair }): ReactNode {
  const { loaded } = useStackState();
  return (
    <Section title="My stack">
      {loaded ? <StackSummary pair={pair} loaded={loaded} /> : <StackPicker />}
    </Section>
  );
}
