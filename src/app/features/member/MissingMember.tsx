import type { ReactNode } from "react";
import type { Manifest } from "../../../format/manifest";
import type { Release } from "../../data/release";
import { AppLink } from "../../shared/navigation/AppLink";
import { modulePlace, searchPlace, versionPlace } from "../../shared/navigation/places";
import { Message } from "../../ui/messages";

interface MissingMemberProps {
  release: Release;
  manifest: Manifest;
  id: string;
  children?: ReactNode;
}

export function MissingMember({ release, manifest, id, children }: MissingMemberProps): ReactNode {
  const module = manifest.modules.findLast(({ name }) => id.toLowerCase().startsWith(`${name}.`));
  return (
    <Message
      title={`${id} does not exist in ${release.pkg.name} ${release.entry.version}`}
      actions={
        <>
          <AppLink
            to={module ? modulePlace(release, module.name) : versionPlace(release)}
            className="control control-primary"
          >
            {module ? `See the ${module.name} module` : "See all modules"}
          </AppLink>
          <AppLink to={searchPlace(release, id)} className="control">
            Search for it
          </AppLink>
        </>
      }
    >
      {children}
    </Message>
  );
}
