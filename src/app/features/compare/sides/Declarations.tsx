import clsx from "clsx";
import { UnfoldVertical } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { NAMING } from "../../../../languages/naming";
import type { Language } from "../../../../model/language";
import type { Side } from "../../../../model/types";
import { compareText, plural } from "../../../../model/words/text";
import { declarationsOf } from "../../../../snippets/declarations";
import { useHighlighted } from "../../../data/useHighlighted";
import { TokenLine } from "../../../shared/CodeBlock";
import { useLanguage } from "../../../shared/language";
import { useUrlState } from "../../../shared/navigation/useUrlState";
import { useMore } from "../../../shared/useMore";
import { Segmented } from "../../../ui/choices";
import { UrlSwitch } from "../UrlSwitch";
import { alignLines, foldLines } from "./alignLines";
import type { MemberVersion } from "./useMemberPair";

const FIRST_DECLARATIONS = 25;

const SIDE_OPTIONS = [
  { value: "input", label: "Arguments" },
  { value: "output", label: "Results" },
] as const;

interface CodeCellProps {
  code: ReactNode;
  changed: boolean;
  isOld: boolean;
}

function CodeCell({ code, changed, isOld }: CodeCellProps): ReactNode {
  const edge = isOld && "md:border-r";
  if (code === undefined) return <div className={clsx("bg-panel max-md:hidden", edge)} />;
  const tint = isOld ? "bg-danger-soft/70" : "bg-success-soft/70";
  return (
    <div
      aria-hidden={isOld && !changed}
      className={clsx("flex min-h-5", edge, changed ? tint : isOld && "max-md:hidden")}
    >
      <span
        className={clsx(
          "w-5 shrink-0 text-center select-none",
          isOld ? "text-danger" : "text-success",
        )}
      >
        {changed && (isOld ? "−" : "+")}
      </span>
      <code className="min-w-0 pr-2 pl-[12ch] -indent-[12ch] whitespace-pre-wrap wrap-anywhere">
        {code}
      </code>
    </div>
  );
}

/** Plain lines at once, coloured ones when the worker has made them. */
function useLines(text: string, language: Language): (at: number | undefined) => ReactNode {
  const tokens = useHighlighted(text, language);
  const lines = text.split("\n");
  return (at) => {
    if (at === undefined) return undefined;
    return tokens?.[at] ? <TokenLine tokens={tokens[at]} /> : lines[at];
  };
}

interface DeclarationPairProps {
  before: string;
  after: string;
  language: Language;
  isWhole: boolean;
}

function DeclarationPair({ before, after, language, isWhole }: DeclarationPairProps): ReactNode {
  const [oldLine, newLine] = [useLines(before, language), useLines(after, language)];
  const [isOpened, setIsOpened] = useState(false);
  const pairs = useMemo(() => {
    const split = (text: string): string[] => (text === "" ? [] : text.split("\n"));
    return alignLines(split(before), split(after));
  }, [before, after]);
  return (
    <div className="border-b font-mono text-xs leading-5 last:border-b-0">
      {(isWhole || isOpened ? pairs : foldLines(pairs)).map((pair, at) =>
        typeof pair === "number" ? (
          <button
            key={at}
            type="button"
            onClick={() => setIsOpened(true)}
            className="flex h-6 w-full items-center gap-1.5 bg-panel pl-5 font-sans text-muted hover:bg-hover"
          >
            <UnfoldVertical size={12} />
            {pair} unchanged lines
          </button>
        ) : (
          <div key={at} className="grid md:grid-cols-2">
            <CodeCell code={oldLine(pair.before)} changed={pair.changed} isOld />
            <CodeCell code={newLine(pair.after)} changed={pair.changed} isOld={false} />
          </div>
        ),
      )}
    </div>
  );
}

function textsOf(
  { member, info, types }: MemberVersion,
  language: Language,
  side: Side,
): Map<string, string> {
  const declarations = member ? declarationsOf(member, { info, types, language, side }) : [];
  return new Map(declarations.map(({ id, text }) => [id, text.trimEnd()]));
}

interface DeclarationsProps {
  before: MemberVersion;
  after: MemberVersion;
  heads: ReactNode;
}

/** The classes or interfaces of a member and its types, old beside new. */
export function Declarations({ before, after, heads }: DeclarationsProps): ReactNode {
  const language = useLanguage();
  const [params, update] = useUrlState();
  const side = params.side === "output" ? "output" : "input";
  const all = useMemo(() => {
    const [olds, news] = [textsOf(before, language, side), textsOf(after, language, side)];
    const ids = [...new Set([...olds.keys(), ...news.keys()])].sort(compareText);
    return ids.map((id) => ({ id, before: olds.get(id) ?? "", after: news.get(id) ?? "" }));
  }, [before, after, language, side]);
  const changed = all.filter((pair) => pair.before !== pair.after);
  const showsAll = params.unchanged === "show" || changed.length === 0;
  const [shown, more] = useMore(
    "declarations",
    showsAll ? all : changed,
    FIRST_DECLARATIONS,
    "declaration",
  );
  return (
    <>
      <div className="top-0 z-10 bg-page md:sticky">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2 text-sm">
          <Segmented
            label="Side"
            options={SIDE_OPTIONS}
            value={side}
            onChange={(chosen) => update({ side: chosen }, { replace: true })}
          />
          <span className="mr-auto text-muted">
            Changed: {changed.length} of{" "}
            {plural(all.length, `${NAMING[language].title} declaration`)}
          </span>
          {changed.length > 0 && (
            <UrlSwitch name="unchanged" on="show">
              Unchanged
            </UrlSwitch>
          )}
        </div>
        {heads}
      </div>
      <div className="overflow-clip rounded-b-lg border border-t-0">
        {shown.map(({ id, ...texts }) => (
          <DeclarationPair key={id} {...texts} language={language} isWhole={showsAll} />
        ))}
      </div>
      {more}
    </>
  );
}
