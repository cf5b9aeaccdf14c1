import type { ReactNode } from "react";
import type { Member } from "../../model/member";
import { Fact, Facts } from "./Facts";

export function MemberFacts({ member }: { member: Member }): ReactNode {
  const { terraformName, aliases, overlay, positional } = member;
  if (!(terraformName ?? aliases ?? overlay ?? positional)) return null;
  return (
    <Facts>
      {terraformName && (
        <Fact name="Terraform">
          <code>{terraformName}</code>
        </Fact>
      )}
      {aliases && (
        <Fact name="Aliases">
          <code className="line-clamp-6" title={aliases.join("\n")}>
            {aliases.join(", ")}
          </code>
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
