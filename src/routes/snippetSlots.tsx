import type { ReactNode } from "react";
import type { MemberSubject, TypeSubject } from "../parts/subject";

/** A `Section` in the right column. `pick` holds the ticked input paths. */
export const SnippetSlot: (props: MemberSubject & { pick: string[] }) => ReactNode = () => null;

/** The body of the Declarations tab. */
export const DeclarationsSlot: (props: MemberSubject | TypeSubject) => ReactNode = () => null;

/** At the top of the Examples tab, when the language is Python and no example has it. */
export const GeneratedExampleSlot: (props: MemberSubject) => ReactNode = () => null;
