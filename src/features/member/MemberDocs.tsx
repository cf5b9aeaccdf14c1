import type { ReactNode } from "react";
import type { Member } from "../../model/member";
import { proseIn, type Language } from "../../model/prose";
import { Markdown } from "../../parts/Markdown";
import { Section } from "../../ui/Section";
import { Deprecation } from "./Deprecation";
import { Fact, Facts } from "./Facts";

interface MemberDocsProps {
  member: Member;
  language: Language;
}

export function MemberFacts({ member }: { member: Member }): ReactNode {
  const { token, terraformName, aliases, overlay, positional } = member;
  return (
    <Facts>
      <Fact name="Token">
        <code>{token}</code>
      </Fact>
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
      {member.kind === "resource" && (
        <Fact name="Also outputs">
          <code>{member.role === "component" ? "urn" : "id, urn"}</code>
        </Fact>
      )}
    </Facts>
  );
}

export function MemberDocs({ member, language }: MemberDocsProps): ReactNode {
  return (
    <>
      <Deprecation message={member.deprecated} />
      {member.description ? (
        <Markdown text={proseIn(member.description, language)} />
      ) : (
        <p className="text-muted">The provider does not describe this {member.kind}.</p>
      )}
      {member.importDocs && (
        <Section title="Import">
          <Markdown text={proseIn(member.importDocs, language)} />
        </Section>
      )}
    </>
  );
}
