import type { ReactNode } from "react";
import { qualify } from "../../../model/ids";
import { memberSummary, firstSentence } from "../../../model/prose";
import type { Release } from "../../data/release";
import { AppLink } from "../../shared/navigation/AppLink";
import { modulePlace } from "../../shared/navigation/places";
import { Badge } from "../../ui/Badge";
import { CopyButton } from "../../ui/CopyButton";
import { Breakable, usePageTitle } from "../../ui/layout";

interface PageHeadingProps {
  release: Release;
  module: string;
  name: string;
  kind: string;
  token: string | undefined;
  description: string | undefined;
  deprecated: string | undefined;
  /** The selected field, for the tab's title. */
  fieldPath: string | undefined;
}

export function PageHeading(props: PageHeadingProps): ReactNode {
  const { release, module, name, token } = props;
  const id = qualify(module, name);
  usePageTitle(
    [props.fieldPath, id, `${release.pkg.name} ${release.entry.version}`]
      .filter(Boolean)
      .join(" · "),
  );
  return (
    <div className="shrink-0 px-3 pt-1.5 max-lg:pr-12 sm:pl-4 sm:not-short:pt-3 lg:pr-4">
      <div className="flex items-center gap-2">
        <h1 className="min-w-0 font-mono text-[1rem] font-semibold tracking-tight wrap-anywhere sm:not-short:text-lg">
          {module !== "" && (
            <span className="font-normal text-muted">
              <AppLink to={modulePlace(release, module)} className="hover:underline">
                {module}
              </AppLink>
              .<wbr />
            </span>
          )}
          <Breakable>{name}</Breakable>
        </h1>
        <Badge tone="accent" className="max-sm:hidden">
          {props.kind}
        </Badge>
        {props.deprecated !== undefined && <Badge tone="warning">deprecated</Badge>}
        {token && (
          <span className="flex min-w-7 flex-1 justify-end">
            <CopyButton
              text={token}
              label={`Copy token ${token}`}
              className="control-quiet max-w-full"
            >
              <code className="truncate text-xs max-sm:hidden">{token}</code>
            </CopyButton>
          </span>
        )}
      </div>
      <p className="mt-0.5 truncate text-sm text-muted max-sm:hidden short:hidden">
        {props.deprecated
          ? firstSentence(props.deprecated)
          : memberSummary(name, props.description ?? "")}
      </p>
    </div>
  );
}
