import { ArrowLeftRight, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { plural } from "../../../model/words/text";
import type { OpenedSchema } from "../../data/dropped/localSchema";
import { findPackage } from "../../data/release";
import { useSite } from "../../data/siteQuery";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, placeAt } from "../../shared/navigation/places";
import { Badge } from "../../ui/Badge";
import { Select } from "../../ui/choices";
import { IconButton } from "../../ui/IconButton";
import { labelFile, removeFile, swapFiles, useOpenedFiles, type OpenedFile } from "./openedFiles";

interface CardProps {
  opened: OpenedFile;
  schema: OpenedSchema;
  onLeave?: () => void;
}

function CompareWith({ opened, schema: { pkg, entry }, onLeave }: CardProps): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const files = useOpenedFiles();
  // The site's list, since a later file may have added to it.
  const versions = (findPackage(useSite(), pkg.name) ?? pkg).versions.map((each) => each.version);
  const at = versions.indexOf(entry.version);
  const other = chosen ?? versions[at + 1] ?? versions[at - 1];
  if (other === undefined) {
    return <span className="text-sm text-muted">Open a second version to compare them.</span>;
  }
  const isNewer = versions.indexOf(other) > at;
  const [from, to] = isNewer ? [other, entry.version] : [entry.version, other];
  const otherFile = files.find(
    ({ schema }) => schema?.pkg.name === pkg.name && schema.entry.version === other,
  );
  const isGuessed = otherFile && [from, to].every((version) => version.startsWith("0.0.0-local"));
  return (
    <>
      <span className="flex min-w-0 items-center gap-1.5">
        <AppLink to={comparePlace(pkg.name, from, to)} onClick={onLeave} className="control">
          Compare with
        </AppLink>
        <Select
          label="Version to compare with"
          value={other}
          options={versions.toSpliced(at, 1).map((value) => ({ value }))}
          onChange={setChosen}
        />
      </span>
      {isGuessed && (
        <span className="flex items-center gap-1.5 text-sm text-muted">
          Taken as the {isNewer ? "newer" : "older"} of the two
          <IconButton
            Icon={ArrowLeftRight}
            label="Swap older and newer"
            onClick={() => swapFiles(opened, otherFile)}
          />
        </span>
      )}
    </>
  );
}

function LabelForm({ opened }: Pick<CardProps, "opened">): ReactNode {
  const [label, setLabel] = useState(opened.label);
  return (
    <form
      className="flex gap-1.5"
      onSubmit={(event) => {
        event.preventDefault();
        labelFile(opened, label);
      }}
    >
      <input
        aria-label={`Label or version of ${opened.file.name}`}
        placeholder="Label or version"
        value={label}
        onChange={(event) => setLabel(event.target.value)}
        className="h-7 w-36 rounded-md border bg-page px-2 text-sm"
      />
      <button type="submit" disabled={label === opened.label} className="control">
        Label
      </button>
    </form>
  );
}

export function OpenedSchemaCard(props: CardProps): ReactNode {
  const { opened, schema, onLeave } = props;
  const { pkg, entry, warningCount } = schema;
  const { resources, functions } = entry.counts;
  return (
    <div className="space-y-2 rounded-xl border p-3">
      <div className="flex items-start justify-between gap-2">
        <div className="min-w-0">
          <p className="flex flex-wrap items-center gap-x-2 font-mono font-semibold wrap-anywhere">
            {pkg.name} {entry.version}
            {warningCount > 0 && <Badge tone="warning">{plural(warningCount, "warning")}</Badge>}
          </p>
          <p className="text-sm wrap-anywhere text-muted">
            {opened.file.name}: {plural(resources, "resource")}, {plural(functions, "function")}
            {!schema.hasVersion &&
              `; no version, saved ${new Date(opened.file.lastModified).toLocaleString()}`}
          </p>
        </div>
        <IconButton
          Icon={X}
          label={`Remove ${opened.file.name}`}
          className="control-quiet"
          onClick={() => removeFile(opened)}
        />
      </div>
      <div className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-2">
        <AppLink
          to={placeAt([pkg.name, entry.version])}
          onClick={onLeave}
          className="control control-primary"
        >
          Browse
        </AppLink>
        <CompareWith {...props} />
        <span className="flex-1 max-sm:hidden" />
        {!schema.hasVersion && <LabelForm opened={opened} />}
      </div>
    </div>
  );
}
