import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useEffect, useRef, useState, type ReactNode } from "react";
import type { MemberFile } from "../../../../format/manifest";
import { nearestNode, rootNodes } from "../../../../model/fieldTree";
import { proseIn, type Prose } from "../../../../model/prose";
import { typeTable } from "../../../../model/types";
import { excerpt } from "../../../../search/highlight";
import type { SearchResult } from "../../../../search/results";
import { objectQuery } from "../../../data/objects";
import { membersOf } from "../../../data/release";
import { Marked } from "./Marked";
import type { RowContext } from "./useRowContext";

function descriptionOf(
  { found, path }: SearchResult,
  { member, types }: MemberFile,
): Prose | undefined {
  if (!found) return member.description;
  return nearestNode(rootNodes(member, found.side), path, typeTable(types))?.field.description;
}

/** The index holds only words, so the text comes from the member's file once the row is in view. */
export function DescriptionExcerpt({
  result,
  context,
}: {
  result: SearchResult;
  context: RowContext;
}): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const [isInView, setIsInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setIsInView(entries.at(-1)?.isIntersecting ?? false),
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);

  const { kind, id } = result.owner;
  const file = kind === "type" ? undefined : membersOf(context.manifest).get(id)?.file;
  const { data } = useQuery({
    ...objectQuery<MemberFile>(file ?? ""),
    enabled: isInView && !!file,
  });
  const prose = data && descriptionOf(result, data);
  return (
    <span
      ref={ref}
      className={clsx("line-clamp-2 w-full text-xs text-muted", !result.found && "pl-6")}
    >
      {prose ? (
        <Marked pieces={excerpt(proseIn(prose, context.language), context.terms)} />
      ) : (
        "Matches in the description"
      )}
    </span>
  );
}
