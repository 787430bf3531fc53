import { type FetchQueryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { ApiError, api, call, isWorthRetrying, queryClient, refresh } from "#platform/public/client.ts";
import type { GameResult } from "../contract.ts";
import type { Run } from "../rules/replay.ts";

/** A game that the server has not confirmed yet. It waits in the browser's storage, and so outlasts a reload. */
export interface Unsent {
  id: string;
  inputs: Run[];
  /** A data URL. */
  screenshot: string;
}

const PREFIX = "pitstop.chase.unsent.";
const listeners = new Set<() => void>();

/** A browser may have no room, or allow no storage. The game is then kept for as long as the page is open. */
function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

let waiting: Unsent[] =
  withStorage((storage) =>
    Object.entries(storage).flatMap(([key, text]) => (key.startsWith(PREFIX) ? JSON.parse(text) : [])),
  ) ?? [];

export function keep(game: Unsent): void {
  withStorage((storage) => storage.setItem(PREFIX + game.id, JSON.stringify(game)));
  waiting = [...waiting, game];
  for (const listener of listeners) listener();
  // The player may be leaving for a page that does not show the outbox.
  queryClient.prefetchQuery(saving(game));
}

function forget({ id }: Unsent): void {
  withStorage((storage) => storage.removeItem(PREFIX + id));
  waiting = waiting.filter((game) => game.id !== id);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useUnsent(): Unsent[] {
  return useSyncExternalStore(subscribe, () => waiting);
}

function isWorthKeeping(error: unknown): boolean {
  return isWorthRetrying(error) || (error instanceof ApiError && error.status === 500);
}

function formOf(dataUrl: string): FormData {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(",") + 1)), (letter) =>
    letter.charCodeAt(0),
  );
  const form = new FormData();
  form.set("file", new File([bytes], "screenshot.jpg"));
  return form;
}

async function send(game: Unsent): Promise<GameResult> {
  const params = { path: { id: game.id } };
  const result = await call(api.PUT("/chase/games/{id}", { params, body: { inputs: game.inputs } })).catch(
    (error) => {
      // A game of someone who is not logged in now waits for their return.
      if ([400, 404, 409].includes(error.status)) forget(game);
      throw error;
    },
  );
  await call(
    api.PUT("/chase/games/{id}/image", { params, body: {}, bodySerializer: () => formOf(game.screenshot) }),
  ).catch((error) => {
    // With no room for its picture, the game still counts.
    if (isWorthKeeping(error)) throw error;
  });
  forget(game);
  refresh("chase", "standings", "challenges");
  return result;
}

/** Sends a game, again and again until the server has said yes or no. */
function saving(game: Unsent): FetchQueryOptions<GameResult> {
  return {
    queryKey: ["chase-saving", game.id],
    queryFn: () => send(game),
    staleTime: Number.POSITIVE_INFINITY,
    retry: (_failures, error) => isWorthKeeping(error),
    retryDelay: (failures) => Math.min(1000 * 2 ** failures, 10_000),
  };
}

export function useSaving(game: Unsent): UseQueryResult<GameResult> {
  return useQuery(saving(game));
}
