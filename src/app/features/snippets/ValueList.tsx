import { X } from "lucide-react";
import { Fragment, useEffect, useId, useRef, type ReactNode } from "react";
import { fieldName, spellPath } from "../../../languages/names";
import { itemAddress, itemIndex, lastName, splitId } from "../../../model/ids";
import type { Control } from "../../../snippets/controls";
import type { Shortfall } from "../../../snippets/writeSnippet";
import { useLanguage } from "../../shared/language";
import { Markdown } from "../../shared/markdown/Markdown";
import type { ProgramEdits } from "../../shared/programEdits";
import { ValueInput } from "./ValueInput";

interface ValueListProps {
  controls: Control[];
  edits: ProgramEdits;
  /** Those that concern one of the controls alone. */
  faults: Shortfall[];
  /** `changed` is the field that got another value. */
  onEdit: (edits: ProgramEdits, changed?: Control) => void;
}

function ValueRow({
  control,
  controls,
  edits,
  faults,
  onEdit,
}: ValueListProps & { control: Control }): ReactNode {
  const { node, address: path, holds, current, refersTo } = control;
  const { field, parent } = node;
  const [language, errorId] = [useLanguage(), useId()];
  const label = spellPath(path, language);
  const isAmbiguous = controls.some(
    (other) => other !== control && other.node.field.name === field.name,
  );
  const { list = "" } = control;
  const hasSecondItem =
    list !== "" && controls.some(({ address }) => address.startsWith(`${list}[`));
  const context = hasSecondItem
    ? `${lastName(list)}[${itemIndex(path, list)}]`
    : isAmbiguous && parent?.field.name;
  const given = edits.values.filter((value) => value.path === path).map(({ text }) => text);
  const errors = faults.filter(({ paths }) => paths[0] === path).map(({ message }) => message);
  const isTicked = edits.ticked.includes(path);
  const withTick = isTicked ? edits.ticked : [...edits.ticked, path];

  const give = (at: number, text: string): void => {
    const texts = (holds === "one" ? [text] : given.toSpliced(at, 1, text)).filter(Boolean);
    const values = [
      ...edits.values.filter((value) => value.path !== path),
      ...texts.map((one) => ({ path, text: one })),
    ];
    const isReference = texts.some((one) => control.offered.includes(one) && one.startsWith("<"));
    const created = edits.created.filter((other) => other !== path || isReference);
    onEdit({ ticked: withTick, values, created }, control);
  };
  const create = (isOn: boolean): void => {
    const others = edits.created.filter((other) => other !== path);
    onEdit({ ...edits, ticked: withTick, created: isOn ? [...others, path] : others });
  };
  // A list always has one more box, for its next item.
  const slots = holds === "one" ? [given.at(-1)] : [...given, undefined];

  return (
    <li
      data-address={path}
      className="grid grid-cols-[minmax(0,5fr)_minmax(0,6fr)_1.5rem] items-start gap-x-2"
    >
      <span title={label} className="py-1 font-mono text-xs wrap-anywhere">
        {context && <span className="text-muted">{spellPath(context, language)} </span>}
        {fieldName(field, language)}
      </span>
      <div className="flex min-w-0 items-start gap-2">
        <div className="flex min-w-0 flex-1 flex-col gap-1">
          {slots.map((text, at) => (
            <ValueInput
              key={at}
              control={control}
              label={at === 0 ? `Value of ${label}` : `Value ${at + 1} of ${label}`}
              given={text}
              fallback={
                at > 0
                  ? "Add another"
                  : (current ?? (control.kind === "choice" ? undefined : "from config"))
              }
              errorId={errors.length > 0 ? errorId : undefined}
              onChange={(changed) => give(at, changed)}
            />
          ))}
        </div>
        {refersTo !== undefined && (
          <label
            title={`Add a ${splitId(refersTo).name} to the program`}
            className="flex h-6 shrink-0 items-center gap-1 text-xs"
          >
            <input
              type="checkbox"
              aria-label={`Create the ${splitId(refersTo).name} of ${label}`}
              checked={edits.created.includes(path)}
              onChange={({ target }) => create(target.checked)}
              className="accent-accent"
            />
            Create
          </label>
        )}
      </div>
      {isTicked && (
        <button
          type="button"
          aria-label={`Untick ${label}`}
          onClick={() =>
            onEdit({ ...edits, ticked: edits.ticked.filter((other) => other !== path) })
          }
          className="grid size-6 place-items-center rounded text-muted hover:bg-hover hover:text-ink"
        >
          <X size={13} />
        </button>
      )}
      {errors.length > 0 && (
        <div id={errorId} role="status" className="col-span-full text-warning">
          <Markdown text={errors.join(" ")} className="text-xs" />
        </div>
      )}
    </li>
  );
}

/** Gives a list of blocks another item, with the fields of its last. */
function AddItem({ list, controls, edits, onEdit }: ValueListProps & { list: string }): ReactNode {
  const language = useLanguage();
  const add = (): void => {
    const within = controls.map(({ address }) => address).filter((one) => isWithin(one, list));
    const index = Math.max(...within.map((address) => itemIndex(address, list)));
    const last = within.filter((address) => itemIndex(address, list) === index);
    const next = last.map((address) =>
      address.replace(itemAddress(list, index), () => itemAddress(list, index + 1)),
    );
    onEdit({ ...edits, ticked: [...new Set([...edits.ticked, ...last, ...next])] });
  };
  return (
    <li>
      <button type="button" className="link text-xs" onClick={add}>
        Add an item to {spellPath(lastName(list), language)}
      </button>
    </li>
  );
}

const isWithin = (address: string, list: string): boolean =>
  address.startsWith(`${list}.`) || address.startsWith(`${list}[`);

/** A row for each of a program's values. It scrolls, so that the code beneath stays in view. */
export function ValueList(props: ValueListProps): ReactNode {
  const { controls } = props;
  const box = useRef<HTMLUListElement>(null);
  const seen = useRef<Set<string | undefined>>(undefined);
  useEffect(() => {
    // A new row comes into view. Only the list scrolls, so that the page stays where it is.
    const rows = [...(box.current?.querySelectorAll<HTMLElement>("[data-address]") ?? [])];
    const added = rows.find(({ dataset }) => seen.current?.has(dataset.address) === false);
    seen.current = new Set(rows.map(({ dataset }) => dataset.address));
    if (added && !document.activeElement?.closest("[data-address]"))
      box.current?.scrollTo(0, added.offsetTop);
  });
  const lists = [...new Set(controls.flatMap(({ list }) => list ?? []))];
  const lastOf = (list: string): Control | undefined =>
    controls.findLast(({ address }) => isWithin(address, list));
  return (
    <ul
      ref={box}
      aria-label="Values"
      className="relative -m-0.5 max-h-45 space-y-1 overflow-y-auto p-0.5 wide:max-h-[35vh]"
    >
      {controls.map((control) => (
        <Fragment key={control.address}>
          <ValueRow control={control} {...props} />
          {lists
            .filter((list) => lastOf(list) === control)
            .sort((a, b) => b.length - a.length)
            .map((list) => (
              <AddItem key={list} list={list} {...props} />
            ))}
        </Fragment>
      ))}
    </ul>
  );
}
