import { Download } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { jsonReport } from "../../../../compare/report/jsonReport";
import { markdownReport } from "../../../../compare/report/markdownReport";
import type { Comparison } from "../../../../model/changes/comparison";
import { CopyButton } from "../../../ui/CopyButton";

function download(comparison: Comparison, extension: string, text: string): void {
  const link = document.createElement("a");
  const name = [comparison.package, comparison.from, "to", comparison.to].join("-");
  link.download = `${name.replace(/[^\w.-]+/g, "_")}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text]));
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The same reports as the CLI's, of the changes given. */
export function ExportButtons({ comparison }: { comparison: Comparison }): ReactNode {
  // The copy button holds its text ready, which is worth making only once it is reached for.
  const [isWanted, setIsWanted] = useState(false);
  const markdown = useMemo(
    () => (isWanted ? markdownReport(comparison) : ""),
    [isWanted, comparison],
  );
  const formats = [
    {
      name: "Markdown",
      extension: "md",
      text: () => markdownReport(comparison, { limit: Infinity }),
    },
    { name: "JSON", extension: "json", text: () => `${[...jsonReport(comparison)].join("\n")}\n` },
  ];
  return (
    <div
      role="group"
      aria-label="Export"
      onPointerDown={() => setIsWanted(true)}
      onFocus={() => setIsWanted(true)}
      className="flex gap-1.5"
    >
      <CopyButton text={markdown} label="Copy as Markdown">
        Copy
      </CopyButton>
      {formats.map(({ name, extension, text }) => (
        <button
          key={name}
          type="button"
          aria-label={`Export ${name}`}
          onClick={() => download(comparison, extension, text())}
          className="control"
        >
          <Download size={13} className="text-muted" />
          {name}
        </button>
      ))}
    </div>
  );
}
