import clsx from "clsx";
import { Search, X } from "lucide-react";
import { useEffect, useEffectEvent, useRef, type ComponentProps, type ReactNode } from "react";
import { plural } from "../../../model/words/text";
import type { SearchRequest } from "../../../search/answer";
import type { Release } from "../../data/release";

export type Typed = Pick<SearchRequest, "query" | "isPaste">;

interface QueryInputProps extends ComponentProps<"input"> {
  release: Release;
  typed: Typed;
  onType: (typed: Typed) => void;
}

const linesIn = (text: string): number => text.trim().split(/\r\n?|\n/).length;

/** A field has one line, so a text of several is kept beside it, and off the screen. */
export function QueryInput({
  release,
  typed,
  onType,
  className,
  ...rest
}: QueryInputProps): ReactNode {
  const label = `Search ${release.pkg.name} ${release.entry.version}`;
  const lines = linesIn(typed.query);
  const input = useRef<HTMLInputElement>(null);
  const insert = (event: Event, text: string | null | undefined): void => {
    if (!text || linesIn(text) === 1) return;
    event.preventDefault();
    onType({ query: text, isPaste: true });
  };
  // A drop, or a phone's clipboard key, inserts text without a paste event.
  const onBeforeInput = useEffectEvent((event: InputEvent) => insert(event, event.data));
  useEffect(() => {
    const element = input.current;
    const listener = (event: InputEvent): void => onBeforeInput(event);
    element?.addEventListener("beforeinput", listener);
    return () => element?.removeEventListener("beforeinput", listener);
  }, []);

  return (
    <div className="relative flex min-w-0 flex-1 items-center">
      <Search size={16} className="pointer-events-none absolute left-3.5 text-muted" />
      <input
        aria-label={label}
        ref={input}
        placeholder={lines > 1 ? "Type to start again" : label}
        value={lines > 1 ? "" : typed.query}
        onPaste={(event) => insert(event.nativeEvent, event.clipboardData.getData("text"))}
        onChange={({ target: { value }, nativeEvent }) => {
          const isInserted = /^insertFrom/.test((nativeEvent as InputEvent).inputType);
          const wasPasted = typed.isPaste === true && lines === 1 && value.length > 1;
          onType({ query: value, isPaste: isInserted || wasPasted || undefined });
        }}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        // Below 16 px a phone zooms in on the field.
        className={clsx(
          "w-full min-w-0 pr-3 text-[16px]",
          lines > 1 ? "pl-52" : "pl-10",
          className,
        )}
        {...rest}
      />
      {lines > 1 && (
        <button
          type="button"
          title="Clear"
          className="control absolute left-10 text-sm"
          onClick={() => {
            onType({ query: "" });
            input.current?.focus();
          }}
        >
          {plural(lines, "pasted line")} <X size={13} className="text-muted" />
        </button>
      )}
    </div>
  );
}

interface DescriptionsToggleProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function DescriptionsToggle({ checked, onChange }: DescriptionsToggleProps): ReactNode {
  return (
    <label className="flex cursor-pointer items-center gap-1.5 whitespace-nowrap">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      Also search descriptions
    </label>
  );
}
