import { type ReactNode } from "react";
import type { Release } from "../data/release";
import { useDroppedFiles } from "../features/open/useDroppedFiles";
import { Deferred } from "../shared/loading/Deferred";
import { lazyPart } from "../shared/loading/lazyPart";
import { useUrlState } from "../shared/navigation/useUrlState";
import type { MemberSubject, TypeSubject } from "../shared/subject";
import { Section } from "../ui/layout";
import { usePathParams } from "./params";

const FIRST_RELEASES = 6;

const Timeline = lazyPart(async () => (await import("../features/history/Timeline")).Timeline);
const MissingMember = lazyPart(
  async () => (await import("../features/history/MissingMember")).MissingMember,
);

/** A `Section` in the right column: the history of the selected field, else of the member. */
export const HistorySlot = lazyPart(
  async () => (await import("../features/history/HistorySection")).HistorySection,
);

export const TypeHistorySlot = lazyPart(
  async () => (await import("../features/history/TypeHistory")).TypeHistory,
);

/** In the notice of a linked field that this version lacks: when it went, or what it is called. */
export const MissingFieldSlot = lazyPart(
  async () => (await import("../features/history/MissingField")).MissingField,
);

/** A `Section` on the package's overview: its releases, linking to the comparisons. */
export function TimelineSlot({ release: { pkg, entry } }: { release: Release }): ReactNode {
  if (pkg.versions.length < 2) return null;
  return <Timeline pkg={pkg} current={entry.version} first={FIRST_RELEASES} />;
}

/** On the page of a member that this version lacks: where it is, or what it was called. */
export function MissingMemberSlot({ release, id }: { release: Release; id: string }): ReactNode {
  const [params] = useUrlState();
  const kind = usePathParams().kinds === "functions" ? "function" : "resource";
  return <MissingMember release={release} id={id} kind={kind} params={params} />;
}

const OpenPanel = lazyPart(async () => (await import("../features/open/OpenPanel")).OpenPanel);
const OpenDialog = lazyPart(async () => (await import("../features/open/OpenPanel")).OpenDialog);

/** A `Section` on the home page, for opening a schema file. */
export function OpenSchemaSlot(): ReactNode {
  return (
    <Section title="Open your own schema">
      <OpenPanel />
    </Section>
  );
}

/** Takes a schema that is dropped on any page. It shows and loads nothing until then. */
export function SchemaDropSlot(): ReactNode {
  const [files, forget] = useDroppedFiles();
  return (
    files && (
      <Deferred>
        <OpenDialog files={files} onClose={forget} />
      </Deferred>
    )
  );
}

// The generator stays out of the bundle that a cold deep link waits for.

export const SnippetSlot = lazyPart(
  async () => (await import("../features/snippets/SnippetPanel")).SnippetPanel,
);

export const GeneratedExampleSlot = lazyPart(
  async () => (await import("../features/snippets/GeneratedExample")).GeneratedExample,
);

const MemberDeclarations = lazyPart(
  async () => (await import("../features/snippets/Declarations")).MemberDeclarations,
);

const TypeDeclarations = lazyPart(
  async () => (await import("../features/snippets/Declarations")).TypeDeclarations,
);

export function DeclarationsSlot(subject: MemberSubject | TypeSubject): ReactNode {
  return "member" in subject ? (
    <MemberDeclarations {...subject} />
  ) : (
    <TypeDeclarations {...subject} />
  );
}

export const ExamplesSlot = lazyPart(
  async () => (await import("../features/examples/ExamplesTab")).ExamplesTab,
);

export const FieldUsageSlot = lazyPart(
  async () => (await import("../features/examples/FieldUsage")).FieldUsage,
);

export const ReferencesSlot = lazyPart(
  async () => (await import("../features/examples/MemberReferences")).MemberReferences,
);
