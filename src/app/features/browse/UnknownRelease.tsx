import { useQuery } from "@tanstack/react-query";
import { Navigate } from "@tanstack/react-router";
import { useState, type ReactNode } from "react";
import { addVersionQuery } from "../../data/liveQueries";
import { fileOpenedFor, offerFiles } from "../../data/dropped/openedBefore";
import { findPackage } from "../../data/release";
import type { Site } from "../../data/siteQuery";
import { CodeBlock } from "../../shared/CodeBlock";
import { AppLink } from "../../shared/navigation/AppLink";
import { placeAt, type Place } from "../../shared/navigation/places";
import { FilePicker } from "../../ui/FilePicker";
import { Message } from "../../ui/messages";
import { IndexingProgress } from "./Arrivals";

interface UnknownReleaseProps {
  site: Site;
  name: string;
  version: string;
  placeInVersion: (version: string) => Place;
}

function Choices({ site, name, placeInVersion }: UnknownReleaseProps): ReactNode {
  const pkg = findPackage(site, name);
  const choices = pkg
    ? pkg.versions.map((entry) => ({ label: entry.version, to: placeInVersion(entry.version) }))
    : site.packages.map((entry) => ({ label: entry.name, to: placeAt([entry.name, "latest"]) }));
  return choices.map(({ label, to }) => (
    <AppLink key={label} to={to} className="control">
      {label}
    </AppLink>
  ));
}

/** Under `serve`. The page that it stands in for takes over once the site lists the version. */
function Indexing(props: UnknownReleaseProps): ReactNode {
  const { site, name, version } = props;
  const wanted = version || "latest";
  // A link alone may fetch another version, but a package that is new to the site takes a click.
  const [isWanted, setIsWanted] = useState(findPackage(site, name) !== undefined);
  const { data, error, isFetching, refetch } = useQuery({
    ...addVersionQuery(name, wanted),
    enabled: isWanted,
  });
  if (isFetching) {
    return (
      <Message title={`Indexing ${name} ${wanted}`}>
        <IndexingProgress />
      </Message>
    );
  }
  // A tag such as `dev`, or a package that goes by another name than its npm package.
  if (data) {
    const { path, params } =
      data.name === name ? props.placeInVersion(data.version) : placeAt([data.name, data.version]);
    return <Navigate to={path} search={params} replace />;
  }
  const start = (
    <button
      type="button"
      className="control control-primary"
      onClick={() => (error ? void refetch() : setIsWanted(true))}
    >
      {error ? "Try again" : `Index ${name} ${wanted}`}
    </button>
  );
  return (
    <Message
      title={error ? `${name} ${wanted} could not be indexed` : `${name} is not on this site`}
      actions={
        <>
          {start}
          <Choices {...props} />
        </>
      }
    >
      <p>{error ? error.message : "It can be fetched from npm or PyPI."}</p>
    </Message>
  );
}

/** Only such text goes into a command, since anyone can write a link. */
const PLAIN_WORD = /^\w[\w.+-]*$/;

export function UnknownRelease(props: UnknownReleaseProps): ReactNode {
  const { site, name, version } = props;
  const pkg = findPackage(site, name);
  const isAwaited = site.pending?.some(
    (source) =>
      source.name === undefined ||
      (source.name === name && (!pkg || source.version === version.replace(/^v/, ""))),
  );
  if (isAwaited) {
    return (
      <Message title={`Waiting for ${name} ${version}`}>
        <IndexingProgress />
      </Message>
    );
  }
  const fileName = fileOpenedFor(name, pkg && version);
  if (fileName !== undefined) {
    return (
      <Message title={`Open ${fileName} again`} actions={<Choices {...props} />}>
        <p>
          {name} was read from that file, and a file lasts only until the tab is reloaded. Drop it
          on this page to go on.
        </p>
        <FilePicker accept=".json,.yaml,.yml,.gz" onFiles={offerFiles}>
          Choose the file
        </FilePicker>
      </Message>
    );
  }
  const isPublishable =
    PLAIN_WORD.test(name) && PLAIN_WORD.test(version || "latest") && !/[+-]local/.test(version);
  if (site.live && isPublishable) return <Indexing key={`${name} ${version}`} {...props} />;
  // `9` and `9.1` stand for the newest version that starts so.
  const newest = pkg?.versions.find((entry) => entry.version.startsWith(`${version}.`));
  if (newest) {
    const { path, params } = props.placeInVersion(newest.version);
    return <Navigate to={path} search={params} replace />;
  }
  return (
    <Message
      title={`${pkg ? `${name} ${version}` : name} is not on this site`}
      actions={<Choices {...props} />}
    >
      {isPublishable ? (
        <>
          <p>To open it on your own machine:</p>
          <CodeBlock code={`fieldguide serve ${name}@${version || "latest"}`} />
        </>
      ) : (
        <p>A schema file that you opened in the browser lasts only until the tab is reloaded.</p>
      )}
      <p>{pkg ? "These versions" : "These packages"} are here:</p>
    </Message>
  );
}
