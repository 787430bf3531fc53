import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import {
  type ApiError,
  api,
  call,
  type Owned,
  post,
  queryClient,
  queueNames,
  readQueue,
  subscribeToOutbox,
  useQueue,
} from "#platform/public/client.ts";
import type { AnyResult } from "../contract.ts";
import { type FinishedRun, olderRuns } from "./unsent-runs.ts";

export interface Saving {
  /** Null once the game is deleted. */
  result?: AnyResult | null;
  refusal: Error | null;
  /** Why it has not arrived yet. */
  trouble?: ApiError;
}

const QUEUE_PREFIX = "chase/";

const answers = new Map<string, Promise<AnyResult>>();

/** Tells the server, so that newer starts never push the game out. */
export function markPlayed(id: string, from: Owned): void {
  post("put", "/chase/games/{id}/played", { queue: `chase-played/${id}`, params: { id }, from });
}

export function saveGame({ id, inputs, screenshot }: FinishedRun, from: Owned): void {
  const [queue, params] = [QUEUE_PREFIX + id, { id }];
  const answer = post("put", "/chase/games/{id}", {
    queue,
    params,
    from,
    body: { inputs },
    outdates: ["chase", "standings", "challenges", "contest"],
  });
  answers.set(id, answer);
  // If the picture is refused, for want of room, the game still counts.
  if (screenshot)
    post("put", "/chase/games/{id}/image", { queue, params, from, picture: screenshot, outdates: ["chase"] });
}

export function sendOlderRuns(): void {
  for (const run of olderRuns.all()) {
    // First, since the storage may have no room for the run twice.
    olderRuns.remove(run.id);
    // It names no owner, so the server is left to tell.
    saveGame(run, {});
  }
}

/** There is nothing more to say of a deleted game. */
export function forgetSaving(id: string): void {
  queryClient.setQueryData(["chase-saving", id], null);
}

export function useUnsentGames(): string[] {
  const ids = useSyncExternalStore(subscribeToOutbox, () =>
    queueNames()
      .flatMap((name) => (name.startsWith(QUEUE_PREFIX) ? name.slice(QUEUE_PREFIX.length) : []))
      .join(),
  );
  return ids ? ids.split(",") : [];
}

/** For a game that an earlier page left in the outbox. */
async function resultOnceSent(id: string): Promise<AnyResult> {
  const [first] = readQueue(QUEUE_PREFIX + id).waiting;
  // When only its picture is left, the game has been saved, whatever becomes of that.
  if (!first?.request.picture) await first?.answer;
  return call(api.GET("/chase/games/{id}", { params: { path: { id } } }));
}

export function useSaving(id: string): Saving {
  const { data, error } = useQuery({
    queryKey: ["chase-saving", id],
    queryFn: () => answers.get(id) ?? resultOnceSent(id),
    staleTime: "static",
  });
  return { result: data, refusal: error, trouble: useQueue(QUEUE_PREFIX + id).trouble };
}
