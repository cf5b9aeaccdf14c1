import { useMemo, useState, type ReactNode } from "react";
import { AppLink } from "../../parts/AppLink";
import { foldSpelling } from "../../parts/foldSpelling";
import { memberPlace } from "../../parts/places";
import type { MemberSubject } from "../../parts/subject";
import { useLanguage } from "../../parts/useLanguage";
import { useUrlState } from "../../parts/useUrlState";
import { declarationsOf } from "../../snippets/declarations";
import { FilterInput } from "../../ui/FilterInput";
import { Segmented } from "../../ui/Segmented";
import { DeclarationBlock } from "./DeclarationBlock";
import { DeclarationNotes } from "./DeclarationNotes";

/** A member can reach hundreds of types. */
const BATCH = 30;

const SIDE_OPTIONS = [
  { value: "input", label: "Inputs" },
  { value: "output", label: "Outputs" },
] as const;

export function MemberDeclarations({ member, types, manifest, release }: MemberSubject): ReactNode {
  const { info } = manifest;
  const language = useLanguage();
  const [params, update] = useUrlState();
  const side = params.side === "output" ? "output" : "input";
  const [filter, setFilter] = useState("");
  const [limit, setLimit] = useState(BATCH);

  const all = useMemo(
    () => declarationsOf(member, { info, types, language, side }),
    [member, info, types, language, side],
  );
  const wanted = foldSpelling(filter);
  const matching = wanted ? all.filter(({ text }) => foldSpelling(text).includes(wanted)) : all;

  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <Segmented
          label="Side of the declarations"
          options={SIDE_OPTIONS}
          value={side}
          onChange={(value) =>
            update({ side: value === "output" ? value : undefined, field: undefined })
          }
        />
        <FilterInput label="Filter declarations" value={filter} onChange={setFilter} />
      </div>
      <DeclarationNotes info={info} />
      {matching.slice(0, limit).map(({ id, text }) => (
        <section key={id}>
          <h2 className="mb-1.5 font-mono text-sm font-medium wrap-anywhere">
            {id === "" ? (
              member.id
            ) : (
              <AppLink to={memberPlace(release, { kind: "type", id })} className="link">
                {id}
              </AppLink>
            )}
          </h2>
          <DeclarationBlock code={text} />
        </section>
      ))}
      {matching.length === 0 && <p className="text-muted">No declaration mentions “{filter}”.</p>}
      {matching.length > limit && (
        <button type="button" className="control self-start" onClick={() => setLimit(limit * 2)}>
          Show more ({matching.length - limit} left)
        </button>
      )}
    </div>
  );
}
