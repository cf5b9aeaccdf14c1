import { useSuspenseQuery } from "@tanstack/react-query";
import type { ObjectId } from "../format/siteIndex";
import { fetchObject } from "./fetchObject";

interface ObjectQuery<T> {
  queryKey: readonly ["object", ObjectId];
  queryFn: () => Promise<T>;
}

export function objectQuery<T>(id: ObjectId): ObjectQuery<T> {
  return { queryKey: ["object", id], queryFn: () => fetchObject<T>(id) };
}

/** Suspends until the file is there. */
export function useObject<T>(id: ObjectId): T {
  return useSuspenseQuery(objectQuery<T>(id)).data;
}
