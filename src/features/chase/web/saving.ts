import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import {
  ApiError,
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
import { t } from "#platform/public/shared.ts";
import { formatNumber, formatSeconds } from "#platform/public/ui.ts";
import { noteLateRun } from "#play/public/client.ts";
import type { AnyResult } from "../contract.ts";
import { isOffline } from "../rules/offline.ts";
import { type FinishedRun, olderRuns } from "./unsent-runs.ts";

/** `isLate`: its end missed its contest, and this is what had arrived before. */
type Saved = AnyResult & { isLate?: true };

export interface Saving {
  id: string;
  /** Null once the game is deleted. */
  result?: Saved | null;
  refusal: Error | null;
  /** Why it has not arrived yet. */
  trouble?: ApiError;
}

const QUEUE_PREFIX = "chase/";

const answers = new Map<string, Promise<Saved>>();

/** Tells the server, so that newer starts never push the game out. */
export function markPlayed(id: string, from: Owned): void {
  if (isOffline({ id })) return;
  post("put", "/chase/games/{id}/played", { queue: `chase-played/${id}`, params: { id }, from });
}

export function whatCounted({ score, duration }: AnyResult): string {
  return duration > 0
    ? t("The end of your run arrived too late. Its first {time} counted, for a score of {score}.", {
        time: formatSeconds(duration),
        score: formatNumber(score),
      })
    : t("Your run arrived too late, so none of it counted.");
}

function readGame(id: string): Promise<AnyResult> {
  return call(api.GET("/chase/games/{id}", { params: { path: { id } } }));
}

async function savedIfLate(id: string, refusal: unknown): Promise<Saved> {
  if (!(refusal instanceof ApiError && refusal.reply.code === "chase/too-late")) throw refusal;
  const game = await readGame(id);
  if (game.contestId) noteLateRun(game.contestId, whatCounted(game));
  return { ...game, isLate: true };
}

export function saveGame({ id, inputs, screenshot, contestId, offline }: FinishedRun, from: Owned): void {
  const [queue, params] = [QUEUE_PREFIX + id, { id }];
  if (offline) post("put", "/chase/offline-games/{id}", { queue, params, from, body: offline });
  const answer = post("put", "/chase/games/{id}", {
    queue,
    params,
    from,
    body: { inputs },
    isUrgent: contestId !== undefined,
    outdates: ["chase", "standings", "challenges", "contest"],
  }).catch((refusal) => savedIfLate(id, refusal));
  // No page may be left to hear it.
  answer.catch(() => {});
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
async function resultOnceSent(id: string): Promise<Saved> {
  // A picture may follow it, and the opening of an offline game may come before it.
  const first = readQueue(QUEUE_PREFIX + id).waiting.findLast(({ request }) => !request.picture);
  // When only its picture is left, the game has been saved, whatever becomes of that.
  if (!first) return readGame(id);
  return first.answer.then(
    () => readGame(id),
    (refusal) => savedIfLate(id, refusal),
  );
}

export function useSaving(id: string): Saving {
  const { data, error } = useQuery({
    queryKey: ["chase-saving", id],
    queryFn: () => answers.get(id) ?? resultOnceSent(id),
    staleTime: "static",
  });
  return { id, result: data, refusal: error, trouble: useQueue(QUEUE_PREFIX + id).trouble };
}
