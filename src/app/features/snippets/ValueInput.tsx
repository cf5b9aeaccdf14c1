import clsx from "clsx";
import { useId, useState, type ReactNode } from "react";
import type { Control } from "../../../snippets/controls";

interface ValueInputProps {
  control: Control;
  label: string;
  /** What the reader has given, if anything. */
  given: string | undefined;
  /** What stands in the program until they do. */
  fallback: string | undefined;
  /** The id of the message that says what is wrong with it. */
  errorId: string | undefined;
  /** The empty text takes the value back. */
  onChange: (text: string) => void;
}

const BOX =
  "h-6 w-full min-w-0 truncate rounded border bg-page px-1.5 font-mono text-xs aria-invalid:border-warning";

/** No value of a provider's is a line break. */
const OTHER = "\n";

function TextInput({
  control,
  label,
  given,
  fallback,
  errorId,
  onChange,
}: ValueInputProps): ReactNode {
  // A value that lives in the URL comes back late, which would move the caret while typing.
  const [typed, setTyped] = useState<string>();
  const listId = useId();
  const { kind, node, offered, isInteger, holds } = control;
  const { min, max } = node.field.rules ?? {};
  const isNumber = kind === "number" && holds !== "map";
  return (
    <>
      <input
        {...(isNumber && { type: "number", min, max, step: isInteger ? 1 : "any" })}
        aria-label={label}
        aria-invalid={errorId !== undefined}
        aria-describedby={errorId}
        list={offered.length > 0 ? listId : undefined}
        placeholder={holds === "map" ? "key=value" : fallback}
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        value={typed ?? given ?? ""}
        onChange={({ target: { value } }) => {
          setTyped(value);
          onChange(value);
        }}
        onBlur={() => setTyped(undefined)}
        className={BOX}
      />
      <datalist id={listId}>
        {offered.map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </>
  );
}

/** The docs may list too few values, so unless the list is complete, another can be typed. */
function ChoiceInput(props: ValueInputProps): ReactNode {
  const { control, label, given, fallback, errorId, onChange } = props;
  const [isTyping, setIsTyping] = useState(false);
  if (isTyping) return <TextInput {...props} />;
  const value = given ?? (control.current === fallback ? fallback : undefined) ?? "";
  return (
    <select
      aria-label={label}
      aria-invalid={errorId !== undefined}
      aria-describedby={errorId}
      value={value}
      onChange={({ target }) =>
        target.value === OTHER ? setIsTyping(true) : onChange(target.value)
      }
      className={clsx(BOX, "px-0.5")}
    >
      {(value === "" || control.holds === "list") && <option value="">Choose…</option>}
      {[...new Set([...control.offered, value])].filter(Boolean).map((option) => (
        <option key={option} value={option}>
          {option}
        </option>
      ))}
      {!control.isComplete && <option value={OTHER}>Another value…</option>}
    </select>
  );
}

function Switch({ label, given, fallback, onChange }: ValueInputProps): ReactNode {
  const shown = (given ?? fallback)?.toLowerCase();
  const isOn = shown === "true";
  return (
    <button
      type="button"
      role="switch"
      aria-label={label}
      aria-checked={isOn}
      onClick={() => onChange(String(!isOn))}
      className="flex h-6 items-center gap-2 font-mono text-xs"
    >
      <span
        className={clsx(
          "flex h-4 w-7 rounded-full p-0.5",
          isOn ? "justify-end bg-accent" : "bg-muted",
        )}
      >
        <span className="size-3 rounded-full bg-page" />
      </span>
      <span aria-hidden>{shown}</span>
    </button>
  );
}

/** One value of a field, in the control that fits it. */
export function ValueInput(props: ValueInputProps): ReactNode {
  const { kind, holds } = props.control;
  if (kind === "secret")
    return <p className="text-xs leading-6 text-muted">A secret, read from config</p>;
  if (kind === "flag" && holds === "one") return <Switch {...props} />;
  return kind === "choice" && holds !== "map" ? (
    <ChoiceInput {...props} />
  ) : (
    <TextInput {...props} />
  );
}
