import clsx from "clsx";
import { UnfoldVertical } from "lucide-react";
import { memo, type ReactNode } from "react";
import { sameText } from "../../../../../compare/aspects/compareDocs";
import { messageOf } from "../../../../../languages/messageOf";
import { fieldName, spellPath } from "../../../../../languages/names";
import { typeText, type TypeTextContext } from "../../../../../languages/typeText";
import { nearestNode, rootNodes, type FieldNode } from "../../../../../model/fieldTree";
import { BASE_LANGUAGE, type Language } from "../../../../../model/language";
import { sameData } from "../../../../../model/plainData";
import { proseIn } from "../../../../../model/prose";
import { effectiveType, knowsIntegers } from "../../../../../model/rules/nodeFacts";
import { replacementMark } from "../../../../../model/rules/replacementWords";
import { isRequiredIn } from "../../../../../model/types";
import { plural } from "../../../../../model/words/text";
import { ChangeMessage, SeverityBadge } from "../../../../shared/changes";
import { ProjectBadge, FieldType } from "../../../../shared/fields/rowParts";
import { AppLink } from "../../../../shared/navigation/AppLink";
import type { Place } from "../../../../shared/navigation/places";
import { NodeBadges } from "../../../../shared/fields/NodeBadges";
import { GuideLink } from "../../../../shared/OutsideLink";
import { Badge } from "../../../../ui/Badge";
import { Breakable } from "../../../../ui/layout";
import type { FieldLine, GapLine, Line, OptionLine } from "./alignTrees";
import type { MarkedFinding } from "./markFindings";
import { StackMark } from "../StackMark";
import { Margin, TreeCell, VERSIONS, type Version } from "./TreeCell";
import type { MemberVersion } from "../useMemberPair";
import { WordDiff } from "../WordDiff";

export interface LineView {
  contexts: Record<Version, TypeTextContext>;
  versions: Record<Version, MemberVersion>;
  /** The top of each version's own tree. */
  roots: Record<Version, FieldNode[]>;
  /** The languages in which both versions have their own prose. */
  proseLanguages: Language[];
  /** The paths that the user's project sets. */
  projectPaths: ReadonlySet<string>;
  placeOf: (line: FieldLine) => Place;
}

/** A line's field as its version's own page has it, with the rules of its path. */
function nodeOf(line: FieldLine, view: LineView, version: Version): FieldNode | undefined {
  const field = line[version];
  if (!field) return undefined;
  const { types, side } = view.contexts[version];
  const path = version === "before" ? line.path : line.newPath;
  const node = nearestNode(view.roots[version], path, types);
  // A union's options are merged in a node, and stand apart here.
  if (node?.path === path) return { ...node, field: { ...field, rules: node.field.rules } };
  return rootNodes({ inputs: [field], outputs: [field] }, side)[0];
}

interface FieldTextProps {
  node: FieldNode;
  view: LineView;
  version: Version;
}

function typeContext({ node, view, version }: FieldTextProps): TypeTextContext {
  const { knows } = view.versions[version].info;
  return { ...view.contexts[version], knowsIntegers: knowsIntegers(node, knows) };
}

function FieldText(props: FieldTextProps): ReactNode {
  const { node } = props;
  const { member, info, types } = props.view.versions[props.version];
  const context = typeContext(props);
  return (
    <>
      <span className="max-w-full shrink-0 font-mono text-sm wrap-anywhere">
        <Breakable>{fieldName(node.field, context.language) || "result"}</Breakable>
      </span>{" "}
      <FieldType type={effectiveType(node)} context={context} elide className="max-w-full" />{" "}
      <NodeBadges {...{ node, info, types }} owner={member} language={context.language} />
    </>
  );
}

/** What `FieldText` shows, to tell whether the two versions' rows read alike. */
function rowFacts(props: FieldTextProps): unknown[] {
  const { node } = props;
  const { member, info, types } = props.view.versions[props.version];
  const context = typeContext(props);
  const { field } = node;
  return [
    ...[field.name, typeText(effectiveType(node), context), isRequiredIn(context.language, field)],
    ...[field.deprecated !== undefined, !!field.secret, !!node.outputOnly],
    replacementMark(node, member, types, info.knows)?.label,
  ];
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
  const [old, next] = VERSIONS.map((version) => {
    const node = nodeOf(line, view, version);
    return node && { node, view, version };
  });
  // A changed default or a guide's note leaves the row as it was, so only its note tells of it.
  const isMarked =
    !old ||
    !next ||
    (findings.some(({ severity, kind }) => severity !== "docs" && kind !== "guide-note") &&
      !sameData(rowFacts(old), rowFacts(next)));
  const texts = { before: old && <FieldText {...old} />, after: next && <FieldText {...next} /> };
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
        {VERSIONS.map((version) => (
          <TreeCell key={version} line={line} version={version} isMarked={isMarked}>
            {line[version] && (
              <>
                {texts[version]}{" "}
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
          {VERSIONS.map((version) => (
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
      {VERSIONS.map((version) => (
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
