import { useEffect, useEffectEvent } from "react";
import { socketAsker } from "#site/public/client.ts";
import type { Progress } from "../../spectators.ts";
import type { PartyRequests } from "../contract.ts";
import { useFollowed } from "./following.ts";

const ask = socketAsker<PartyRequests>();

/** Whether this tab plays that contest live: it is a round of the party that the tab is at. */
export function useIsLive(contestId: string | undefined): boolean {
  const followed = useFollowed();
  return followed !== null && (contestId?.startsWith(`${followed.partyId}-`) ?? false);
}

/** Calls `work` that often, while the contest is a round of this tab's party. */
export function usePartyInterval(contestId: string | undefined, everyMs: number, work: () => void): void {
  const isAtParty = useIsLive(contestId);
  const latest = useEffectEvent(work);
  useEffect(() => {
    if (!isAtParty) return;
    const timer = setInterval(() => latest(), everyMs);
    return () => clearInterval(timer);
  }, [isAtParty, everyMs]);
}

/** For a game that the browser runs: at a party, shows its figures on the big screen. They are never counted. */
export function useShownProgress(
  contestId: string | undefined,
  read: () => Progress | undefined,
  everyMs = 500,
): void {
  usePartyInterval(contestId, everyMs, () => {
    const progress = read();
    if (progress) ask("party:progress", { progress });
  });
}
