import type { ReactNode } from "react";
import { spellPath } from "../../../../languages/names";
import { splitId } from "../../../../model/ids";
import { useLanguage } from "../../../shared/language";
import { AppLink } from "../../../shared/navigation/AppLink";
import { usePathname, useUrlState } from "../../../shared/navigation/useUrlState";
import { Breakable } from "../../../ui/layout";
import { useRestoredState } from "../../../ui/returning";

const PATHS_AT_FIRST = 4;

interface PathLinksProps {
  /** Unique in the page. */
  name: string;
  paths: readonly string[];
  /** The field on show, which needs no link. */
  current?: string;
}

/** Links to inputs of the member on show. */
export function PathLinks({ name, paths, current }: PathLinksProps): ReactNode {
  const language = useLanguage();
  const pathname = usePathname();
  const [params] = useUrlState();
  const [showsAll, setShowsAll] = useRestoredState(name, false);
  const shown =
    showsAll || paths.length <= PATHS_AT_FIRST + 2 ? paths : paths.slice(0, PATHS_AT_FIRST);
  // Where all lie in the block of the field on show, the heading has said that block already.
  const prefix = `${splitId(current ?? "").module}.`;
  const skipped = paths.every((path) => path.startsWith(prefix)) ? prefix.length : 0;
  return (
    <ul aria-label={name} className="flex flex-wrap gap-x-3 text-xs leading-6 -my-0.5">
      {shown.map((path) => {
        const text = <Breakable>{spellPath(path.slice(skipped), language)}</Breakable>;
        const changes = { field: path, side: undefined, tab: undefined, method: undefined };
        return (
          <li key={path} className="flex font-mono">
            {path === current ? (
              <span>{text}</span>
            ) : (
              <AppLink to={{ path: pathname, params: { ...params, ...changes } }} className="link">
                {text}
              </AppLink>
            )}
          </li>
        );
      })}
      {shown.length < paths.length && (
        <li>
          <button type="button" className="link" onClick={() => setShowsAll(true)}>
            Show all {paths.length}
          </button>
        </li>
      )}
    </ul>
  );
}
