import type { ReactNode } from "react";
import { NAMING } from "../../../../languages/naming";
import type { Language } from "../../../../model/language";
import { proseIn } from "../../../../model/prose";
import type { EnumType } from "../../../../model/types";
import { Markdown } from "../../../shared/markdown/Markdown";
import { Badge } from "../../../ui/Badge";

export function EnumValues({ type, language }: { type: EnumType; language: Language }): ReactNode {
  return (
    <ul className="divide-y rounded-lg border text-sm wrap-anywhere">
      {type.values.map((entry, at) => {
        const { value, description, deprecated } = entry;
        const member = NAMING[language].enumMember(entry);
        return (
          <li key={at} className="px-3 py-1.5">
            <div className="flex flex-wrap items-baseline gap-x-3">
              <code className="text-xs text-success">{JSON.stringify(value)}</code>
              {member && <code className="text-xs text-muted">{`${type.name}.${member}`}</code>}
              {deprecated !== undefined && <Badge tone="warning">deprecated</Badge>}
            </div>
            {description && (
              <Markdown text={proseIn(description, language)} className="text-muted" />
            )}
            {deprecated && <p className="text-warning">{deprecated}</p>}
          </li>
        );
      })}
    </ul>
  );
}
