import { SECOND } from "#platform/public/shared.ts";
import { useTimed } from "#platform/public/ui.ts";
import type { Room } from "./queries.ts";
import { revealMsOf } from "./screen/reveal.ts";

/** Points are given within this of a round's end. A phone that hears of them later was asleep, and has missed the show. */
const LATEST_POINTS_MS = 6 * SECOND;

/** What this tab last heard of a party, and until when it keeps that back, by the server's clock. */
let heard: { partyId: string; news: string; until: number } | undefined;

function heldUntil(party: Room): number {
  const round = party.rounds.at(-1);
  const news = `${round?.number} ${round?.final} ${party.status}`;
  const isFirst = heard?.partyId !== party.id;
  if (heard && !isFirst && heard.news === news) return heard.until;
  const [now, endsAt] = [Date.now() + party.aheadMs, round ? Date.parse(round.endsAt) : 0];
  // A tab that is opened now can only tell from the round's end when the show began.
  const latest = isFirst ? endsAt : party.status === "ended" ? now : endsAt + LATEST_POINTS_MS;
  const length = revealMsOf(party);
  heard = { partyId: party.id, news, until: length && Math.min(now, latest) + length };
  return heard.until;
}

/** Whether the big screen is still building up to the latest result. It goes by time, so a player needs no screen. */
export function useIsHeldBack(party: Room | undefined): boolean {
  const until = party ? heldUntil(party) : 0;
  return useTimed((now) => Number(now < until), party?.aheadMs) === 1;
}
