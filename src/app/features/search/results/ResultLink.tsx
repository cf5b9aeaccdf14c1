import clsx from "clsx";
import { Fragment, type ComponentProps, type ReactNode } from "react";
import { fieldName, memberName, spellPath } from "../../../../languages/names";
import { typeTable } from "../../../../model/types";
import { datingText } from "../../../../model/rules/lifetimes";
import { markOf } from "../../../../model/rules/replacementWords";
import { highlight, termsLeftBy } from "../../../../search/highlight";
import type { Term } from "../../../../search/query/parseQuery";
import type { FoundField, Owner, Removed } from "../../../../search/results";
import { FieldBadges, FieldType } from "../../../shared/fields/rowParts";
import { KindMark } from "../../../shared/KindMark";
import { AppLink } from "../../../shared/navigation/AppLink";
import { Badge } from "../../../ui/Badge";
import { DescriptionExcerpt } from "./DescriptionExcerpt";
import { Marked } from "./Marked";
import { MatchFacts } from "./MatchFacts";
import { placeOfRow, type ResultRow } from "./resultRows";
import type { RowContext } from "./useRowContext";

interface DottedNameProps {
  names: string[];
  terms: readonly Term[];
  className?: string;
}

/** The last name stands out, and a long path may wrap after any dot. */
function DottedName({ names, terms, className }: DottedNameProps): ReactNode {
  const others = termsLeftBy(names.at(-1) ?? "", terms);
  return (
    <span className={clsx("min-w-0 font-mono wrap-anywhere text-muted", className)}>
      {names.map((name, at) => {
        const marked = <Marked pieces={highlight(name, at < names.length - 1 ? others : terms)} />;
        return at < names.length - 1 ? (
          <Fragment key={at}>
            {marked}.<wbr />
          </Fragment>
        ) : (
          <span key={at} className="text-ink">
            {marked}
          </span>
        );
      })}
    </span>
  );
}

function OwnerLine({
  row: { owner, result, helps },
  context,
}: {
  row: ResultRow;
  context: RowContext;
}): ReactNode {
  const { kind, name, methodOf } = owner;
  const terms = result || helps ? context.terms : [];
  const module = methodOf ?? owner.module;
  const shown = kind === "function" ? memberName({ kind, name }, context.language) : name;
  return (
    <>
      <span className="flex min-w-0 items-baseline gap-2">
        <span className="flex h-5 items-center self-start">
          <KindMark kind={kind} />
        </span>
        <DottedName
          names={kind === "module" || module === "" ? [shown] : [module, shown]}
          terms={terms}
          className="font-semibold"
        />
      </span>{" "}
      <span className={clsx("text-xs text-muted", !result && "sr-only")}>
        {methodOf === undefined ? kind : "method"}
      </span>{" "}
      {owner.deprecated && <Badge tone="warning">deprecated</Badge>}
      {result?.match === "guess" && (
        <Badge
          tone="info"
          title="By module and name: this site has no Terraform names for the package"
        >
          guessed from the Terraform name
        </Badge>
      )}
      {result && !result.pasted && owner.terraformName && (
        <span className="font-mono text-xs wrap-anywhere text-muted">{owner.terraformName}</span>
      )}
    </>
  );
}

function FieldFacts(props: {
  found: FoundField;
  owner: Owner;
  hasVerdict: boolean;
  context: RowContext;
}): ReactNode {
  const { field, side, types, outputOnly } = props.found;
  const { language, manifest } = props.context;
  return (
    <>
      <FieldType
        type={field.type}
        className="max-w-full truncate"
        elide
        context={{
          language,
          side,
          sdk: manifest.info.sdk,
          inFunction: props.owner.kind === "function",
          types: typeTable(types),
          knowsIntegers: manifest.info.knows.integers,
        }}
      />{" "}
      <FieldBadges
        {...{ field, side, outputOnly, language }}
        replaces={props.hasVerdict ? undefined : markOf(props.found.trigger)}
      />
    </>
  );
}

function RemovalFacts({ removal, context }: { removal: Removed; context: RowContext }): ReactNode {
  const { renamedTo, dated, lastVersion, path } = removal;
  const newName = renamedTo && (path === "" ? renamedTo : spellPath(renamedTo, context.language));
  return (
    <>
      <Badge tone="warning">{`${newName ? "Renamed" : "Removed"} ${datingText(dated)}`}</Badge>{" "}
      <span className="text-xs wrap-anywhere text-muted">
        {newName ? `to ${newName}` : `last seen in ${lastVersion}`}
      </span>
    </>
  );
}

interface ResultLinkProps extends Pick<ComponentProps<"a">, "tabIndex" | "onClick"> {
  row: ResultRow;
  context: RowContext;
}

/** A member's line, or one of its fields', as a link to that very thing. */
export function ResultLink({ row, context, ...rest }: ResultLinkProps): ReactNode {
  const { owner, result } = row;
  const isField = result !== undefined && result.path !== "";
  const names = isField ? (result.found?.names ?? result.path.split(".")) : [];
  return (
    <AppLink
      {...rest}
      to={placeOfRow(context.release, row)}
      className={clsx(
        "relative flex flex-wrap items-baseline gap-x-2 rounded-md py-1 pr-2 text-sm hover:bg-hover",
        isField ? "pl-8 @2xl:pl-2" : "pl-2",
      )}
    >
      {isField ? (
        <>
          <span className="sr-only">{owner.id} </span>
          <DottedName
            names={names.map((name) => fieldName({ name }, context.language))}
            terms={context.terms}
            className={clsx(result.removal && "line-through decoration-muted/50")}
          />{" "}
        </>
      ) : (
        <OwnerLine row={row} context={context} />
      )}
      {result?.found && (
        <FieldFacts
          found={result.found}
          owner={owner}
          hasVerdict={result.pasted?.forces !== undefined}
          context={context}
        />
      )}{" "}
      {result && <MatchFacts result={result} context={context} />}
      {result?.removal && <RemovalFacts removal={result.removal} context={context} />}
      {result?.match === "description" && <DescriptionExcerpt result={result} context={context} />}
    </AppLink>
  );
}
