import { useEffect, useEffectEvent } from "react";
import { socketAsker } from "../../accounts/web/socket.ts";
import type { PartyRequests, Progress } from "../contract.ts";
import { useFollowed } from "./following.ts";

const ask = socketAsker<PartyRequests>();

/** Whether that contest is a round of the party that this tab is at. */
export function useIsAtParty(contestId: string | undefined): boolean {
  const followed = useFollowed();
  return followed !== null && (contestId?.startsWith(`${followed.partyId}-`) ?? false);
}

/** For a game that the browser runs: at a party, shows its figures on the big screen. They are never counted. */
export function useShownProgress(
  contestId: string | undefined,
  read: () => Progress | undefined,
  everyMs = 500,
): void {
  const isAtParty = useIsAtParty(contestId);
  const send = useEffectEvent(() => {
    const progress = read();
    if (progress) ask("party:progress", { progress });
  });
  useEffect(() => {
    if (!isAtParty) return;
    const timer = setInterval(() => send(), everyMs);
    return () => clearInterval(timer);
  }, [isAtParty, everyMs]);
}
