import clsx from "clsx";
import { UnfoldVertical } from "lucide-react";
import { memo, type ReactNode } from "react";
import { sameText } from "../../../../compare/aspects/compareDocs";
import { messageOf } from "../../../../languages/messageOf";
import { fieldName, spellPath } from "../../../../languages/names";
import type { TypeTextContext } from "../../../../languages/typeText";
import { outputOnlyMarker } from "../../../../model/fieldTree";
import { BASE_LANGUAGE, type Language } from "../../../../model/language";
import type { Knowledge } from "../../../../model/package";
import { sameData } from "../../../../model/plainData";
import { proseIn } from "../../../../model/prose";
import { fieldReplacement } from "../../../../model/rules/nodeFacts";
import { fieldTrigger, markOf } from "../../../../model/rules/replacementWords";
import type { Field } from "../../../../model/types";
import { plural } from "../../../../model/words/text";
import { ChangeMessage, SeverityBadge } from "../../../shared/changes";
import { ProjectBadge, FieldBadges, FieldType } from "../../../shared/fields";
import { AppLink } from "../../../shared/navigation/AppLink";
import type { Place } from "../../../shared/navigation/places";
import { GuideLink } from "../../../shared/OutsideLink";
import { Badge } from "../../../ui/Badge";
import { Breakable } from "../../../ui/layout";
import type { FieldLine, GapLine, Line, OptionLine } from "./alignTrees";
import type { MarkedFinding } from "./markFindings";
import { StackMark } from "./StackMark";
import { Margin, TreeCell, type Version } from "./TreeCell";
import { WordDiff } from "./WordDiff";

export interface LineView {
  contexts: Record<Version, TypeTextContext>;
  knows: Record<Version, Knowledge>;
  inResource: boolean;
  /** The languages in which both versions have their own prose. */
  proseLanguages: Language[];
  /** The paths that the user's project sets. */
  projectPaths: ReadonlySet<string>;
  placeOf: (line: FieldLine) => Place;
}

interface FieldTextProps {
  field: Field;
  view: LineView;
  version: Version;
  depth: number;
}

function FieldText({ field, view, version, depth }: FieldTextProps): ReactNode {
  const context = view.contexts[version];
  const { side, language } = context;
  const outputOnly = side === "input" && outputOnlyMarker(field, depth > 1) !== undefined;
  const isSettable = side === "input" && view.inResource && !outputOnly;
  const replaces = markOf(
    isSettable
      ? fieldTrigger(field, fieldReplacement(field, view.knows[version]), context.types)
      : undefined,
  );
  return (
    <>
      <span className="max-w-full shrink-0 font-mono text-sm wrap-anywhere">
        <Breakable>{fieldName(field, language) || "result"}</Breakable>
      </span>{" "}
      <FieldType
        type={field.type}
        context={context}
        elide
        className="max-w-full min-w-8 truncate"
      />{" "}
      <FieldBadges {...{ field, side, outputOnly, language, replaces }} />
    </>
  );
}

interface ChangeLinkProps {
  to: Place;
  className: string;
  children: ReactNode;
}

/** The tree's own keys reach every change, so its links stay out of the tab order. */
function ChangeLink({ to, className, children }: ChangeLinkProps): ReactNode {
  return (
    <AppLink
      to={to}
      replace
      tabIndex={-1}
      onClick={(event) => event.stopPropagation()}
      className={className}
    >
      {children}
    </AppLink>
  );
}

interface NoteProps {
  finding: MarkedFinding;
  to: Place;
  language: Language;
  className: string;
}

function Note({ finding, to, language, className }: NoteProps): ReactNode {
  return (
    <div className={clsx("text-sm wrap-anywhere", className)}>
      <ChangeLink to={to} className="hover:underline">
        <SeverityBadge severity={finding.severity} />{" "}
        <ChangeMessage text={messageOf(finding, language)} />
      </ChangeLink>{" "}
      <StackMark finding={finding} /> <GuideLink url={finding.guide} />
    </div>
  );
}

/** "Added" or "Removed", and no more, which fits on the field's own line. */
function isBrief(finding: MarkedFinding): boolean {
  return !finding.guide && !finding.direct && !messageOf(finding).includes(" ");
}

/** A note of the upgrade guide is about behaviour: the field is declared as it was. */
const isVisibleChange = ({ severity, kind }: MarkedFinding): boolean =>
  severity !== "docs" && kind !== "guide-note";

function FieldRow({
  line,
  view,
  isSelected,
}: {
  line: FieldLine;
  view: LineView;
  isSelected: boolean;
}): ReactNode {
  const { before, after, findings, depth } = line;
  const isMarked = !before || !after || findings.some(isVisibleChange);
  const chosen = view.contexts.after.language;
  const language = view.proseLanguages.includes(chosen) ? chosen : BASE_LANGUAGE;
  const [was = "", is = ""] = [before, after].map(
    (field) => field?.description && proseIn(field.description, language),
  );
  const ofDocs = findings.find(({ kind }) => kind === "docs-changed");
  // Where the marked words show the change, a badge says enough.
  const isShownInWords = ofDocs !== undefined && !sameText(was, is);
  const told = findings.filter((finding) => finding !== ofDocs || !isShownInWords);
  const isInline = (!before || !after) && told.every(isBrief);
  const notes = told.map((finding, at) => (
    <Note
      key={at}
      finding={finding}
      to={view.placeOf(line)}
      language={view.contexts.after.language}
      className={isInline ? "shrink-0 md:ml-auto" : "py-1 pr-2"}
    />
  ));
  // A change is told beneath its field, in the last version that has it.
  const toldIn = after ? "after" : "before";
  const isGuaranteeNews =
    view.contexts.after.side === "output" && before && after && before.required !== after.required;
  const margin = <Margin depth={depth} />;
  return (
    <>
      <div className="grid md:grid-cols-2">
        {(["before", "after"] as const).map((version) => (
          <TreeCell key={version} line={line} version={version} isMarked={isMarked}>
            {line[version] && (
              <>
                <FieldText field={line[version]} view={view} version={version} depth={depth} />{" "}
                {view.projectPaths.has(line.path) && version === toldIn && <ProjectBadge />}{" "}
                {isGuaranteeNews && (
                  <Badge>{line[version].required ? "always present" : "may be absent"}</Badge>
                )}{" "}
                {version === "after" && isShownInWords && (
                  <ChangeLink to={view.placeOf(line)} className="flex shrink-0 md:ml-auto">
                    <Badge>docs changed</Badge>
                  </ChangeLink>
                )}
                {isInline && notes}
              </>
            )}
          </TreeCell>
        ))}
      </div>
      {!isInline && notes.length > 0 && (
        <div className="grid md:grid-cols-2">
          {(["before", "after"] as const).map((version) => (
            <div
              key={version}
              className={clsx(
                "flex",
                version === "before" && "md:border-r",
                version !== toldIn && "max-md:hidden",
                !line[version] && "bg-panel",
              )}
            >
              {margin}
              {version === toldIn && <div className="min-w-0">{notes}</div>}
            </div>
          ))}
        </div>
      )}
      {(isShownInWords || (isSelected && was + is !== "")) && (
        <WordDiff before={before && was} after={after && is} indent={margin} />
      )}
    </>
  );
}

function OptionRow({ line }: { line: OptionLine }): ReactNode {
  return (
    <div className="grid md:grid-cols-2">
      {(["before", "after"] as const).map((version) => (
        <TreeCell
          key={version}
          line={line}
          version={version}
          isMarked={!line.before || !line.after}
        >
          {line[version] && (
            <span className="truncate text-xs text-muted">
              as <span className="font-mono text-special">{line[version].name}</span>
            </span>
          )}
        </TreeCell>
      ))}
    </div>
  );
}

function GapRow({ line, view }: { line: GapLine; view: LineView }): ReactNode {
  const { language } = view.contexts.after;
  const names = line.names
    .slice(0, 12)
    .map((name) => (line.of === "field" ? spellPath(name, language) : name));
  return (
    <div className="flex h-6 bg-panel text-xs text-muted">
      <Margin depth={line.depth}>
        <UnfoldVertical size={12} />
      </Margin>
      <span className="min-w-0 self-center truncate pr-2 pl-0.5">
        {line.milder === 0
          ? plural(line.names.length, `unchanged ${line.of}`)
          : `${plural(line.names.length, `other ${line.of}`)}, ${line.milder} with milder changes`}
        <span className="ml-2 font-mono text-2xs">
          {" "}
          {names.join(", ")}
          {line.names.length > names.length && ", …"}
        </span>
      </span>
    </div>
  );
}

function AnyRow({
  line,
  view,
  isSelected,
}: {
  line: Line;
  view: LineView;
  isSelected: boolean;
}): ReactNode {
  switch (line.kind) {
    case "field":
      return <FieldRow line={line} view={view} isSelected={isSelected} />;
    case "option":
      return <OptionRow line={line} />;
    case "gap":
      return <GapRow line={line} view={view} />;
  }
}

const lookOf = (line: Line): unknown[] =>
  line.kind === "gap"
    ? [line.names.length, line.milder]
    : [line.open, line.inside, line.kind === "field" && line.findings.length];

/** Lines are made anew at each step through the tree, but under one key only these parts vary. */
export const TreeLine = memo(
  AnyRow,
  (a, b) =>
    a.view === b.view && a.isSelected === b.isSelected && sameData(lookOf(a.line), lookOf(b.line)),
);
