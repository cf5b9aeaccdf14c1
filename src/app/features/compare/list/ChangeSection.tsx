import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import {
  foldTitle,
  type Section,
  type SectionName,
} from "../../../../compare/report/outlineReport";
import { sidesLabel, type Fold, type MemberRows } from "../../../../compare/report/rows";
import { messageOf } from "../../../../languages/messageOf";
import { groupBy } from "../../../../model/plainData";
import { ChangeMessage, SEVERITY_STYLES } from "../../../shared/changes";
import { useLanguage } from "../../../shared/language";
import { GuideLink } from "../../../shared/OutsideLink";
import { useMore } from "../../../shared/useMore";
import { useRestoredState } from "../../../ui/returning";
import { moduleInUrl } from "../filters";
import { MemberChanges, type Listing } from "./MemberChanges";

const FIRST_MEMBERS = 60;
const FIRST_FOLDS = 12;

function colourOf(name: SectionName): string {
  if (name === "direct") return "text-accent";
  return name === "ifRead" ? "" : SEVERITY_STYLES[name].text;
}

function Chevron({ open }: { open: boolean }): ReactNode {
  return <ChevronRight size={14} className={clsx("shrink-0 text-muted", open && "rotate-90")} />;
}

function ModuleGroups({
  listing,
  members,
}: {
  listing: Listing;
  members: MemberRows[];
}): ReactNode {
  const language = useLanguage();
  const [shown, more] = useMore(listing.name, members, FIRST_MEMBERS, "member");
  const modules = groupBy(shown, ({ sample }) => sample.module);
  return (
    <>
      {[...modules].map(([module, groups]) => (
        <div
          key={module}
          data-anchor
          className="relative border-t py-1.5 [contain-intrinsic-size:auto_5rem] [content-visibility:auto]"
        >
          <h3 className="sr-only">{moduleInUrl(module)}</h3>
          <ul className="space-y-1">
            {groups.map((group) => (
              <MemberChanges
                key={`${group.sample.severity} ${group.owner}`}
                listing={listing}
                group={group}
                language={language}
              />
            ))}
          </ul>
        </div>
      ))}
      {more && <div className="border-t px-2 py-1">{more}</div>}
    </>
  );
}

function FoldRow({ listing, fold }: { listing: Listing; fold: Fold }): ReactNode {
  const language = useLanguage();
  const name = `${listing.name} ${fold.key}`;
  const [open, setOpen] = useRestoredState(name, false);
  return (
    <div className="border-t">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="flex w-full items-start gap-1.5 px-2 py-2 text-left text-sm wrap-anywhere *:first:mt-0.75 hover:bg-hover"
      >
        <Chevron open={open} />
        <span>
          <span className="font-medium">
            <ChangeMessage text={foldTitle(fold, language)} />
          </span>
          : <ChangeMessage text={messageOf(fold.sample, language)} />{" "}
          <span className="text-xs text-muted">({sidesLabel(fold.sample)})</span>
        </span>
      </button>
      {fold.sample.guide && (
        <p className="-mt-2 pb-1 pl-7">
          <GuideLink url={fold.sample.guide} />
        </p>
      )}
      {open && (
        <div className="bg-panel">
          <ModuleGroups listing={{ ...listing, name }} members={fold.members} />
        </div>
      )}
    </div>
  );
}

interface ChangeSectionProps {
  placeOf: Listing["placeOf"];
  section: Section;
  startsOpen: boolean;
}

export function ChangeSection({ placeOf, section, startsOpen }: ChangeSectionProps): ReactNode {
  const { name, count, members } = section;
  const [chosen, setChosen] = useRestoredState<boolean | undefined>(`${name} is open`, undefined);
  const listing = { name, placeOf };
  const open = chosen ?? startsOpen;
  const [folds, moreFolds] = useMore(`${name} folds`, section.folds, FIRST_FOLDS, "shared change");
  return (
    <section aria-label={section.title} className="rounded-lg border">
      <h2 className={clsx("sticky top-0 z-10 bg-panel", open ? "rounded-t-lg" : "rounded-lg")}>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => setChosen(!open)}
          className="flex h-9 w-full items-center gap-1.5 rounded-lg px-2 font-semibold"
        >
          <Chevron open={open} />
          <span className={colourOf(name)}>{section.title}</span>{" "}
          <span className="text-sm font-normal text-muted">{count.toLocaleString("en-US")}</span>
        </button>
      </h2>
      {open && (
        <>
          {name === "ifRead" && (
            <p className="border-t px-2 py-1.5 text-xs text-muted">
              These outputs are no longer typed as always present. They count as breaking, but only
              code that reads one must change.
            </p>
          )}
          {folds.map((fold) => (
            <FoldRow key={fold.key} listing={listing} fold={fold} />
          ))}
          {moreFolds && <div className="border-t px-2 py-1">{moreFolds}</div>}
          <ModuleGroups listing={listing} members={members} />
        </>
      )}
    </section>
  );
}
