// Leads a player's tab into each round's game as it starts, and back to the party when it ends.
import { useDocumentVisibility } from "@mantine/hooks";
import { useEffect, useEffectEvent } from "react";
import { useLocation, useMatch, useNavigate } from "react-router";
import { ApiError } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { useNow, useWakeLock } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { PAGES } from "../pages.ts";
import { type Followed, follow } from "./following.ts";
import { startAttempt, useParty, useWatching } from "./queries.ts";

/** So that a game which the browser runs has sent its run before its page is left. */
const LINGER = 1.2 * SECOND;
const RETRY = SECOND;

export default function Guide({ partyId, game }: Followed): null {
  const userId = useUser()?.id;
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const isVisible = useDocumentVisibility() === "visible";
  // A tab that shows the big screen would put its player's game on the wall.
  const isScreen = useMatch(PAGES.screen) !== null;
  const { data: party, error } = useParty(partyId);
  useWatching(partyId);
  useWakeLock(party !== undefined && party.status !== "ended");
  const now = useNow(100) + (party?.aheadMs ?? 0);
  const home = `/party/${partyId}`;
  const isInGame = pathname + search === game?.link;

  const round = party?.rounds.at(-1);
  const isOn =
    round?.status === "running" && now >= Date.parse(round.startsAt) && now < Date.parse(round.endsAt);
  const isPlayer = party?.players.some((player) => player.userId === userId);
  // A game that the room shares needs its host, who may not be playing.
  const isRunningIt = round?.matchId && party?.hostId === userId;
  const hasFinished = round?.standings.some(({ user, playing }) => user.id === userId && !playing);
  const due =
    isOn &&
    (isPlayer || isRunningIt) &&
    isVisible &&
    !isScreen &&
    !hasFinished &&
    game?.round !== round.number
      ? round.number
      : undefined;
  const enter = useEffectEvent((number: number, link: string) => {
    follow({ partyId, game: { round: number, link } });
    navigate(link);
  });
  useEffect(() => {
    if (due === undefined) return;
    let [timer, isWanted] = [0, true];
    const tryNow = (): unknown =>
      startAttempt(partyId).then(
        ({ link }) => isWanted && enter(due, link),
        () => {
          if (isWanted) timer = window.setTimeout(tryNow, RETRY);
        },
      );
    tryNow();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [due, partyId]);

  const played = game && party?.rounds[game.round - 1];
  const isBack = played && (played.final || now > Date.parse(played.endsAt) + LINGER);
  const isShutOut = error instanceof ApiError && [401, 403, 404].includes(error.status);
  const isOver = party?.status === "ended" && !game && pathname !== home;
  const leave = useEffectEvent(() => {
    // The game is forgotten only once the tab has left it, so that a reload on the way still leads back.
    if (isInGame) navigate(home, { replace: true });
    else follow(isShutOut || isOver ? null : { partyId });
  });
  useEffect(() => void ((isBack || isShutOut || isOver) && leave()), [isBack, isShutOut, isOver, isInGame]);
  return null;
}
