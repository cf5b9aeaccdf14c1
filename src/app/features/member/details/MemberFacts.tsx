import { useMemo, type ReactNode } from "react";
import { evidenceLabel } from "../../../../languages/factSheet";
import { TRIGGER_WORDS } from "../../../../model/rules/replacementWords";
import { replacingInputs } from "../../../../model/rules/replacingInputs";
import { registryLinks } from "../../../../model/words/registryLinks";
import { latestVersion } from "../../../data/release";
import { OutsideLink } from "../../../shared/OutsideLink";
import type { MemberSubject } from "../../../shared/subject";
import { Breakable } from "../../../ui/layout";
import { Fact, Facts, Source } from "./Facts";
import { PathLinks } from "./PathLinks";

function ReplacedBy({ member, types, manifest: { info } }: MemberSubject): ReactNode {
  const { groups, caveats } = useMemo(
    () => replacingInputs(member, types, info.knows),
    [member, types, info],
  );
  return (
    <Fact name="Replaced by">
      {groups.map(({ trigger, from, nodes }, at) => {
        const { heading, label } = TRIGGER_WORDS[trigger];
        const source = evidenceLabel(from, info);
        return (
          <div key={trigger + from} className="mb-1">
            {trigger !== "always" && <span className="text-muted">{heading}: </span>}
            <PathLinks
              name={`Inputs ${trigger === "always" ? "that replace it" : `marked "${label}"`}, from ${source}`}
              paths={nodes.map(({ path }) => path)}
            />
            {groups[at + 1]?.from !== from && <Source>{source}</Source>}
          </div>
        );
      })}
      {caveats.join(" ")}
    </Fact>
  );
}

export function MemberFacts(subject: MemberSubject): ReactNode {
  const { member, manifest } = subject;
  const { terraformName, overlay, positional } = member;
  const links = registryLinks(member, manifest.info, latestVersion(subject.release.pkg)?.version);
  return (
    <Facts>
      {member.kind === "resource" && !member.role && <ReplacedBy {...subject} />}
      {terraformName && (
        <Fact name="Terraform">
          <code>
            <Breakable>{terraformName}</Breakable>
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
      {links.length > 0 && (
        <Fact name="Elsewhere">
          <span className="-my-0.5 flex flex-wrap gap-x-3 leading-6">
            {links.map((link) => (
              <OutsideLink key={link.url} {...link} />
            ))}
          </span>
        </Fact>
      )}
    </Facts>
  );
}
