// What a game that the browser runs shows to the rest of its party.
import { useEffect, useEffectEvent } from "react";
import { socketAsker, useSocketEvents, useUser } from "#site/public/client.ts";
import type { LivePlayer, Position, Positions, Progress } from "../../spectators.ts";
import type { PartyNews, PartyRequests } from "../contract.ts";
import { useFollowed } from "./following.ts";
import { type Room, useLivePlace, useParty } from "./queries.ts";

const ask = socketAsker<PartyRequests>();

/** Whether this tab plays that contest live: it is a round of the party that the tab is at. */
export function useIsLive(contestId: string | undefined): boolean {
  const followed = useFollowed();
  return followed !== null && (contestId?.startsWith(`${followed.partyId}-`) ?? false);
}

/** Calls `work` that often, while the contest is a round of this tab's party. */
function usePartyInterval(contestId: string | undefined, everyMs: number, work: () => void): void {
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

/** With `party:progress` beside it, this stays within the ten events a second that a socket may send. */
const POSITION_EVERY_MS = 160;
const NOBODY: LivePlayer[] = [];

/**
 * For a game that the browser runs: at a party, shows the others where this player is, and hears where they are. Gives
 * the party's players.
 */
export function useSharedPositions(
  contestId: string | undefined,
  read: () => Position | undefined,
  hear: (others: Positions) => void,
): LivePlayer[] {
  const [isAtParty, partyId, ownId] = [useIsLive(contestId), useFollowed()?.partyId, useUser()?.id];
  const party = useParty(isAtParty ? partyId : undefined).data;
  useSocketEvents<PartyNews>({
    "party:positions"(news) {
      if (isAtParty && news.partyId === partyId) hear(news.players.filter(([userId]) => userId !== ownId));
    },
  });
  usePartyInterval(contestId, POSITION_EVERY_MS, () => {
    const position = read();
    if (position) ask("party:position", { position });
  });
  return (isAtParty && party?.players) || NOBODY;
}

/** Whether that player's own game in the last round is over. A match is over for everyone at once. */
export function useHasFinished(party: Room | undefined, userId: string | undefined): boolean {
  const [round, place] = [party?.rounds.at(-1), useLivePlace(party?.id ?? "")];
  if (!round || round.matchId || round.liveRoomId) return false;
  return (
    (place?.round === round.number && place.row.state === "finished") ||
    round.standings.some(({ user, playing }) => user.id === userId && !playing)
  );
}
