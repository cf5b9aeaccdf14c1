import { useMemo, type ReactNode } from "react";
import { evidenceLabel } from "../../../../languages/factSheet";
import { TRIGGER_WORDS } from "../../../../model/rules/replacementWords";
import { replacingInputs, type ReplacingInputs } from "../../../../model/rules/replacingInputs";
import { registryLinks } from "../../../../model/words/registryLinks";
import { plural } from "../../../../model/words/text";
import { latestVersion } from "../../../data/release";
import { AppLink } from "../../../shared/navigation/AppLink";
import { usePathname, useUrlState } from "../../../shared/navigation/useUrlState";
import { OutsideLink } from "../../../shared/OutsideLink";
import type { MemberSubject } from "../../../shared/subject";
import { Breakable } from "../../../ui/layout";
import { Fact, Facts, Source } from "./Facts";
import { PathLinks } from "./PathLinks";

/** More names than this would crowd out the history, so they are counted, and the tree lists them. */
const MAX_NAMED = 5;

function ReplacingCount({ groups }: Pick<ReplacingInputs, "groups">): ReactNode {
  const pathname = usePathname();
  const [{ tab, side, method, field, filter, required, ...kept }] = useUrlState();
  const all = groups.flatMap(({ nodes }) => nodes).length;
  const always = groups.flatMap(({ trigger, nodes }) => (trigger === "always" ? nodes : [])).length;
  return (
    <p>
      <AppLink to={{ path: pathname, params: { ...kept, replaces: "1" } }} className="link">
        {plural(all, "input")}
      </AppLink>
      {all > always && `, ${all - always} of them on a condition`}.
    </p>
  );
}

function ReplacedBy({ member, types, manifest: { info } }: MemberSubject): ReactNode {
  const { groups, caveats } = useMemo(
    () => replacingInputs(member, types, info.knows),
    [member, types, info],
  );
  const sources = new Set(groups.map(({ from }) => evidenceLabel(from, info)));
  return (
    <Fact name="Replaced by">
      {groups.flatMap(({ nodes }) => nodes).length > MAX_NAMED ? (
        <ReplacingCount groups={groups} />
      ) : (
        groups.map(({ trigger, from, nodes }) => (
          <div key={trigger + from} className="flex flex-wrap gap-x-2">
            {trigger !== "always" && (
              <span className="text-muted">{TRIGGER_WORDS[trigger].heading}: </span>
            )}
            <PathLinks
              name={`Inputs marked "${TRIGGER_WORDS[trigger].label}", from ${evidenceLabel(from, info)}`}
              paths={nodes.map(({ path }) => path)}
            />
          </div>
        ))
      )}
      {caveats.join(" ")}
      {sources.size > 0 && <Source>{[...sources].join(" and ")}</Source>}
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
          <span className="flex flex-wrap gap-x-3 gap-y-1">
            {links.map((link) => (
              <OutsideLink key={link.url} {...link} />
            ))}
          </span>
        </Fact>
      )}
    </Facts>
  );
}
