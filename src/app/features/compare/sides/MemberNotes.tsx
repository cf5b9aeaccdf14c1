import { useState, type ReactNode } from "react";
import { sameText } from "../../../../compare/aspects/compareDocs";
import { ownerOf, sidesLabel, toRows } from "../../../../compare/report/rows";
import { messageOf } from "../../../../languages/messageOf";
import type { DocsPart } from "../../../../model/changes/statements";
import { BASE_LANGUAGE, type Language } from "../../../../model/language";
import type { Member } from "../../../../model/member";
import { joinExamples, proseIn, type Prose } from "../../../../model/prose";
import { ChangeMessage, SeverityBadge } from "../../../shared/changes";
import { GuideLink } from "../../../shared/OutsideLink";
import { StackMark } from "./StackMark";
import type { MemberPair } from "./useMemberPair";
import { WordDiff } from "./WordDiff";

const TEXTS: { title: DocsPart; isCode?: boolean; of: (member: Member) => Prose | undefined }[] = [
  { title: "description", of: ({ description }) => description },
  { title: "deprecation message", of: ({ deprecated }) => ({ text: deprecated ?? "" }) },
  { title: "examples", isCode: true, of: ({ examples }) => joinExamples(examples) },
  { title: "import docs", isCode: true, of: ({ importDocs }) => importDocs },
];

function DocsChange({
  before,
  after,
  language,
  parts,
}: {
  before: Member;
  after: Member;
  language: Language;
  parts: DocsPart[];
}): ReactNode {
  const [open, setOpen] = useState(false);
  const textOf = (prose: Prose | undefined): string => (prose ? proseIn(prose, language) : "");
  const texts = TEXTS.map((text) => ({
    ...text,
    before: textOf(text.of(before)),
    after: textOf(text.of(after)),
  }));
  const changed = texts.filter(
    (text) => parts.includes(text.title) && !sameText(text.before, text.after),
  );
  if (changed.length === 0) return null;
  return (
    <>
      {" "}
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)} className="link">
        {open ? "Hide" : "Show"} how
      </button>
      {open &&
        changed.map(({ title, of, ...text }) => (
          <div key={title} className="mt-2 rounded-lg border">
            <h2 className="caption px-3 py-1.5">{title}</h2>
            <WordDiff {...text} indent={<span className="w-3" />} />
          </div>
        ))}
    </>
  );
}

/** What changed in the member itself and in its methods, which the trees do not show. */
export function MemberNotes({
  pair,
  language,
}: {
  pair: MemberPair;
  language: Language;
}): ReactNode {
  const rows = toRows(
    pair.changes.filter(({ side, method }) => side === null || method !== undefined),
  );
  const [before, after] = [pair.before.member, pair.after.member];
  const proseLanguage = pair.comparison.evidence.knows.languages.includes(language)
    ? language
    : BASE_LANGUAGE;
  if (rows.length === 0) return null;
  return (
    <ul aria-label="Changes to the member" className="mt-3 space-y-1 text-sm wrap-anywhere">
      {rows.map((row, at) => (
        <li key={at}>
          <SeverityBadge severity={row.severity} />{" "}
          {row.method !== undefined && (
            <code className="font-mono text-xs">
              {ownerOf(row)}() {row.path} {row.sides.length > 0 && `(${sidesLabel(row)}) `}
            </code>
          )}
          <ChangeMessage text={messageOf(row, language)} /> <StackMark finding={row} />{" "}
          <GuideLink url={row.guide} />
          {row.says.what === "docsChanged" && row.method === undefined && before && after && (
            <DocsChange
              before={before}
              after={after}
              language={proseLanguage}
              parts={row.says.parts}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
