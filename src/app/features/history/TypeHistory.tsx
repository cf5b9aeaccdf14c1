import { useMemo, type ReactNode } from "react";
import type { MemberFile } from "../../../format/manifest";
import { joinPath } from "../../../model/ids";
import { typeTable } from "../../../model/types";
import { useObject } from "../../data/objects";
import { membersOf, type ListedMember } from "../../data/release";
import type { TypeSubject } from "../../shared/subject";
import { pathsToType } from "../../shared/fields/typeRoutes";
import { Breakable } from "../../ui/layout";
import { HistoryList } from "./HistorySection";
import { traceField, traceType } from "./traceHistory";

function HistoryAt({
  release,
  type,
  node,
  listed,
}: TypeSubject & { listed: ListedMember }): ReactNode {
  const file = useObject<MemberFile>(listed.file);
  const place = useMemo(
    () => pathsToType(file.member, type.id, typeTable(file.types)).nodes[0],
    [file, type],
  );
  if (!place) return null;
  return (
    <HistoryList
      release={release}
      member={file.member}
      node={{ side: node?.side ?? place.side, path: joinPath(place.path, node?.path ?? "") }}
      trace={node ? traceField : traceType}
      note={
        <p className="mb-2 text-xs wrap-anywhere text-muted">
          As it stands at{" "}
          <code>
            <Breakable>{`${listed.id}.${place.path}`}</Breakable>
          </code>
        </p>
      }
    />
  );
}

/** Versions are compared by path, so a type's history is that of the first place that holds it. */
export function TypeHistory({
  usedBy,
  ...subject
}: TypeSubject & { usedBy: readonly string[] }): ReactNode {
  const listed = membersOf(subject.manifest).get(usedBy[0] ?? "");
  return listed && <HistoryAt {...subject} listed={listed} />;
}
