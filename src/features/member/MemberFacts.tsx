import type { ReactNode } from "react";
import type { Member } from "../../model/member";
import { Fact, Facts } from "./Facts";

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
