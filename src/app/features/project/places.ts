import { splitId } from "../../../model/ids";
import {
  memberPlace,
  placeAt,
  type PageKind,
  type Params,
  type Place,
} from "../../shared/navigation/places";

/** An SDK writes a class with a capital, and a function without. */
export const kindOfId = (id: string): PageKind =>
  /^[A-Z]/.test(splitId(id).name) ? "resource" : "function";

/** The page of a member that the project uses, or of its package where a finding has no member. */
export function usedPlace(name: string, version: string, id: string, params?: Params): Place {
  if (id === "") return placeAt([name, version]);
  return memberPlace({ pkg: { name }, versionInUrl: version }, { id, kind: kindOfId(id) }, params);
}
