import { socketAsker, useSocketEvents, useUser } from "#site/public/client.ts";
import type { LivePlayer, Position, Positions } from "../../spectators.ts";
import type { PartyNews, PartyRequests } from "../contract.ts";
import { useFollowed } from "./following.ts";
import { useIsLive, usePartyInterval } from "./progress.ts";
import { useParty } from "./queries.ts";

const ask = socketAsker<PartyRequests>();
/** With `party:progress` beside it, this stays within the ten events a second that a socket may send. */
const EVERY_MS = 160;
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
  usePartyInterval(contestId, EVERY_MS, () => {
    const position = read();
    if (position) ask("party:position", { position });
  });
  return (isAtParty && party?.players) || NOBODY;
}
