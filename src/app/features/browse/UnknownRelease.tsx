import type { ReactNode } from "react";
import type { SiteIndex } from "../../../format/siteIndex";
import { findPackage } from "../../data/release";
import { AppLink } from "../../shared/navigation/AppLink";
import { placeAt, type Place } from "../../shared/navigation/places";
import { Message } from "../../ui/messages";

interface UnknownReleaseProps {
  site: SiteIndex;
  name: string;
  version: string;
  placeInVersion: (version: string) => Place;
}

export function UnknownRelease({
  site,
  name,
  version,
  placeInVersion,
}: UnknownReleaseProps): ReactNode {
  const pkg = findPackage(site, name);
  const isAwaited = site.pending?.some(
    (source) =>
      source.name === undefined ||
      (source.name === name && (!pkg || source.version === version.replace(/^v/, ""))),
  );
  if (isAwaited) {
    return (
      <Message title={`Waiting for ${name} ${version}`}>
        <p>Sources are still being indexed. This page opens by itself when its version is ready.</p>
      </Message>
    );
  }
  const choices = pkg
    ? pkg.versions.map((entry) => ({ label: entry.version, to: placeInVersion(entry.version) }))
    : site.packages.map((entry) => ({ label: entry.name, to: placeAt([entry.name, "latest"]) }));
  return (
    <Message
      title={`${pkg ? `${name} ${version}` : name} is not on this site`}
      actions={choices.map(({ label, to }) => (
        <AppLink key={label} to={to} className="control">
          {label}
        </AppLink>
      ))}
    >
      <p>
        To index it, add it to the catalog. A schema file that you opened in the browser lasts only
        until the tab is reloaded. {pkg ? "These versions" : "These packages"} are here:
      </p>
    </Message>
  );
}
