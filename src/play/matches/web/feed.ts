// A match as this page last heard of it, by socket or by request.

import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { clamp } from "#kernel/numbers.ts";
import { api, call, queryClient } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { t, useTimeLeft } from "#platform/public/ui.ts";
import type { MatchView } from "../contract.ts";

const POLL_MS = { withoutSocket: 1.5 * SECOND, withSocket: 15 * SECOND };

export interface Heard extends MatchView {
  /** By this device's clock, which `leftMs` counts from. */
  heardAt: number;
}

/** News can overtake a reply, and a reply the news that was sent before its act. */
export function newer(known: Heard | undefined, match: MatchView): Heard {
  const isOld =
    known &&
    (known.revision > match.revision ||
      (known.step === match.step && known.revision === match.revision && known.done && !match.done));
  return isOld ? known : { ...match, heardAt: Date.now() };
}

export function hearMatch(match: MatchView): void {
  queryClient.setQueryData<Heard>(["match", match.id], (known) => newer(known, match));
}

export function useMatch(id: string, isConnected: () => boolean): UseQueryResult<Heard> {
  const queryKey = ["match", id];
  return useQuery({
    queryKey,
    async queryFn() {
      const match = await call(api.GET("/api/matches/{id}", { params: { path: { id } } }));
      return newer(queryClient.getQueryData(queryKey), match);
    },
    refetchInterval: ({ state }) =>
      !state.data?.ended && POLL_MS[isConnected() ? "withSocket" : "withoutSocket"],
  });
}

/** Rounded up to a multiple of `everyMs`, so that its component is drawn no more often. */
export function useLeftMs({ leftMs, paused, heardAt }: Heard, everyMs: number): number | null {
  const running = useTimeLeft(leftMs === null || paused ? 0 : heardAt + leftMs, everyMs);
  return leftMs === null || paused ? leftMs : running * everyMs;
}

/** How far the phase has got at that time of this device's clock. One that waits for the host counts from when it was heard of. */
export function elapsedMs({ leftMs, lengthMs, paused, heardAt }: Heard, now: number): number {
  const since = paused ? 0 : Math.max(0, now - heardAt);
  return lengthMs === null ? since : clamp(lengthMs - (leftMs ?? 0) + since, 0, lengthMs);
}

/** For a match that has no view. */
export function troubleOf({ failed, ended }: MatchView): string {
  if (failed) return t("This game went wrong, so the round ends with no points");
  return ended ? t("This game can no longer be shown") : t("This game has nothing to show just now");
}

export type HostOrder = "next" | "pause" | "resume";

export async function orderMatch({ id, step }: MatchView, order: HostOrder): Promise<void> {
  const params = { path: { id } };
  const match = await call(
    order === "next"
      ? api.POST("/api/matches/{id}/next", { params, body: { step } })
      : api.POST(`/api/matches/{id}/${order}`, { params }),
  );
  hearMatch(match);
}
