import { lazy, type ReactNode } from "react";
import type { MemberSubject, TypeSubject } from "../parts/subject";

// The generator stays out of the bundle that a cold deep link waits for.

export const SnippetSlot = lazy(async () => ({
  default: (await import("../features/snippets/SnippetPanel")).SnippetPanel,
}));

export const GeneratedExampleSlot = lazy(async () => ({
  default: (await import("../features/snippets/GeneratedExample")).GeneratedExample,
}));

const MemberDeclarations = lazy(async () => ({
  default: (await import("../features/snippets/MemberDeclarations")).MemberDeclarations,
}));

const TypeDeclarations = lazy(async () => ({
  default: (await import("../features/snippets/TypeDeclarations")).TypeDeclarations,
}));

export function DeclarationsSlot(subject: MemberSubject | TypeSubject): ReactNode {
  return "member" in subject ? (
    <MemberDeclarations {...subject} />
  ) : (
    <TypeDeclarations {...subject} />
  );
}
