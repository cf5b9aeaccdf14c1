import type { ReactNode } from "react";
import type { Member } from "../../../../model/member";
import { Markdown } from "../../../shared/Markdown";
import { Notice } from "../../../ui/messages";

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return (
    <dl className="grid grid-cols-[6rem_minmax(0,1fr)] gap-x-3 gap-y-1.5 text-sm">{children}</dl>
  );
}

interface FactProps {
  name: string;
  /** Stated in prose, which is less certain than the schema. */
  fromDocs?: boolean;
  children: ReactNode;
}

export function Fact({ name, fromDocs, children }: FactProps): ReactNode {
  return (
    <>
      <dt className="text-muted">{name}</dt>
      <dd className="wrap-anywhere [&_code]:text-xs">
        {children}{" "}
        {fromDocs && <span className="text-xs whitespace-nowrap text-muted">from the docs</span>}
      </dd>
    </>
  );
}

export function Deprecation({ message }: { message: string | undefined }): ReactNode {
  if (message === undefined) return null;
  return (
    <Notice tone="warning">
      <Markdown text={`**Deprecated.** ${message}`} />
    </Notice>
  );
}

export function MemberFacts({ member }: { member: Member }): ReactNode {
  const { terraformName, overlay, positional } = member;
  if (!(terraformName ?? overlay ?? positional)) return null;
  return (
    <Facts>
      {terraformName && (
        <Fact name="Terraform">
          <code>{terraformName}</code>
        </Fact>
      )}

      {overlay && (
        <Fact name="Hand-written">
          {overlay.languages
            ? `Only for ${overlay.languages.join(", ")}.`
            : "Its SDKs may differ from the schema."}
        </Fact>
      )}
      {positional && (
        <Fact name="Order">
          <code>{positional.join(", ")}</code>
        </Fact>
      )}
    </Facts>
  );
}
