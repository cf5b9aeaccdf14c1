import type { PackageInfo } from "../../model/package";
import { pythonName } from "../../model/pythonName";
import { typeTable } from "../../model/types";
import { neutralTypeText } from "../../model/typeText";
import { groupResults } from "../../search/groupResults";
import type { FoundField, SearchResult } from "../../search/results";
import type { SearchAnswer } from "../../search/Searcher";
import { terminalLine, terminalText } from "../terminalText";

const typeOf = ({ field, types }: FoundField): string =>
  neutralTypeText(field.type, typeTable(types));

function resultJson({ owner, path, match, found }: SearchResult, corrected: boolean): object {
  return {
    token: owner.token,
    path,
    kind: found ? "field" : owner.kind,
    member: owner.id,
    memberKind: owner.kind,
    terraformName: owner.terraformName,
    match: corrected ? "typo" : match,
    deprecated: found ? found.field.deprecated !== undefined : owner.deprecated === true,
    ...(found && {
      side: found.side,
      type: typeOf(found),
      required: found.field.required === true,
      outputOnly: found.outputOnly,
      python: pythonName(found.field.name),
    }),
  };
}

export function searchJson(answer: SearchAnswer, { name, version }: PackageInfo): string {
  const { results, ...rest } = answer;
  const rows = results.map((result) => resultJson(result, answer.corrected));
  return terminalText(JSON.stringify({ package: name, version, ...rest, results: rows }, null, 2));
}

function line(...cells: (string | false | undefined)[]): string {
  return cells.flatMap((cell) => (cell ? [terminalLine(cell)] : [])).join("  ");
}

export function* searchText({ results }: SearchAnswer): Generator<string> {
  for (const { owner, itself, fields } of groupResults(results)) {
    const terraform =
      itself?.match === "guess" ? "guessed from the Terraform name" : owner.terraformName;
    yield line(owner.id, owner.kind, owner.deprecated && "deprecated", terraform);
    for (const { path, found } of fields) {
      if (!found) continue;
      const { required, deprecated, secret } = found.field;
      yield `  ${line(
        path,
        typeOf(found),
        required && "required",
        found.outputOnly && "output-only",
        deprecated !== undefined && "deprecated",
        secret && "secret",
      )}`;
    }
  }
}
