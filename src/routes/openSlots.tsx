import type { ReactNode } from "react";

/** A `Section` on the home page, for opening a schema file. */
export const OpenSchemaSlot: () => ReactNode = () => null;
