import { type UseQueryResult, useQueries } from "@tanstack/react-query";
import { useEffect } from "react";
import { ApiError } from "#platform/public/client.ts";
import type { CarDetails } from "../contract.ts";
import { carQuery } from "./queries.ts";
import { readInTab, useInTab, writeInTab } from "./tab-storage.ts";

export const MOST_COMPARED = 4;
const KEY = "cars-compared";

function idsIn(text = "[]"): string[] {
  return JSON.parse(text);
}

/** Starts from the picks as they are now, not as they were drawn. Past the limit, the earliest gives way. */
export function changePicks(change: (ids: string[]) => string[]): string[] {
  const ids = [...new Set(change(idsIn(readInTab(KEY))))].slice(-MOST_COMPARED);
  writeInTab(KEY, JSON.stringify(ids));
  return ids;
}

/** `standing` tells what has become of an id: a merged car has its heir's, and one that has gone has none. */
export function useComparedCars(ids: string[]): {
  queries: UseQueryResult<CarDetails>[];
  standing(id: string): string[];
} {
  const queries = useQueries({ queries: ids.map((id) => carQuery(id, { size: 1 })) });
  return {
    queries,
    standing(id) {
      const { data, error } = queries[ids.indexOf(id)] ?? {};
      return error instanceof ApiError && error.status === 404 ? [] : [data?.id ?? id];
    },
  };
}

/** The ids of the cars that are ticked for comparison in this tab. */
export function usePicks(): string[] {
  const ids = idsIn(useInTab(KEY));
  const { standing } = useComparedCars(ids);
  useEffect(() => {
    if (ids.flatMap(standing).join() !== ids.join()) changePicks((now) => now.flatMap(standing));
  });
  return ids;
}

export function comparePath(ids: string[]): string {
  return `/compare?cars=${ids.join(",")}`;
}
