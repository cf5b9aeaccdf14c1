import type { Package } from "../../model/package";
import { Searcher } from "../Searcher";
import { encodeDescriptions } from "./encodeDescriptions";
import { encodeNames } from "./encodeNames";
import { layOutHolders } from "./layOutHolders";

/** Searches a package at hand by way of the stored form, so that it answers as the app does. */
export function searcherFor(pkg: Package, { descriptions = false } = {}): Searcher {
  const holders = layOutHolders(pkg);
  const searcher = new Searcher(encodeNames(pkg, holders));
  if (descriptions) searcher.addDescriptions(encodeDescriptions(holders));
  return searcher;
}
