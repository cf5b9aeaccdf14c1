import type { ReactNode } from "react";
import type { Manifest, ModuleEntry, ModuleFile } from "../../../format/manifest";
import { memberName } from "../../../languages/names";
import { filterWith } from "../../../search/query/filterWith";
import { useObject } from "../../data/objects";
import { membersOf, type Release } from "../../data/release";
import { KindMark } from "../../shared/KindMark";
import { useLanguage } from "../../shared/language";
import { AppLink } from "../../shared/navigation/AppLink";
import {
  findModule,
  memberPlace,
  versionPlace,
  type PageKind,
} from "../../shared/navigation/places";
import { useUrlState } from "../../shared/navigation/useUrlState";
import { useMore } from "../../shared/useMore";
import { Badge } from "../../ui/Badge";
import { FilterInput } from "../../ui/FilterInput";
import { Page, Section } from "../../ui/layout";
import { Message } from "../../ui/messages";

/** gcp's compute has thousands of types, which few readers of its page come for. */
const TYPES_AT_FIRST = 30;

interface Item {
  kind: PageKind;
  id: string;
  name: string;
  summary: string;
  deprecated?: boolean;
}

interface ModulePageProps {
  release: Release;
  manifest: Manifest;
  name: string;
}

function ItemList(props: {
  title: string;
  items: Item[];
  release: Release;
  limit?: number;
}): ReactNode {
  const { title, items, release } = props;
  const [shown, more] = useMore(title, items, props.limit ?? Infinity, "type");
  if (items.length === 0) return null;
  return (
    <Section title={`${title} · ${items.length}`} className="mt-7">
      <ul className="-mx-2">
        {shown.map((item) => (
          <li
            key={item.id}
            className="relative flex h-7 items-center gap-2 rounded-md px-2 text-sm hover:bg-hover"
          >
            <KindMark kind={item.kind} />
            <span className="flex min-w-0 items-center gap-2 xl:min-w-72">
              <AppLink
                to={memberPlace(release, item)}
                className="truncate font-mono after:absolute after:inset-0"
              >
                {item.name}
              </AppLink>
              {item.deprecated && <Badge tone="warning">deprecated</Badge>}
            </span>
            <span className="ml-1 flex-1 truncate text-muted max-sm:hidden">{item.summary}</span>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}

function Contents({
  release,
  manifest,
  name,
  module,
}: ModulePageProps & { module: ModuleEntry }): ReactNode {
  const file = useObject<ModuleFile>(module.file);
  const language = useLanguage();
  const [{ filter = "" }, update] = useUrlState();
  const members = file.members.map(({ id, summary }): Item => {
    const { kind = "resource", name = id, deprecated } = membersOf(manifest).get(id) ?? {};
    return { kind, id, name: memberName({ kind, name }, language), summary, deprecated };
  });
  const types = file.types.map((type): Item => ({
    ...type,
    kind: "type",
    summary: type.kind === "enum" ? "Enum" : "",
  }));
  const items = filterWith(filter, ({ isIn, endsIn }) =>
    [...members, ...types].filter(({ id, name }) => endsIn(name) && isIn(id)),
  );
  const ofKind = (kind: PageKind): Item[] => items.filter((item) => item.kind === kind);
  return (
    <Page title={`${name} · ${release.pkg.name} ${release.entry.version}`}>
      <AppLink to={versionPlace(release)} className="text-sm text-muted hover:underline">
        {release.pkg.name} {release.entry.version}
      </AppLink>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{name}</h1>
        {module.product && <p className="flex-1 text-muted">{module.product}</p>}
        <FilterInput
          label="Filter this module"
          className="w-56"
          value={filter}
          onChange={(text) => update({ filter: text }, { replace: true })}
        />
      </div>
      <ItemList title="Resources" items={ofKind("resource")} release={release} />
      <ItemList title="Functions" items={ofKind("function")} release={release} />
      <ItemList title="Types" items={ofKind("type")} release={release} limit={TYPES_AT_FIRST} />
      {items.length === 0 && (
        <p className="mt-7 text-muted">
          Nothing in this module has that name. Try a shorter filter.
        </p>
      )}
    </Page>
  );
}

export function ModulePage(props: ModulePageProps): ReactNode {
  const { release, manifest, name } = props;
  const module = findModule(manifest, name);
  if (module) return <Contents {...props} module={module} />;
  const overview = (
    <AppLink to={versionPlace(release)} className="control control-primary">
      See its modules
    </AppLink>
  );
  return (
    <Message
      title={`${release.pkg.name} ${release.entry.version} has no module ${name}`}
      actions={overview}
    />
  );
}
