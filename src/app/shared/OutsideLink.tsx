import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import type { Link } from "../../model/changes/comparison";

/** A link to another site. It may stand within a row that takes clicks itself. */
export function OutsideLink({ title, url }: Link): ReactNode {
  return (
    <a
      href={url}
      target="_blank"
      rel="noreferrer"
      onClick={(event) => event.stopPropagation()}
      className="link relative -my-0.5 inline-flex min-h-6 items-center gap-1 text-xs whitespace-nowrap"
    >
      {title}
      <ExternalLink size={11} />
    </a>
  );
}

export function GuideLink({ url }: { url: string | undefined }): ReactNode {
  return url && <OutsideLink title="Read the guide's note" url={url} />;
}
