import { matchPath } from "react-router";
import { t } from "#platform/public/ui.ts";
import { useContest } from "../../contests/web/queries.ts";
import { PAGES } from "../pages.ts";
import { useParty } from "./queries.ts";

interface Player {
  id: string;
  username: string;
  nickname?: string;
  guest?: boolean;
}

/**
 * What to call the player of a game. A party knows its players by their nicknames, and its guests never see their
 * usernames. Only the party's own people can read the nicknames.
 */
export function usePlayerName(
  contestId: string | null | undefined,
  player: Player | null | undefined,
): string | undefined {
  const link = useContest((player && contestId) ?? "").data?.link;
  const partyId = link && matchPath(PAGES.party, link)?.params.id;
  const seat = useParty(partyId).data?.players.find(({ userId }) => userId === player?.id);
  const nickname = seat?.nickname ?? player?.nickname;
  if (nickname) return nickname;
  const mayBeAtParty = contestId && (!link || partyId);
  return mayBeAtParty && player?.guest ? t("a guest") : player?.username;
}
