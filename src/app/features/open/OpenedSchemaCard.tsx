import { useState, type ReactNode } from "react";
import { plural } from "../../../model/text";
import type { OpenedSchema } from "../../data/localSchema";
import { findPackage } from "../../data/release";
import { useSite } from "../../data/siteQuery";
import { AppLink } from "../../shared/navigation/AppLink";
import { comparePlace, placeAt } from "../../shared/navigation/places";
import { Badge } from "../../ui/Badge";
import { Select } from "../../ui/choices";

interface CardProps {
  fileName: string;
  schema: OpenedSchema;
  onLeave?: () => void;
}

function CompareWith({ schema: { pkg, entry }, onLeave }: Omit<CardProps, "fileName">): ReactNode {
  const [chosen, setChosen] = useState<string>();
  // The site's list, since a later file may have added to it.
  const versions = (findPackage(useSite(), pkg.name) ?? pkg).versions.map((each) => each.version);
  const at = versions.indexOf(entry.version);
  const other = chosen ?? versions[at + 1] ?? versions[at - 1];
  if (other === undefined) {
    return <span className="text-sm text-muted">Open a second version to compare them.</span>;
  }
  const [from, to] = versions.indexOf(other) > at ? [other, entry.version] : [entry.version, other];
  return (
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
  );
}

export function OpenedSchemaCard({ fileName, schema, onLeave }: CardProps): ReactNode {
  const { pkg, entry, warningCount } = schema;
  const { resources, functions } = entry.counts;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-xl border p-3">
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-2 font-mono font-semibold wrap-anywhere">
          {pkg.name} {entry.version}
          {warningCount > 0 && <Badge tone="warning">{plural(warningCount, "warning")}</Badge>}
        </p>
        <p className="text-sm wrap-anywhere text-muted">
          {fileName}: {plural(resources, "resource")}, {plural(functions, "function")}
        </p>
      </div>
      <div className="flex min-w-0 flex-wrap items-center gap-2">
        <AppLink
          to={placeAt([pkg.name, entry.version])}
          onClick={onLeave}
          className="control control-primary"
        >
          Browse
        </AppLink>
        <CompareWith schema={schema} onLeave={onLeave} />
      </div>
    </div>
  );
}
