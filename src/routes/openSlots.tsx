import { lazy, type ReactNode } from "react";
import { useDroppedFiles } from "../features/open/useDroppedFiles";
import { Slot } from "../parts/Slot";
import { Section } from "../ui/Section";

const OpenPanel = lazy(async () => ({
  default: (await import("../features/open/OpenPanel")).OpenPanel,
}));
const OpenDialog = lazy(async () => ({
  default: (await import("../features/open/OpenDialog")).OpenDialog,
}));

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
      <Slot>
        <OpenDialog files={files} onClose={forget} />
      </Slot>
    )
  );
}
